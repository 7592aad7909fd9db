// Small string helpers for everything that reads text which someone else wrote.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lair {

/// Reads a number that is written as digits alone. Returns nothing if the text has a sign, a space
/// or anything else in it, or if the number is too large for its type.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.empty() || text.front() == '-') {
        return std::nullopt;
    }
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool read_all = stop == text.data() + text.size();
    if (error != std::errc{} || !read_all) {
        return std::nullopt;
    }
    return number;
}

/// Turns A to Z into a to z. It knows only ASCII, so no locale changes what a key or a file means.
constexpr char lower(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return static_cast<char>(letter - 'A' + 'a');
    }
    return letter;
}

std::string lower(std::string_view text);

/// The text without the spaces, tabs and line ends at its start and its end.
std::string_view trim(std::string_view text);

/// The text before the first `separator`, and the text after it. If there is no separator, the
/// first part is the whole text and the second is empty.
std::pair<std::string_view, std::string_view> split_once(std::string_view text, char separator);

/// Splits the text at any of the `separators`, and leaves out the pieces that are empty.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t\r\n");

/// Takes one line off the front of `text`. It may end in LF, CRLF or CR, and the last needs no end.
std::string_view take_line(std::string_view& text);

/// All the lines of the text, empty ones too, without their line ends.
std::vector<std::string_view> split_lines(std::string_view text);

/// Takes one UTF-8 character off the front of `text`, which must not be empty. If the text does not
/// start with a valid character, this takes one byte and returns nothing. It ignores the locale,
/// unlike mbrtowc, because Lair's own texts are UTF-8 in every locale.
std::optional<char32_t> take_character(std::string_view& text);

/// Escapes control characters, bidirectional and byte-order marks and broken UTF-8, so that the
/// text can neither command a terminal nor reorder the line that it stands in.
std::string printable(std::string_view text);

/// Prepares a user's text for an error message: makes it printable, cuts it short if it is long,
/// and puts it in quotes.
std::string quote(std::string_view text);

} // namespace lair
