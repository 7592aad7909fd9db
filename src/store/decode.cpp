#include "lair/store/decode.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <algorithm>

namespace lair::store {
namespace {

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string characters;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const char32_t first = static_cast<unsigned char>(bytes[0]);
        const char32_t second = static_cast<unsigned char>(bytes[1]);
        const char32_t unit = big_endian ? first << 8U | second : second << 8U | first;
        // No room is written with a surrogate pair, so a stand-in will do.
        characters += unit >= 0xD800 && unit < 0xE000 ? U'\uFFFD' : unit;
    }
    return characters;
}

std::u32string from_utf8_or_latin1(std::string_view bytes) {
    std::u32string characters;
    while (!bytes.empty()) {
        const auto latin1 = static_cast<unsigned char>(bytes.front());
        characters += take_character(bytes).value_or(latin1);
    }
    return characters;
}

bool is_binary(const std::u32string& characters) {
    constexpr int stray_controls_allowed = 8;
    const auto is_control = [](char32_t c) { return c < U' ' && (c < U'\t' || c > U'\r'); };
    return characters.find(U'\0') != std::u32string::npos ||
           std::count_if(characters.begin(), characters.end(), is_control) > stray_controls_allowed;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    const std::u32string characters = big_endian || bytes.starts_with("\xFF\xFE")
                                          ? from_utf16(bytes, big_endian)
                                          : from_utf8_or_latin1(bytes);
    if (is_binary(characters)) {
        throw ParseError(0, "this is a binary file; save the cave as plain text");
    }
    std::string text;
    for (const char32_t character : characters) {
        if (character != U'\uFEFF') {
            append_utf8(text, character);
        }
    }
    return text;
}

} // namespace lair::store
