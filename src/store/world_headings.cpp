#include "store/world_headings.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "store/world_symbols.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace lair::store {
namespace {

/// Some people write these words in a grid in place of symbols.
constexpr WordList<3> names_of_tiles{"pit", "gold", "empty"};

/// Every byte past ASCII counts as a letter, so that a title may be in any language and encoding.
bool is_letter(char byte) {
    constexpr unsigned char last_ascii = 0x7F;
    const bool is_ascii_letter = lower(byte) >= 'a' && lower(byte) <= 'z';
    return is_ascii_letter || static_cast<unsigned char>(byte) > last_ascii;
}

/// Tells whether a cell could stand for a room in anyone's way of writing a grid.
bool might_be_room(const std::string& cell, GameId game) {
    return has_only_usual_symbols(cell, game) || tile_of(cell, game) ||
           is_among(lower(cell), names_of_tiles);
}

/// Tells whether a line has the shape of a row. It must have as many words as a row has rooms. That
/// is enough if commas or the like separate the words. Otherwise each must be a possible room.
bool is_shaped_like_row(const WorldLine& line, const WorldLine& sample_row, GameId game) {
    const std::size_t width = sample_row.symbols.size();
    if (line.words.size() != width) {
        return false;
    }
    const bool has_cell_for_each_room = line.filled_cells.size() >= width;
    if (has_cell_for_each_room) {
        return true;
    }
    return std::ranges::all_of(line.words,
                               [&](const std::string& word) { return might_be_room(word, game); });
}

/// Counts how many of `cells`, which come from `line`, are rooms. The symbols that
/// has_only_usual_symbols() accepts always are. Titles have dashes, stars and words such as "gold"
/// too, so those count only if the sample row uses them, or if the line is shaped like a row.
std::size_t count_rooms(const std::vector<std::string>& cells, const WorldLine& line,
                        const WorldLine& sample_row, GameId game) {
    const bool shaped_like_row = is_shaped_like_row(line, sample_row, game);
    std::size_t rooms = 0;
    for (const std::string& cell : cells) {
        const bool fits_the_grid = shaped_like_row || is_among(cell, sample_row.symbols);
        if (has_only_usual_symbols(cell, game) || (might_be_room(cell, game) && fits_the_grid)) {
            ++rooms;
        }
    }
    return rooms;
}

/// Tells whether the first word of a line looks like a whole row with no separators, as in "P0Q0"
/// or "P0M0 top row".
bool starts_with_packed_row(const WorldLine& line, const WorldLine& sample_row, GameId game) {
    const std::vector<std::string> characters = characters_of(line.words.front());
    // Packing is likely if the sample row is packed, or if the word has a 0, as real words do not.
    const bool rows_may_be_packed = sample_row.words.size() == 1 || is_among("0", characters);
    const bool is_about_as_wide =
        std::abs(std::ssize(characters) - std::ssize(sample_row.symbols)) <= 1;
    if (!rows_may_be_packed || !is_about_as_wide) {
        return false;
    }
    const bool stands_alone = line.words.size() == 1;
    return stands_alone || count_rooms(characters, line, sample_row, game) == characters.size();
}

/// A line could be a row if at least two of its cells, and at least half of them, are rooms.
bool could_be_row(const WorldLine& line, const WorldLine& sample_row, GameId game) {
    std::vector<std::string> cells = line.words;
    if (starts_with_packed_row(line, sample_row, game)) {
        cells = characters_of(line.words.front());
    }
    const std::size_t rooms = count_rooms(cells, line, sample_row, game);
    return rooms >= 2 && 2 * rooms >= cells.size();
}

} // namespace

std::optional<Size> size_in(const WorldLine& line) {
    const std::string text = lower(join_words(line, " "));
    const std::vector<std::string_view> sides = split_words(text, " x×");
    const bool starts_with_empty_room = text.starts_with('0');
    if (sides.empty() || sides.size() > 2 || starts_with_empty_room) {
        return std::nullopt;
    }
    // A single number is both the first side and the last, and so gives a square.
    const int width = parse_number<int>(sides.front()).value_or(0);
    const int height = parse_number<int>(sides.back()).value_or(0);
    if (width == 0 || height == 0) {
        return std::nullopt;
    }
    return Size{width, height};
}

std::optional<Twists> twists_in(const WorldLine& line) {
    const std::string text = lower(join_words(line, " "));
    const std::vector<std::string_view> words = split_words(text, " :=-");
    // A mistyped key, as in "twist = echo", is accepted if the name of a twist follows it.
    const bool has_mistyped_key = words.size() > 1 &&
                                  (words[0] == "twist" || words[0] == "twists") &&
                                  from_spelling<Twist>(words[1]);
    if (!text.starts_with("twists:") && !has_mistyped_key) {
        return std::nullopt;
    }
    Twists twists;
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (const auto twist = from_spelling<Twist>(words[i])) {
            twists.insert(*twist);
        } else if (words[i] != "none") {
            throw ParseError(line.number, "unknown twist {}; the twists are {}", quote(words[i]),
                             fmt::to_string(fmt::join(spellings<Twist>, ", ")));
        }
    }
    return twists;
}

std::optional<std::vector<std::string>> vein_rooms_in(const WorldLine& line) {
    const std::string text = join_words(line, " ");
    const std::vector<std::string_view> words = split_words(text, " :=");
    // A mistyped key, as in "veins = C3 C4", is accepted if the name of a room follows it.
    const bool has_mistyped_key = words.size() > 1 &&
                                  (lower(words[0]) == "vein" || lower(words[0]) == "veins") &&
                                  parse_room(words[1]);
    if (!lower(text).starts_with("vein:") && !has_mistyped_key) {
        return std::nullopt;
    }
    // A colon between two rooms stays, so that "B1:C2" is not taken for just those two.
    const std::size_t key_end = text.find(words.front()) + words.front().size();
    const std::size_t rooms_start = std::min(text.find_first_not_of(" :=", key_end), text.size());
    const std::vector<std::string_view> rooms =
        split_words(std::string_view(text).substr(rooms_start));
    return std::vector<std::string>(rooms.begin(), rooms.end());
}

bool is_real_word(const std::string& word, GameId game) {
    if (std::ranges::count_if(word, is_letter) < 2) {
        return false;
    }
    const auto is_symbol = [&](const std::string& character) {
        return tile_of(character, game) || has_only_usual_symbols(character, game);
    };
    return !std::ranges::all_of(characters_of(word), is_symbol);
}

bool is_title(const WorldLine& line, const WorldLine& sample_row, GameId game) {
    const bool has_real_word = std::ranges::any_of(
        line.words, [&](const std::string& word) { return is_real_word(word, game); });
    return has_real_word && !could_be_row(line, sample_row, game);
}

} // namespace lair::store
