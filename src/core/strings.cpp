#include "lair/core/strings.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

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
    if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
        text.remove_prefix(1);
        return byte;
    }
    static iconv_t decoder = ::iconv_open("UCS-4BE", "UTF-8");
    std::string bytes(text.substr(0, 4));
    std::uint32_t character = 0;
    char* in = bytes.data();
    auto* out = reinterpret_cast<char*>(&character);
    std::size_t unread = bytes.size();
    std::size_t unwritten = sizeof character;
    ::iconv(decoder, &in, &unread, &out, &unwritten);
    constexpr char32_t last_in_unicode = 0x10FFFF; // UCS-4 goes further
    const bool valid = unwritten == 0 && ntohl(character) <= last_in_unicode;
    text.remove_prefix(valid ? bytes.size() - unread : 1);
    return valid ? std::optional<char32_t>(ntohl(character)) : std::nullopt;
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

std::string last_error() {
    return lower(std::generic_category().message(errno));
}

} // namespace lair
