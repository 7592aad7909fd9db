#include "lair/store/world_file.hpp"

#include "lair/core/strings.hpp"
#include "store/lines.hpp"
#include "store/world_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace lair::store {
namespace {

constexpr GameId column_game = GameId::Monsters;
constexpr Size column_size = traits_of(column_game).classic_size;

using Rows = std::vector<WorldLine>;

constexpr std::string_view stray_twists = "to name twists, the line must start with 'twists:'";

void check_symbols(const WorldText& world, GameId game) {
    const bool separated = world.rows.back().words.size() > 1;
    for (const WorldLine& row : world.rows) {
        for (const std::string& symbol : row.symbols) {
            const auto tile = tile_of(symbol, game);
            const bool twisted = tile == Tile::Rock || tile == Tile::Flood || tile == Tile::Gem;
            if (!tile && !is_start_symbol(symbol, game)) {
                const bool first = &row == &world.rows.front();
                throw ParseError(row.number, "unknown symbol {}; use {}{}", quote(symbol),
                                 symbols_of(game),
                                 first ? ", or start the line with # if it is a title" : "");
            }
            if (twisted && !world.twists && world.title_with_twists) {
                throw ParseError(*world.title_with_twists, "{}", stray_twists);
            }
            if (twisted && !world.twists) {
                throw ParseError(row.number,
                                 "unknown symbol {}; an empty room is 0, and rock, floods and gems "
                                 "need a line 'twists:' above the grid",
                                 quote(symbol));
            }
        }
        if (separated && row.words == std::vector{std::string(row.symbols.size(), '-')}) {
            throw ParseError(row.number, "this line of dashes could be a row or an underline; "
                                         "separate its rooms as in the other rows, or remove it");
        }
    }
}

/// Wholly blank columns and stray separators do no harm, as long as the rooms line up.
void check_blank_cells(const Rows& rows) {
    const auto length = [](const WorldLine& row) { return std::ssize(row.symbols); };
    const auto all_alike = [&](auto property) {
        return std::ranges::adjacent_find(rows, std::not_equal_to(), property) == rows.end();
    };
    const std::ptrdiff_t width = length(*std::ranges::max_element(rows, {}, length));
    const bool table = all_alike([](const WorldLine& row) { return row.filled.size(); });
    const bool askew = table && !all_alike(&WorldLine::filled);
    if (!askew && all_alike(length) && width >= smallest_cave.width) {
        return;
    }
    for (const WorldLine& row : rows) {
        const auto blank = std::ranges::find(row.filled, false);
        const bool before_a_room = std::find(blank, row.filled.end(), true) != row.filled.end();
        if (before_a_room || (table && blank != row.filled.end() && length(row) < width)) {
            throw ParseError(row.number, "some cells are blank; write 0 in each empty room");
        }
    }
}

Size measure(const Rows& rows, GameId game) {
    const std::size_t width = rows.front().symbols.size();
    const auto uneven = std::ranges::find_if(
        rows, [&](const WorldLine& row) { return row.symbols.size() != width; });
    const Size size{static_cast<int>(width), static_cast<int>(rows.size())};
    const bool column = uneven == rows.end() && width == 1 && game == column_game;
    if (column && size.height == column_size.area()) {
        return column_size;
    }
    check_blank_cells(rows);
    if (uneven != rows.end()) {
        throw ParseError(uneven->number,
                         "this row has a length of {}, but the first has {}; make all "
                         "rows equally long",
                         uneven->symbols.size(), width);
    }
    if (column) {
        throw ParseError(rows.back().number, "a column needs {} rooms, and this one has {}",
                         column_size.area(), size.height);
    }
    if (!is_cave_size(size)) {
        throw ParseError(rows.back().number, "the cave is {}; its size must be from {} to {}",
                         name(size), name(smallest_cave), name(largest_cave));
    }
    return size;
}

/// Courses differ on whether the rows or the columns come first, so either will do.
void check_stated_size(const std::optional<StatedSize>& stated, Size size) {
    if (stated && stated->size != size && stated->size != Size{size.height, size.width}) {
        throw ParseError(stated->line, "this line gives the size as {}, but the grid is {}",
                         name(stated->size), name(size));
    }
}

/// Such a title may be a row in someone's own symbols, so it is never skipped in silence.
void tell_of_doubtful_titles(const WorldText& world, const Notify& notify) {
    if (!world.twists && world.title_with_twists) {
        notify(fmt::format("line {} is skipped as a title; {}", *world.title_with_twists,
                           stray_twists));
    }
    const std::size_t width = world.rows.front().symbols.size();
    for (const WorldLine& title : world.titles) {
        if (title.symbols.size() == width || (width > 1 && title.words.size() == width)) {
            notify(fmt::format("line {} is as wide as the grid, but is skipped as a title",
                               title.number));
        }
    }
}

struct Cell {
    Room room;
    std::string symbol;
    std::size_t line;
};

std::vector<Cell> cells_of(const Rows& rows, Size size) {
    std::vector<Cell> cells;
    for (const WorldLine& row : rows) {
        for (const std::string& symbol : row.symbols) {
            const auto index = static_cast<int>(cells.size());
            cells.push_back({{index % size.width, index / size.width}, symbol, row.number});
        }
    }
    return cells;
}

void check_start(const std::vector<Cell>& cells, const Rules& rules) {
    const Room start = rules.start();
    for (const Cell& cell : cells) {
        if (cell.room != start && is_start_symbol(cell.symbol, rules.game)) {
            throw ParseError(cell.line, "{} in {} puts the start elsewhere; it must be in {}",
                             cell.symbol, name(cell.room), name(start));
        }
    }
    const Cell& cell = *std::ranges::find(cells, start, &Cell::room);
    const auto tile = tile_of(cell.symbol, rules.game);
    const bool empty = tile == Tile::Empty || (tile == Tile::Gold && rules.has_wumpus());
    const bool unmarked = rules.traits().start_symbol == static_cast<char>(Tile::Empty);
    if (tile && !(empty && unmarked)) {
        throw ParseError(cell.line, "the start room, {}, holds {} and must be {}", name(start),
                         tile == Tile::Rock ? "rock" : quote(cell.symbol),
                         rules.traits().start_symbol);
    }
}

RoomSet rooms_of_vein(const WorldLine& line, const Map& map) {
    RoomSet rooms;
    for (const std::string& word : line.words) {
        const auto room = parse_room(word);
        if (!room || !map.size().contains(*room)) {
            throw ParseError(line.number, "a vein cannot hold {}: it is no room of this {} cave",
                             quote(word), name(map.size()));
        }
        if (const auto other = map.vein_in(*room); other || !map.contains(*room)) {
            throw ParseError(line.number, "a vein cannot hold {}: it is {}", name(*room),
                             other ? fmt::format("in the {} vein already", spelling(*other))
                                   : "rock");
        }
        rooms.insert(*room);
    }
    if (rooms.empty()) {
        throw ParseError(line.number, "this vein has no rooms; name them, as in 'vein: C3 C4'");
    }
    return rooms;
}

void lay_veins(const WorldText& world, Rules& rules) {
    if (rules.twists.contains(Twist::Veins) && world.veins.empty()) {
        throw ParseError(world.twists_line,
                         "the twist veins needs a line for each vein, such as 'vein: C3 C4'");
    }
    std::size_t laid = 0;
    for (const WorldLine& line : world.veins) {
        if (!rules.twists.contains(Twist::Veins)) {
            throw ParseError(line.number, "a vein needs 'veins' in the line 'twists:'");
        }
        if (laid == all_veins.size()) {
            throw ParseError(line.number, "a fifth vein; a cave has at most four");
        }
        rules.map.lay(all_veins.at(laid++), rooms_of_vein(line, rules.map));
    }
}

} // namespace

Cave parse_world(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify,
                 std::size_t first_line) {
    const WorldText world = read_world_text(decode_text(bytes), game, first_line);
    check_symbols(world, game);
    const Size size = measure(world.rows, game);
    check_stated_size(world.size, size);
    Rules rules{
        .game = game, .map = size, .arrow = arrow, .twists = world.twists.value_or(Twists{})};
    const std::vector<Cell> cells = cells_of(world.rows, size);
    check_start(cells, rules);

    const Traits& traits = rules.traits();
    const std::string goal = fmt::format("{} ({})", rules.has_wumpus() ? "Wumpus" : "gold",
                                         static_cast<char>(traits.goal));
    std::map<Tile, RoomSet> rooms;
    for (const Cell& cell : cells) {
        const Tile tile = tile_of(cell.symbol, game).value_or(Tile::Empty);
        if (tile == traits.goal && !rooms[tile].empty()) {
            throw ParseError(cell.line, "a second {} in {}; keep just one", goal, name(cell.room));
        }
        rooms[tile].insert(cell.room);
    }
    if (rooms[traits.goal].empty()) {
        throw ParseError(cells.back().line, "the cave has no {}; add one", goal);
    }
    rules.map = Map(size, rooms[Tile::Rock]);
    lay_veins(world, rules);
    rules.hazards = rooms[traits.hazard].size();
    rules.gems = rooms[Tile::Gem];
    rules.floods = rooms[Tile::Flood].size();
    if (rules.twisted() && !size.fits_in(largest_twisted_cave)) {
        throw ParseError(cells.back().line, "the cave is {}; twisted caves go up to {}", name(size),
                         name(largest_twisted_cave));
    }
    if (notify) {
        tell_of_doubtful_titles(world, notify);
    }
    if (notify && traits.goal != Tile::Gold && !rooms[Tile::Gold].empty()) {
        notify("Hunt the Wumpus has no gold, so G is taken for an empty room");
    }
    return {rules, {rooms[traits.hazard], rooms[traits.goal].front(), rooms[Tile::Flood]}};
}

bool has_column_form(const Rules& rules) {
    return rules.game == column_game && rules.size() == column_size && !rules.twisted();
}

std::string to_world_file(const Cave& cave) {
    const Rules& rules = cave.rules();
    if (!rules.twisted()) {
        return to_grid(cave);
    }
    std::string head =
        (rules.twists.empty() ? "twists:" : "twists: ") + spelling(rules.twists, ' ');
    for (const Tally& vein : veins_of(rules.map)) {
        head += "\nvein:";
        for (const Room room : vein.rooms) {
            head += ' ' + name(room);
        }
    }
    return head + '\n' + to_grid(cave);
}

} // namespace lair::store
