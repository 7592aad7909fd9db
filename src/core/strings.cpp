#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <locale>
#include <system_error>

namespace lair {
namespace {

template <typename Unit>
const auto& utf8_converter() {
    return std::use_facet<std::codecvt<Unit, char8_t, std::mbstate_t>>(std::locale::classic());
}

bool is_control(char32_t character) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> controls{{{0, 0x1F},
                                                                     {0x7F, 0x9F},
                                                                     {0x61C, 0x61C},
                                                                     {0x200E, 0x200F},
                                                                     {0x2028, 0x202E},
                                                                     {0x2066, 0x2069},
                                                                     {0xFEFF, 0xFEFF}}};
    return std::ranges::any_of(controls, [&](const auto& range) {
        return character >= range.first && character <= range.second;
    });
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(text, result.begin(), [](char letter) { return lower(letter); });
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
    const std::string_view front = text.substr(0, 4);
    const std::u8string bytes(front.begin(), front.end());
    std::mbstate_t state{};
    char32_t character = 0;
    const char8_t* read = nullptr;
    char32_t* written = nullptr;
    utf8_converter<char32_t>().in(state, bytes.data(), bytes.data() + bytes.size(), read,
                                  &character, &character + 1, written);
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF; // libstdc++ 12 takes these
    const bool valid = written != &character && !surrogate;
    text.remove_prefix(valid ? static_cast<std::size_t>(read - bytes.data()) : 1);
    return valid ? std::optional(character) : std::nullopt;
}

template <typename Unit>
std::optional<std::string> to_utf8(const std::basic_string<Unit>& text) {
    std::u8string bytes(4 * text.size(), 0);
    std::mbstate_t state{};
    const Unit* const end = text.data() + text.size();
    const Unit* read = nullptr;
    char8_t* written = nullptr;
    utf8_converter<Unit>().out(state, text.data(), end, read, bytes.data(),
                               bytes.data() + bytes.size(), written);
    return read == end ? std::optional(std::string(bytes.data(), written)) : std::nullopt;
}

template std::optional<std::string> to_utf8(const std::u16string&);
template std::optional<std::string> to_utf8(const std::u32string&);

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
