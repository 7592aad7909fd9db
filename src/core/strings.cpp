#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cwchar>
#include <locale>

namespace lair {
namespace {

/// The characters from `first` to `last`, with both included.
struct CharacterRange {
    char32_t first;
    char32_t last;

    constexpr bool contains(char32_t character) const {
        return character >= first && character <= last;
    }
};

constexpr CharacterRange ascii{.first = 0, .last = 0x7F};
constexpr CharacterRange surrogates{.first = 0xD800, .last = 0xDFFF};

/// The characters that command a terminal, or change the order or the breaks of a line.
constexpr std::array control_ranges{
    CharacterRange{.first = 0x0000, .last = 0x001F}, // ASCII's controls
    CharacterRange{.first = 0x007F, .last = 0x009F}, // delete, and the 8-bit controls
    CharacterRange{.first = 0x061C, .last = 0x061C}, // the Arabic letter mark
    CharacterRange{.first = 0x200E, .last = 0x200F}, // the marks of direction
    CharacterRange{.first = 0x2028, .last = 0x202E}, // separators, and overrides of direction
    CharacterRange{.first = 0x2066, .last = 0x2069}, // the isolates of direction
    CharacterRange{.first = 0xFEFF, .last = 0xFEFF}, // the byte-order mark
};

bool is_control(char32_t character) {
    return std::ranges::any_of(
        control_ranges, [character](CharacterRange range) { return range.contains(character); });
}

/// Writes each byte in the form \x1b.
std::string escaped_bytes(std::string_view bytes) {
    std::string escaped;
    for (const char byte : bytes) {
        escaped += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    return escaped;
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(text, result.begin(), [](char letter) { return lower(letter); });
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return text.substr(text.size());
    }
    const std::size_t last = text.find_last_not_of(spaces);
    return text.substr(first, last - first + 1);
}

std::pair<std::string_view, std::string_view> split_once(std::string_view text, char separator) {
    const auto at = text.find(separator);
    if (at == std::string_view::npos) {
        return {text, {}};
    }
    return {text.substr(0, at), text.substr(at + 1)};
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    auto start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const auto end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with("\r\n")) {
        text.remove_prefix(2);
    } else if (!text.empty()) {
        text.remove_prefix(1);
    }
    return line;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(take_line(text));
    }
    return lines;
}

std::optional<char32_t> take_character(std::string_view& text) {
    const auto first_byte = static_cast<unsigned char>(text.front());
    if (ascii.contains(first_byte)) {
        text.remove_prefix(1);
        return first_byte;
    }

    // Give the library's converter room for just one character, and see how many bytes it reads.
    constexpr std::size_t most_bytes_in_character = 4;
    const std::string_view front = text.substr(0, most_bytes_in_character);
    const std::u8string bytes(front.begin(), front.end());
    using Utf8Converter = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    const auto& converter = std::use_facet<Utf8Converter>(std::locale::classic());
    std::mbstate_t state{};
    char32_t character = 0;
    const char8_t* read = nullptr;
    char32_t* written = nullptr;
    converter.in(state, bytes.data(), bytes.data() + bytes.size(), read, &character, &character + 1,
                 written);

    // UTF-8 may not hold surrogates, but the converter of libstdc++ 12 lets them through.
    const bool converted = written != &character;
    if (!converted || surrogates.contains(character)) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(read - bytes.data()));
    return character;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::optional<char32_t> character = take_character(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (character && !is_control(*character)) {
            result += bytes;
        } else {
            result += escaped_bytes(bytes);
        }
    }
    return result;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    if (text.size() > longest) {
        return fmt::format("'{}...'", printable(text.substr(0, longest)));
    }
    return fmt::format("'{}'", printable(text));
}

} // namespace lair
