#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace lair {
namespace {

bool is_control(char32_t character) {
    constexpr std::array<std::pair<char32_t, char32_t>, 6> controls{{{0, 0x1F},
                                                                     {0x7F, 0x9F},
                                                                     {0x61C, 0x61C},
                                                                     {0x200E, 0x200F},
                                                                     {0x2028, 0x202E},
                                                                     {0x2066, 0x2069}}};
    return std::ranges::any_of(controls, [&](const auto& range) {
        return character >= range.first && character <= range.second;
    });
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = lower(letter);
    }
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(spaces)));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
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
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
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
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    // The leading one bits give the length of a sequence.
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length - 1 > text.size()) {
        return std::nullopt;
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char next : text.substr(0, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        character = character << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < least_for_length.at(length) || character > 0x10FFFF || surrogate) {
        return std::nullopt;
    }
    text.remove_prefix(length - 1);
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned trailing = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xFF80U >> trailing | character >> 6 * trailing);
    while (trailing-- > 0) {
        text += static_cast<char>(0x80U | (character >> 6 * trailing & 0x3FU));
    }
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const bool control = is_control(take_character(text).value_or(0));
        for (const char byte : before.substr(0, before.size() - text.size())) {
            if (control) {
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            } else {
                result += byte;
            }
        }
    }
    return result;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    return '\'' + printable(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

} // namespace lair
