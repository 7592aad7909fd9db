#include "store/world_grid.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "store/world_headings.hpp"
#include "store/world_symbols.hpp"

#include <algorithm>
#include <map>

namespace lair::store {
namespace {

/// Tables, frames and underlines are drawn with these.
constexpr WordList<8> line_symbols{"|", "+", "=", "_", "│", "─", "┌", "╔"};

bool needs_twists_line(Tile tile) {
    return tile == Tile::Rock || tile == Tile::Flood || tile == Tile::Gem;
}

/// Says what an unknown symbol most likely belongs to: a drawn line, a title, a note or a row.
[[noreturn]] void refuse_unknown_symbol(const std::string& symbol, const WorldLine& row,
                                        const WorldLine& top_row, GameId game) {
    if (is_among(symbol, line_symbols)) {
        throw ParseError(row.number, "{} is no room; remove the lines drawn in and around the grid",
                         quote(symbol));
    }
    if (row.number == top_row.number) {
        throw ParseError(row.number,
                         "unknown symbol {}; use {}, or start the line with # if it is a title",
                         quote(symbol), list_of_symbols(game));
    }
    if (is_title(row, top_row, game)) {
        throw ParseError(row.number, "this text is no row, and titles go above the grid; start "
                                     "the line with # to make it a comment");
    }
    throw ParseError(row.number, "unknown symbol {}; use {}", quote(symbol), list_of_symbols(game));
}

/// Refuses a symbol that the game does not have, or that only a twisted cave may have.
void check_symbol(const std::string& symbol, const WorldLine& row, const WorldText& world,
                  GameId game) {
    if (is_start_symbol(symbol, game)) {
        return;
    }
    const std::optional<Tile> tile = tile_of(symbol, game);
    if (!tile) {
        refuse_unknown_symbol(symbol, row, world.rows.front(), game);
    }
    if (needs_twists_line(*tile) && !world.twists_line) {
        throw ParseError(row.number,
                         "unknown symbol {}; an empty room is 0, and rock, floods and gems need a "
                         "line 'twists:' above the grid",
                         quote(symbol));
    }
}

void check_symbols(const WorldText& world, GameId game) {
    for (const WorldLine& row : world.rows) {
        for (const std::string& symbol : row.symbols) {
            check_symbol(symbol, row, world, game);
        }
    }
}

/// How the rows compare with one another.
struct RowShapes {
    std::size_t most_rooms = 0;       ///< This is the length of the longest row.
    bool have_same_room_count = true; ///< Every row has the same number of symbols.
    bool have_same_cell_count = true; ///< Every row has the same number of cells, blank or not.
    bool have_same_blanks = true;     ///< The blank cells are the same ones in every row.
};

RowShapes compare_rows(const WorldLines& rows) {
    const WorldLine& first = rows.front();
    RowShapes shapes;
    for (const WorldLine& row : rows) {
        shapes.most_rooms = std::max(shapes.most_rooms, row.symbols.size());
        if (row.symbols.size() != first.symbols.size()) {
            shapes.have_same_room_count = false;
        }
        if (row.filled_cells.size() != first.filled_cells.size()) {
            shapes.have_same_cell_count = false;
        }
        if (row.filled_cells != first.filled_cells) {
            shapes.have_same_blanks = false;
        }
    }
    return shapes;
}

/// Refuses a grid in which empty rooms were left as blank cells, since skipping those would shift
/// the rooms after them. Wholly blank columns and stray separators do no harm, and are allowed.
void check_blank_cells(const WorldLines& rows) {
    const RowShapes shapes = compare_rows(rows);
    const bool is_table_with_holes = shapes.have_same_cell_count && !shapes.have_same_blanks;
    const bool is_wide_enough = static_cast<int>(shapes.most_rooms) >= smallest_cave.width;
    if (shapes.have_same_room_count && is_wide_enough && !is_table_with_holes) {
        return;
    }
    // The rooms do not line up. Look for a row in which a blank cell can be the cause.
    for (const WorldLine& row : rows) {
        const std::vector<bool>& filled = row.filled_cells;
        const auto first_blank = std::ranges::find(filled, false);
        if (first_blank == filled.end()) {
            continue;
        }
        const bool room_follows_blank = std::find(first_blank, filled.end(), true) != filled.end();
        const bool is_short_in_table =
            shapes.have_same_cell_count && row.symbols.size() < shapes.most_rooms;
        if (room_follows_blank || is_short_in_table) {
            throw ParseError(row.number, "some cells are blank; write 0 in each empty room");
        }
    }
}

/// Returns the first of the rows whose length is the most common.
const WorldLine& usual_row(const WorldLines& rows) {
    std::map<std::size_t, int> rows_of_length;
    for (const WorldLine& row : rows) {
        ++rows_of_length[row.symbols.size()];
    }
    return *std::ranges::max_element(
        rows, {}, [&](const WorldLine& row) { return rows_of_length.at(row.symbols.size()); });
}

void check_rows_equally_long(const WorldLines& rows) {
    const WorldLine& usual = usual_row(rows);
    for (const WorldLine& row : rows) {
        if (row.symbols.size() != usual.symbols.size()) {
            throw ParseError(row.number,
                             "this row has a length of {}, but line {} has {}; make all rows "
                             "equally long",
                             row.symbols.size(), usual.number, usual.symbols.size());
        }
    }
}

bool has_one_room(const WorldLine& row) {
    return row.symbols.size() == 1;
}

/// Returns the size of the cave that the rows draw, as a grid or as a column.
Size measure(const WorldLines& rows, GameId game) {
    const Size size{static_cast<int>(rows.front().symbols.size()), static_cast<int>(rows.size())};
    const bool is_column = game == column_game && std::ranges::all_of(rows, has_one_room);
    if (is_column && size.height == column_size.area()) {
        return column_size;
    }
    check_blank_cells(rows);
    check_rows_equally_long(rows);
    if (is_column) {
        throw ParseError(rows.back().number, "a column needs {} rooms, and this one has {}",
                         column_size.area(), size.height);
    }
    if (!is_cave_size(size)) {
        throw ParseError(rows.back().number, "the cave is {}; its size must be from {} to {}",
                         name(size), name(smallest_cave), name(largest_cave));
    }
    return size;
}

void check_stated_size(const SizeLine& stated, Size size) {
    if (!stated.allows(size)) {
        throw ParseError(stated.number, "this line gives the size as {}, but the grid is {}",
                         name(stated.size), name(size));
    }
}

/// Deals the symbols to the rooms in reading order, which suits both a grid and a column.
std::vector<GridCell> cells_of(const WorldLines& rows, Size size) {
    std::vector<GridCell> cells;
    for (const WorldLine& row : rows) {
        for (const std::string& symbol : row.symbols) {
            const auto index = static_cast<int>(cells.size());
            const Room room{.column = index % size.width, .row = index / size.width};
            cells.push_back({.room = room, .symbol = symbol, .line = row.number});
        }
    }
    return cells;
}

} // namespace

WorldGrid read_grid(const WorldText& world, GameId game) {
    check_symbols(world, game);
    const Size size = measure(world.rows, game);
    if (world.size_line) {
        check_stated_size(*world.size_line, size);
    }
    return {.size = size, .cells = cells_of(world.rows, size)};
}

} // namespace lair::store
