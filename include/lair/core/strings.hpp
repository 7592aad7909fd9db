// Small string helpers for everything that reads text which someone else wrote.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lair {

/// Digits and nothing else: no sign, no space, no junk, no overflow.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.empty() || text.front() == '-') {
        return std::nullopt;
    }
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = stop == text.data() + text.size();
    return error == std::errc{} && whole ? std::optional(number) : std::nullopt;
}

/// ASCII only, so that no locale changes what a key or a file means.
constexpr char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);

/// The text before the first `separator`, and the text after it.
std::pair<std::string_view, std::string_view> split_once(std::string_view text, char separator);

/// The runs of text between any of the `separators`.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t\r\n");

/// Takes one line off the front of `text`. It may end in LF, CRLF or CR, and the last needs no end.
std::string_view take_line(std::string_view& text);
std::vector<std::string_view> split_lines(std::string_view text);

/// Takes one UTF-8 character off the front of `text`, or one byte if it is not valid. Unlike
/// mbrtowc, this does not depend on the locale, which Lair's own texts do not.
std::optional<char32_t> take_character(std::string_view& text);

/// From UTF-16 or UTF-32. Nothing if the text is not valid.
template <typename Unit>
std::optional<std::string> to_utf8(const std::basic_string<Unit>& text);

/// Escapes control characters, bidirectional and byte-order marks and broken UTF-8, so that the
/// text can neither command a terminal nor reorder the line that it stands in.
std::string printable(std::string_view text);

/// Printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

} // namespace lair
