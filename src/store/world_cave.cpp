#include "store/world_cave.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "store/world_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

void check_no_start_elsewhere(const WorldGrid& grid, const Rules& rules) {
    for (const GridCell& cell : grid.cells) {
        if (cell.room != rules.start() && is_start_symbol(cell.symbol, rules.game)) {
            throw ParseError(cell.line, "{} in {} puts the start elsewhere; it must be in {}",
                             cell.symbol, name(cell.room), name(rules.start()));
        }
    }
}

/// The start room must hold a start symbol. In a game that does not mark its start, an empty room
/// will do as well.
void check_start_room(const WorldGrid& grid, const Rules& rules) {
    const GridCell& cell = *std::ranges::find(grid.cells, rules.start(), &GridCell::room);
    if (is_start_symbol(cell.symbol, rules.game)) {
        return;
    }
    const char start_symbol = rules.traits().start_symbol;
    const std::optional<Tile> tile = tile_of(cell.symbol, rules.game);
    const bool is_ignored_gold = tile == Tile::Gold && rules.has_wumpus();
    const bool is_empty = tile == Tile::Empty || is_ignored_gold;
    const bool game_marks_start = start_symbol != symbol_of(Tile::Empty);
    if (is_empty && !game_marks_start) {
        return;
    }
    const std::string content = tile == Tile::Rock ? "rock" : quote(cell.symbol);
    throw ParseError(cell.line, "the start room, {}, holds {} and must be {}", name(cell.room),
                     content, start_symbol);
}

/// Names the goal with its symbol, for an error message.
std::string describe_goal(const Rules& rules) {
    const std::string_view goal = rules.has_wumpus() ? "Wumpus" : "gold";
    return fmt::format("{} ({})", goal, symbol_of(rules.traits().goal));
}

/// Returns the room of the one goal.
Room find_goal(const WorldGrid& grid, const Rules& rules) {
    std::optional<Room> goal;
    for (const GridCell& cell : grid.cells) {
        if (tile_of(cell.symbol, rules.game) != rules.traits().goal) {
            continue;
        }
        if (goal) {
            throw ParseError(cell.line, "a second {} in {}; keep just one", describe_goal(rules),
                             name(cell.room));
        }
        goal = cell.room;
    }
    if (!goal) {
        throw ParseError(grid.cells.back().line, "the cave has no {}; add one",
                         describe_goal(rules));
    }
    return *goal;
}

RoomSet rooms_holding(Tile tile, const WorldGrid& grid, GameId game) {
    RoomSet rooms;
    for (const GridCell& cell : grid.cells) {
        if (tile_of(cell.symbol, game) == tile) {
            rooms.insert(cell.room);
        }
    }
    return rooms;
}

/// Tells whether a word is a range, as "B1:C2", "B1-B3" and "B1..B3" are, or joins the ends of one.
bool is_range(const std::string& word) {
    return word.find_first_of(":-") != std::string::npos || word.find("..") != std::string::npos ||
           lower(word) == "to";
}

/// Reads the rooms of a vein, a group of rooms whose number of hazards the player is told. Each
/// must be on the map, and in none of the veins laid before it.
RoomSet rooms_of_vein(const VeinLine& line, const Map& map) {
    RoomSet rooms;
    for (const std::string& word : line.rooms) {
        if (is_range(word)) {
            throw ParseError(line.number,
                             "a vein cannot hold a range ({}); name each of its rooms, "
                             "as in 'vein: C3 C4 C5'",
                             quote(word));
        }
        const std::optional<Room> room = parse_room(word);
        if (!room || !map.size().contains(*room)) {
            throw ParseError(line.number, "a vein cannot hold {}: it is no room of this {} cave",
                             quote(word), name(map.size()));
        }
        if (const auto other = map.vein_in(*room)) {
            throw ParseError(line.number, "a vein cannot hold {}: it is in the {} vein already",
                             name(*room), spelling(*other));
        }
        if (!map.contains(*room)) {
            throw ParseError(line.number, "a vein cannot hold {}: it is rock", name(*room));
        }
        rooms.insert(*room);
    }
    if (rooms.empty()) {
        throw ParseError(line.number, "this vein has no rooms; name them, as in 'vein: C3 C4'");
    }
    return rooms;
}

/// The twist `veins` and the `vein:` lines make sense only together.
void check_veins_match_twist(const WorldText& world, Twists twists) {
    const bool has_twist = twists.contains(Twist::Veins);
    if (has_twist && world.vein_lines.empty()) {
        throw ParseError(world.twists_line->number,
                         "the twist veins needs a line for each vein, such as 'vein: C3 C4'");
    }
    if (!has_twist && !world.vein_lines.empty()) {
        throw ParseError(world.vein_lines.front().number,
                         "a vein needs 'veins' in the line 'twists:'");
    }
}

/// The lines do not name their veins: the first line is the first of `all_veins`, and so on.
void lay_veins(const std::vector<VeinLine>& lines, Map& map) {
    static_assert(all_veins.size() == 4, "the message below says how many veins there are");
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i == all_veins.size()) {
            throw ParseError(lines[i].number, "a fifth vein; a cave has at most four");
        }
        map.lay(all_veins.at(i), rooms_of_vein(lines[i], map));
    }
}

} // namespace

Cave build_cave(const WorldText& world, const WorldGrid& grid, GameId game, Arrow arrow) {
    Rules rules{.game = game, .map = grid.size, .arrow = arrow};
    if (world.twists_line) {
        rules.twists = world.twists_line->twists;
    }

    // 1. Check the start, and find the things that are hidden from the player.
    check_no_start_elsewhere(grid, rules);
    check_start_room(grid, rules);
    const Layout layout{.hazards = rooms_holding(rules.traits().hazard, grid, game),
                        .goal = find_goal(grid, rules),
                        .floods = rooms_holding(Tile::Flood, grid, game)};

    // 2. Fill in what the player is told before entering.
    rules.map = Map(grid.size, rooms_holding(Tile::Rock, grid, game));
    check_veins_match_twist(world, rules.twists);
    lay_veins(world.vein_lines, rules.map);
    rules.gems = rooms_holding(Tile::Gem, grid, game);
    rules.hazards = layout.hazards.size();
    rules.floods = layout.floods.size();

    // 3. Rock, gems and floods make a cave twisted too, so this limit can only be checked last.
    if (rules.twisted() && !grid.size.fits_in(largest_twisted_cave)) {
        throw ParseError(grid.cells.back().line, "the cave is {}; twisted caves go up to {}",
                         name(grid.size), name(largest_twisted_cave));
    }
    return {rules, layout};
}

} // namespace lair::store
