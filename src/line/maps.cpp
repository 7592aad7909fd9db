#include "line/descriptions.hpp"

#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <functional>

namespace lair::line {
namespace {

/// How a game draws its map, after its classic version.
struct MapForm {
    bool labelled; ///< names its columns and rows
    char warning;
    std::string_view legend;
};

const MapForm& form_of(const Rules& rules) {
    static constexpr std::array<MapForm, all_games.size()> forms{{
        {false, 'H', "On the map, P is you, S safe, H a howl and ? unexplored."},
        {true, '~', "On the map, P is you, S safe, ~ a breeze, ! a stench and ? unexplored."},
    }};
    return forms.at(ordinal(rules.game));
}

using Describe = std::function<std::string(Room)>;

std::string labelled_grid(const Rules& rules, const Describe& describe, bool wide = false) {
    const Size size = rules.size();
    const int room_width = wide || rules.twisted() ? 4 : 3;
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

std::string symbols_for(const Knowledge& known, Room room) {
    if (!known.rules.map.contains(room)) {
        return "X";
    }
    if (shown_deadly(known).contains(room)) {
        const Traits& traits = known.rules.traits();
        return {
            static_cast<char>(shown_hazards(known).contains(room) ? traits.hazard : traits.goal)};
    }
    if (known.gems_left().contains(room)) {
        return "*";
    }
    if (!known.visited.contains(room)) {
        return known.cleared.contains(room) ? "c" : "?";
    }
    const Warnings warnings = known.warnings_in(room);
    std::string symbols = room == known.player ? "P" : "";
    if (warnings.hazard > 0) {
        symbols += form_of(known.rules).warning;
        symbols += warnings.hazard > 1 ? std::to_string(warnings.hazard) : "";
    }
    symbols += warnings.stench ? "!" : "";
    symbols += warnings.flooded ? "F" : "";
    return symbols.empty() ? "S" : symbols;
}

} // namespace

std::string labelled_map(const Knowledge& known) {
    const Rules& rules = known.rules;
    std::string grid = labelled_grid(rules, [&](Room room) { return symbols_for(known, room); });
    if (shown_deadly(known).empty() && known.cleared.within(known.visited | rules.gems)) {
        return grid;
    }
    return fmt::format("{}Found: {} is a {}, {}and c a room that a stone cleared.\n", grid,
                       static_cast<char>(rules.traits().hazard), text::words_of(rules.game).hazard,
                       rules.has_wumpus() ? "w the Wumpus, " : "");
}

std::string known_map(const Knowledge& known) {
    const auto symbol = [&](Room room) { return symbols_for(known, room).substr(0, 1); };
    return form_of(known.rules).labelled ? labelled_map(known)
                                         : grid_of(known.rules.size(), symbol);
}

std::string map_legend(const Rules& rules) {
    return fmt::format("{}{}", form_of(rules).legend,
                       rules.twisted() ? " X is rock, * a gem, F flooded, and a number the count "
                                         "of a warning, if it is above one."
                                       : "");
}

std::string odds_map(const Knowledge& known) {
    const auto odds = Odds::within_budget(known);
    if (!odds) {
        return fmt::format("{}\n", text::too_tangled);
    }
    const auto risk = [&](Room room) {
        return known.visited.contains(room) ? "-" : text::percent(odds->risk(room));
    };
    return labelled_grid(known.rules, risk, /*wide=*/true);
}

} // namespace lair::line
