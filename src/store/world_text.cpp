#include "store/world_text.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "store/world_headings.hpp"
#include "store/world_symbols.hpp"

#include <algorithm>

namespace lair::store {
namespace {

/// Some people draw walls of # round their grid, which turns every row into a comment. Where a
/// text is left with no rooms, this looks for a comment with several # signs, and names that cause.
void refuse_walls(std::string_view text, std::size_t first_line) {
    for (std::size_t number = first_line; !text.empty(); ++number) {
        const std::string_view written = take_line(text);
        if (std::ranges::count(written, '#') > 1 && cut_line(number, written).words.empty()) {
            throw ParseError(number, "lines that start with # are comments, and no rooms are "
                                     "left; remove the walls around the grid");
        }
    }
}

/// Puts a line that is neither blank nor a vein into its place in `world`.
void sort_line(const WorldLine& line, const WorldLine& sample_row, GameId game, WorldText& world) {
    if (const std::optional<Twists> twists = twists_in(line)) {
        if (world.twists_line) {
            throw ParseError(line.number, "a second 'twists:' line; name all twists in one");
        }
        world.twists_line = TwistsLine{.number = line.number, .twists = *twists};
        return;
    }
    const bool is_above_grid = world.rows.empty();
    if (is_above_grid && !world.size_line && size_in(line)) {
        world.size_line = SizeLine{.number = line.number, .size = *size_in(line)};
    } else if (is_above_grid && is_title(line, sample_row, game)) {
        world.titles.push_back(line);
    } else {
        world.rows.push_back(line);
    }
}

/// Tells whether a row is one word with dots in just its second, fourth and later even places.
bool alternates_with_dots(const WorldLine& row) {
    if (row.words.size() > 1) {
        return false;
    }
    for (std::size_t i = 0; i < row.symbols.size(); ++i) {
        const bool is_dot = row.symbols[i] == ".";
        const bool is_between_rooms = i % 2 == 1;
        if (is_dot != is_between_rooms) {
            return false;
        }
    }
    return true;
}

bool has_dash(const WorldLine& row) {
    return is_among("-", row.symbols);
}

/// A dot is usually an empty room. But some courses write a row as -.-.P.- with a dash for an empty
/// room, and dots between the rooms. If the whole grid is written so, this removes the dots.
void drop_separating_dots(WorldLines& rows) {
    if (std::ranges::all_of(rows, alternates_with_dots) && std::ranges::any_of(rows, has_dash)) {
        for (WorldLine& row : rows) {
            std::erase(row.symbols, ".");
        }
    }
}

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Tells whether a line gives a place by numbers, as "pit 2 3", "W13", "(2,3)" and "2 3" do.
bool holds_coordinates(const WorldLine& line) {
    const std::string text = join_words(line, "");
    const bool has_two_digits = std::ranges::count_if(text, is_digit) >= 2;
    const bool has_more_than_zeros = text.find_first_of("123456789") != std::string::npos;
    // Digits alone are a row in some other notation, unless they are just two numbers, as in "2 3".
    const bool is_row_of_digits = std::ranges::all_of(text, is_digit) && line.words.size() != 2;
    return has_two_digits && has_more_than_zeros && !is_row_of_digits;
}

/// Other programs describe a cave as a list of places. If most of these lines are such, saying so
/// helps more than naming the first unknown symbol would.
void refuse_coordinates(const WorldLines& lines) {
    const std::ptrdiff_t with_coordinates = std::ranges::count_if(lines, holds_coordinates);
    if (lines.size() > 1 && 2 * with_coordinates > std::ssize(lines)) {
        throw ParseError(std::ranges::find_if(lines, holds_coordinates)->number,
                         "this is a list of coordinates; draw the cave as a grid, a row a line");
    }
}

} // namespace

WorldText read_world_text(std::string_view text, GameId game, std::size_t first_line) {
    if (text.find('\0') != std::string_view::npos) {
        throw ParseError(0, "this is a binary file; save the cave as plain text");
    }

    // 1. Cut up the lines. Set the veins aside, and drop blank lines and comments.
    WorldText world;
    WorldLines lines;
    std::string_view unread = text;
    for (std::size_t number = first_line; !unread.empty(); ++number) {
        WorldLine line = cut_line(number, take_line(unread));
        if (const auto rooms = vein_rooms_in(line)) {
            world.vein_lines.push_back({.number = number, .rooms = *rooms});
        } else if (!line.words.empty()) {
            lines.push_back(std::move(line));
        }
    }
    if (lines.empty()) {
        refuse_walls(text, first_line);
        throw ParseError(0, "the file is empty; write the cave in it, a row a line");
    }

    // 2. Sort the rest. The last line is almost surely a row, so it serves as the sample row.
    for (const WorldLine& line : lines) {
        sort_line(line, lines.back(), game, world);
    }
    drop_separating_dots(world.rows);

    // 3. Refuse what is no grid at all. Lines such as "pit 2 3" pass for titles, so where there are
    //    too few rows for a cave, all the lines are searched for coordinates.
    const bool has_enough_rows = std::ssize(world.rows) >= smallest_cave.height;
    refuse_coordinates(has_enough_rows ? world.rows : lines);
    if (world.rows.empty()) {
        refuse_walls(text, first_line);
        throw ParseError(lines.front().number,
                         "the file has no rooms; draw the cave as a grid of {}",
                         list_of_symbols(game));
    }
    return world;
}

std::optional<std::size_t> misplaced_twists_line(const WorldText& world) {
    if (world.twists_line) {
        return std::nullopt;
    }
    for (const WorldLine& title : world.titles) {
        if (lower(join_words(title, "")).find("twists:") != std::string::npos) {
            return title.number;
        }
    }
    return std::nullopt;
}

} // namespace lair::store
