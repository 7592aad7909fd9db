#include "store/world_text.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "store/world_drawing.hpp"
#include "store/world_headings.hpp"
#include "store/world_settings.hpp"
#include "store/world_symbols.hpp"

#include <algorithm>

namespace lair::store {
namespace {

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

bool is_list_of_coordinates(const WorldLines& lines) {
    const std::ptrdiff_t with_coordinates = std::ranges::count_if(lines, holds_coordinates);
    return lines.size() > 1 && 2 * with_coordinates > std::ssize(lines);
}

/// Refuses a text that holds no grid at all, since saying what it holds instead helps more than
/// naming its first unknown symbol would. `lines` are all but its comments and veins.
void check_has_grid(const WorldText& world, const WorldLines& lines, GameId game) {
    const bool has_enough_rows = std::ssize(world.rows) >= smallest_cave.height;
    if (has_enough_rows && !is_list_of_coordinates(world.rows)) {
        return;
    }
    refuse_walls(world, game);
    // Lines such as "pit 2 3" pass for titles, so with too few rows all the lines are searched.
    const WorldLines& suspects = has_enough_rows ? world.rows : lines;
    if (is_list_of_coordinates(suspects)) {
        throw ParseError(std::ranges::find_if(suspects, holds_coordinates)->number,
                         "this is a list of coordinates; draw the cave as a grid, a row a line");
    }
    if (lines.empty() && world.vein_lines.empty()) {
        throw ParseError(0, "the file is empty; write the cave in it, a row a line");
    }
    if (world.rows.empty()) {
        const std::size_t line =
            lines.empty() ? world.vein_lines.front().number : lines.front().number;
        throw ParseError(line, "the cave has no rooms; draw it as a grid of {}",
                         list_of_symbols(game));
    }
}

bool states_size_as_written(const WorldText& world) {
    const Size written{static_cast<int>(world.rows.front().symbols.size()),
                       static_cast<int>(world.rows.size())};
    return world.size_line && world.size_line->allows(written);
}

} // namespace

WorldText read_world_text(std::string_view text, GameId game, std::size_t first_line) {
    if (text.find('\0') != std::string_view::npos) {
        throw ParseError(0, "this is a binary file; save the cave as plain text");
    }

    // 1. Cut up the lines. Set the veins and the comments aside, and drop blank lines.
    WorldText world;
    WorldLines lines;
    for (std::size_t number = first_line; !text.empty(); ++number) {
        const std::string_view written = take_line(text);
        WorldLine line = cut_line(number, written);
        if (const auto rooms = vein_rooms_in(line)) {
            world.vein_lines.push_back({.number = number, .rooms = *rooms});
        } else if (!line.words.empty()) {
            lines.push_back(std::move(line));
        } else if (written.find(comment_sign) != std::string_view::npos) {
            world.comments.push_back(cut_whole_line(number, written));
        }
    }

    // 2. Sort the rest. The last line is almost surely a row, so it serves as the sample row.
    for (const WorldLine& line : lines) {
        sort_line(line, lines.back(), game, world);
    }
    check_has_grid(world, lines, game);
    refuse_unread_settings(world);

    // 3. Dots and dashes may be no rooms, unless the stated size counts them as rooms.
    if (!states_size_as_written(world)) {
        drop_separating_marks(world.rows, game);
        refuse_lines_of_dashes(world.rows);
    }
    return world;
}

} // namespace lair::store
