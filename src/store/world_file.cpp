// Turns the text of one cave into a Cave, and back.
//
// parse_world() takes the steps that world_file.hpp lists: it decodes the bytes, sorts the lines,
// checks the grid and builds the cave. Each step throws at the first fault. Only when all have
// passed does it tell the player what it skipped or ignored on the way.
#include "lair/store/world_file.hpp"

#include "store/decode.hpp"
#include "store/world_cave.hpp"
#include "store/world_grid.hpp"
#include "store/world_notices.hpp"
#include "store/world_symbols.hpp"
#include "store/world_text.hpp"

#include <fmt/format.h>

namespace lair::store {
namespace {

std::string format_twists_line(Twists twists) {
    if (twists.empty()) {
        return "twists:\n";
    }
    return fmt::format("twists: {}\n", spelling(twists, ' '));
}

std::string format_vein_line(const RoomSet& rooms) {
    std::string line = "vein:";
    for (const Room room : rooms) {
        line += ' ' + name(room);
    }
    return line + '\n';
}

} // namespace

Cave parse_world(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify,
                 std::size_t first_line) {
    const WorldText world = read_world_text(decode_text(bytes), game, first_line);
    const WorldGrid grid = read_grid(world, game);
    const Cave cave = build_cave(world, grid, game, arrow);
    if (notify) {
        tell_of_doubts(world, game, notify);
    }
    return cave;
}

bool has_column_form(const Rules& rules) {
    return rules.game == column_game && rules.size() == column_size && !rules.twisted();
}

std::string format_grid(const Cave& cave, char between) {
    const Rules& rules = cave.rules();
    const auto symbol_in = [&](Room room) {
        if (room == rules.start()) {
            return std::string{rules.traits().start_symbol};
        }
        return std::string{symbol_of(cave.at(room))};
    };
    return grid_of(rules.size(), symbol_in, between);
}

std::string to_world_file(const Cave& cave) {
    const Rules& rules = cave.rules();
    if (!rules.twisted()) {
        return format_grid(cave);
    }
    std::string text = format_twists_line(rules.twists);
    for (const Tally& vein : veins_of(rules.map)) {
        text += format_vein_line(vein.rooms);
    }
    return text + format_grid(cave);
}

} // namespace lair::store
