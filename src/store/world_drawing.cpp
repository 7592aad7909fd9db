#include "store/world_drawing.hpp"

#include "lair/store/files.hpp"
#include "store/world_headings.hpp"
#include "store/world_symbols.hpp"

#include <algorithm>

namespace lair::store {
namespace {

/// The symbols of a grid's first, third and later odd columns, and those of its even ones.
struct AlternateColumns {
    std::vector<std::string> odd;
    std::vector<std::string> even;
};

AlternateColumns alternate_columns_of(const WorldLines& rows) {
    AlternateColumns columns;
    for (const WorldLine& row : rows) {
        for (std::size_t i = 0; i < row.symbols.size(); ++i) {
            std::vector<std::string>& symbols = i % 2 == 0 ? columns.odd : columns.even;
            symbols.push_back(row.symbols[i]);
        }
    }
    return columns;
}

bool is_all(const std::vector<std::string>& symbols, std::string_view mark) {
    return !symbols.empty() && std::ranges::count(symbols, mark) == std::ssize(symbols);
}

bool is_packed(const WorldLine& row) {
    return row.words.size() == 1;
}

bool is_line_of_dashes(const WorldLine& row) {
    return is_ruled_line(row) && row.symbols.front() == "-";
}

bool has_dash_among_packed_rooms(const WorldLine& row) {
    return is_packed(row) && is_among("-", row.symbols) && !is_line_of_dashes(row);
}

} // namespace

std::optional<std::string> mark_between_rooms(const WorldLines& rows, GameId game) {
    const AlternateColumns columns = alternate_columns_of(rows);
    for (const std::string_view mark : {".", "-"}) {
        const auto is_other_empty_room = [&](const std::string& symbol) {
            return symbol != mark && tile_of(symbol, game) == Tile::Empty;
        };
        if ((is_all(columns.even, mark) && std::ranges::any_of(columns.odd, is_other_empty_room)) ||
            (is_all(columns.odd, mark) && std::ranges::any_of(columns.even, is_other_empty_room))) {
            return std::string(mark);
        }
    }
    return std::nullopt;
}

void drop_separating_marks(WorldLines& rows, GameId game) {
    const std::optional<std::string> mark = mark_between_rooms(rows, game);
    if (!mark || !std::ranges::all_of(rows, is_packed)) {
        return;
    }
    const AlternateColumns columns = alternate_columns_of(rows);
    if (is_among(*mark, columns.odd) && is_among(*mark, columns.even)) {
        return;
    }
    const std::vector<std::string>& top_row = rows.front().symbols;
    if (std::ssize(top_row) - std::ranges::count(top_row, *mark) < smallest_cave.width) {
        return;
    }
    for (WorldLine& row : rows) {
        std::erase(row.symbols, *mark);
    }
}

bool is_ruled_line(const WorldLine& line) {
    constexpr WordList<6> marks{"-", ".", "~", "*", "=", "_"};
    return is_packed(line) && line.symbols.size() > 1 && is_among(line.symbols.front(), marks) &&
           is_all(line.symbols, line.symbols.front());
}

void refuse_lines_of_dashes(const WorldLines& rows) {
    const auto dashes = std::ranges::find_if(rows, is_line_of_dashes);
    if (dashes != rows.end() && std::ranges::none_of(rows, has_dash_among_packed_rooms)) {
        throw ParseError(dashes->number, "this line of dashes could be a row or an underline; "
                                         "write its rooms as in the other rows, or remove it");
    }
}

void refuse_walls(const WorldText& world, GameId game) {
    const auto is_text = [&](std::string word) {
        std::erase(word, comment_sign.front());
        return is_real_word(word, game);
    };
    for (const WorldLine& comment : world.comments) {
        const bool has_wall_at_each_end = comment.symbols.front() == comment_sign &&
                                          comment.symbols.back() == comment_sign &&
                                          !is_all(comment.symbols, comment_sign);
        if (has_wall_at_each_end && std::ranges::none_of(comment.words, is_text)) {
            throw ParseError(comment.number, "lines that start with # are comments, so this row is "
                                             "lost; remove the walls around the grid");
        }
    }
}

} // namespace lair::store
