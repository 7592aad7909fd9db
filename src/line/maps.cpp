#include "lair/line/maps.hpp"

#include "lair/reason/odds.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

#include <functional>

namespace lair::line {
namespace {

using Describe = std::function<std::string(Room)>;

std::string labelled_grid(Size size, int room_width, const Describe& describe) {
    std::string grid = "  ";
    for (int column = 0; column < size.width; ++column) {
        grid += fmt::format(" {:>{}}", column_letter(column), room_width);
    }
    for (int row = 0; row < size.height; ++row) {
        grid += fmt::format("\n{:>2}", row + 1);
        for (int column = 0; column < size.width; ++column) {
            grid += fmt::format(" {:>{}}", describe({column, row}), room_width);
        }
    }
    return grid + '\n';
}

std::string hunt_symbols(const Knowledge& known, Room room) {
    const Warnings warnings = known.warnings_in(room);
    std::string symbols = fmt::format("{}{}{}", room == known.player ? "P" : "",
                                      warnings.hazard ? "~" : "", warnings.stench ? "!" : "");
    if (!symbols.empty()) {
        return symbols;
    }
    return known.visited.contains(room) ? "S" : "?";
}

char classic_symbol(const Knowledge& known, Room room) {
    if (room == known.player) {
        return 'P';
    }
    if (known.warned.contains(room)) {
        return 'H';
    }
    return known.visited.contains(room) ? 'S' : '?';
}

} // namespace

std::string known_map(const Knowledge& known) {
    const Size size = known.rules.size;
    if (known.rules.traits().hunt) {
        return labelled_grid(size, 3, [&](Room room) { return hunt_symbols(known, room); });
    }
    std::string grid;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            grid += {classic_symbol(known, {column, row}), column + 1 < size.width ? ' ' : '\n'};
        }
    }
    return grid;
}

std::string_view map_legend(const Rules& rules) {
    return rules.traits().hunt
               ? "On the map, P is you, S safe, ~ a breeze, ! a stench and ? unexplored."
               : "On the map, P is you, S safe, H a howl and ? unexplored.";
}

std::string odds_map(const Knowledge& known) {
    const Odds odds(known);
    return labelled_grid(known.rules.size, 4, [&](Room room) {
        return known.visited.contains(room) ? "-" : text::percent(odds.risk(room));
    });
}

} // namespace lair::line
