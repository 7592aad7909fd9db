#include "store/decode.hpp"

#include "lair/store/files.hpp"

#include <bit>
#include <filesystem>
#include <stdexcept>

namespace lair::store {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view big_endian_mark = "\xFE\xFF";
constexpr std::string_view little_endian_mark = "\xFF\xFE";

char16_t unit_of(char high_byte, char low_byte) {
    constexpr int byte_values = 256;
    return static_cast<char16_t>(static_cast<unsigned char>(high_byte) * byte_values +
                                 static_cast<unsigned char>(low_byte));
}

std::string decode_utf16(std::string_view bytes, std::endian order) {
    // An odd byte at the end is dropped. It is a line end or an end mark that a program added.
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        if (order == std::endian::big) {
            units += unit_of(bytes[i], bytes[i + 1]);
        } else {
            units += unit_of(bytes[i + 1], bytes[i]);
        }
    }
    // No file is meant here: a path is the standard library's way to convert UTF-16 to UTF-8.
    try {
        return std::filesystem::path(units).string();
    } catch (const std::runtime_error&) {
        throw ParseError(0, "cannot read this UTF-16; save the file as plain text");
    }
}

} // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with(big_endian_mark)) {
        return decode_utf16(bytes.substr(big_endian_mark.size()), std::endian::big);
    }
    if (bytes.starts_with(little_endian_mark)) {
        return decode_utf16(bytes.substr(little_endian_mark.size()), std::endian::little);
    }
    if (bytes.starts_with(utf8_mark)) {
        bytes.remove_prefix(utf8_mark.size());
    }
    return std::string(bytes);
}

} // namespace lair::store
