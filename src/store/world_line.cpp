#include "store/world_line.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::store {
namespace {

/// These characters end a word, and also a cell of a spreadsheet.
constexpr WordList<3> cell_separators{",", ";", "\t"};

/// These characters end a word, and mean nothing else.
constexpr WordList<11> word_separators{
    " ",      // a space
    "\f",     // a form feed
    "\v",     // a vertical tab
    "\"",     // the quote that a spreadsheet puts round a cell
    "`",      // the mark with which Markdown fences a block
    "\u00A0", // a no-break space
    "\u2007", // a no-break space as wide as a digit
    "\u202F", // a narrow no-break space
    "\xA0",   // a no-break space in Latin-1
    "\uFEFF", // a byte-order mark, left where two files were joined
    "\x1A",   // the mark with which DOS ends a file
};

/// A spreadsheet writes one of these, after a #, in a cell whose formula has failed.
constexpr WordList<5> spreadsheet_errors{"N/A", "REF!", "VALUE!", "NAME?", "DIV/0!"};

/// Returns the text before the first #. A spreadsheet's error is not a comment: it stays, so that
/// it is reported as an unknown symbol.
std::string_view without_comment(std::string_view text) {
    const auto [before, after] = split_once(text, comment_sign.front());
    for (const std::string_view error : spreadsheet_errors) {
        if (after.starts_with(error)) {
            return text;
        }
    }
    return before;
}

/// Tells whether a word is zero as a spreadsheet may write it, such as 0.0 or 0.00.
bool is_decimal_zero(std::string_view word) {
    return word.starts_with("0.0") && word.find_first_not_of("0.") == std::string_view::npos;
}

} // namespace

WorldLine cut_line(std::size_t number, std::string_view text) {
    return cut_whole_line(number, without_comment(text));
}

WorldLine cut_whole_line(std::size_t number, std::string_view text) {
    // Each character either goes into the last word and cell, or begins new ones.
    WorldLine line{.number = number, .words = {""}, .filled_cells = {false}};
    for (const std::string& character : characters_of(text)) {
        if (is_among(character, cell_separators)) {
            line.words.emplace_back();
            line.filled_cells.push_back(false);
        } else if (is_among(character, word_separators)) {
            line.words.emplace_back();
        } else {
            line.words.back() += character;
            line.filled_cells.back() = true;
        }
    }
    std::erase(line.words, "");

    // Where the rooms are separated, 0.0 is one empty room. Alone on its line it is three, because
    // a dot also stands for an empty room.
    const bool rooms_are_separated = line.words.size() > 1;
    for (std::string& word : line.words) {
        if (rooms_are_separated && is_decimal_zero(word)) {
            word = "0";
        }
        const std::vector<std::string> characters = characters_of(word);
        line.symbols.insert(line.symbols.end(), characters.begin(), characters.end());
    }
    return line;
}

std::string join_words(const WorldLine& line, std::string_view between) {
    return fmt::to_string(fmt::join(line.words, between));
}

std::vector<std::string> characters_of(std::string_view text) {
    std::vector<std::string> characters;
    while (!text.empty()) {
        const std::string_view before = text;
        take_character(text);
        const std::size_t bytes_taken = before.size() - text.size();
        characters.emplace_back(before.substr(0, bytes_taken));
    }
    return characters;
}

} // namespace lair::store
