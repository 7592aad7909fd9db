#include "store/lines.hpp"

#include <fmt/format.h>

#include <limits>

namespace lair::store {

std::string decode_text(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (!big_endian && !bytes.starts_with("\xFF\xFE")) {
        constexpr std::string_view utf8_mark = "\uFEFF";
        return std::string(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
    }
    std::u16string units;
    // One odd byte at the end is a line end or an end mark that another program added.
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        units += static_cast<char16_t>(big_endian ? 256 * first + second : 256 * second + first);
    }
    try {
        return Path(units).string();
    } catch (const std::runtime_error&) {
        throw ParseError(0, "cannot read this UTF-16; save the file as plain text");
    }
}

std::string first_line(std::string_view kind) {
    return fmt::format("lair {} {}\n", kind, newest_version);
}

std::string_view yes_or_no(bool answer) {
    return answer ? "yes" : "no";
}

LineReader::LineReader(std::string_view text, std::string_view kind) : later_lines_(text) {
    if (!next_line()) {
        fail("the file is empty");
    }
    if (!take("lair") || !take(kind)) {
        fail(fmt::format("not a Lair {} file", kind));
    }
    const int version = number(1, std::numeric_limits<int>::max());
    if (version > newest_version) {
        fail(fmt::format("format version {} is newer than this Lair reads; upgrade Lair", version));
    }
}

bool LineReader::next_line() {
    if (!rest_.empty()) {
        fail("did not expect " + quote(rest_));
    }
    while (rest_.empty() && !later_lines_.empty()) {
        const std::string_view line = trim(take_line(later_lines_));
        rest_ = line.starts_with('#') ? std::string_view() : line;
        ++number_;
    }
    return !rest_.empty();
}

std::string_view LineReader::word() {
    if (rest_.empty()) {
        fail("the line ends too soon");
    }
    const auto [first, later] = split_once(rest_, ' ');
    rest_ = trim(later);
    return first;
}

bool LineReader::take(std::string_view expected) {
    if (split_once(rest_, ' ').first != expected) {
        return false;
    }
    word();
    return true;
}

LineReader& LineReader::after(std::string_view expected) {
    if (!take(expected)) {
        fail(fmt::format("expected '{}'", expected));
    }
    return *this;
}

int LineReader::number(int least, int most) {
    const int found = value(parse_number<int>);
    if (found < least || found > most) {
        fail(fmt::format("{} is not from {} to {}", found, least, most));
    }
    return found;
}

bool LineReader::yes() {
    const std::string_view answer = word();
    if (answer != "yes" && answer != "no") {
        fail("expected 'yes' or 'no', not " + quote(answer));
    }
    return answer == "yes";
}

} // namespace lair::store
