#include "lair/store/lines.hpp"

#include <fmt/core.h>

namespace lair::store {

std::string Format::first_line() const {
    return fmt::format("lair {} {}\n", kind, version);
}

LineReader::LineReader(std::string_view text, Format format) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    later_lines_ = text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    if (!next_line()) {
        fail("the file is empty");
    }
    if (!take("lair") || !take(format.kind)) {
        fail(fmt::format("not a Lair {} file", format.kind));
    }
    const int version = number(1, std::numeric_limits<int>::max());
    if (version > format.version) {
        fail(fmt::format("format version {} is newer than this Lair reads; upgrade Lair", version));
    }
}

bool LineReader::next_line() {
    if (!rest_.empty()) {
        fail("did not expect " + quote(rest_));
    }
    while (rest_.empty() && !later_lines_.empty()) {
        rest_ = trim(take_line(later_lines_));
        ++number_;
    }
    return !rest_.empty();
}

std::string_view LineReader::word() {
    if (rest_.empty()) {
        fail("the line ends too soon");
    }
    const auto [first, after] = split_once(rest_, ' ');
    rest_ = trim(after);
    return first;
}

bool LineReader::take(std::string_view expected) {
    if (split_once(rest_, ' ').first != expected) {
        return false;
    }
    word();
    return true;
}

int LineReader::number(int least, int most) {
    const int found = value(parse_number<int>);
    if (found < least || found > most) {
        fail(fmt::format("{} is not from {} to {}", found, least, most));
    }
    return found;
}

} // namespace lair::store
