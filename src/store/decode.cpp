#include "store/lines.hpp"

#include "lair/store/files.hpp"

#include <iconv.h>

namespace lair::store {
namespace {

std::string from_utf16(std::string bytes) {
    std::string text(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t unused = text.size();
    iconv_t converter = ::iconv_open("UTF-8", "UTF-16");
    // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how iconv_open fails
    if (converter != reinterpret_cast<iconv_t>(-1)) {
        ::iconv(converter, &in, &unread, &out, &unused);
        ::iconv_close(converter);
    }
    // One odd byte at the end is a line end or an end mark that another program added.
    if (unread > 1) {
        throw ParseError(0, "cannot read this UTF-16; save the file as plain text");
    }
    text.resize(text.size() - unused);
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(std::string(bytes));
    }
    constexpr std::string_view utf8_mark = "\uFEFF";
    return std::string(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

} // namespace lair::store
