#include "store/lines.hpp"

#include <fmt/format.h>

#include <limits>

namespace lair::store {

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
    if (!at_line_end()) {
        fail("did not expect " + quote(rest_of_line_));
    }
    while (!later_lines_.empty()) {
        const std::string_view line = trim(take_line(later_lines_));
        ++line_number_;
        if (!line.empty() && !line.starts_with('#')) {
            rest_of_line_ = line;
            return true;
        }
    }
    return false;
}

std::string_view LineReader::peek() const {
    return split_once(rest_of_line_, ' ').first;
}

std::string_view LineReader::word() {
    if (at_line_end()) {
        fail("the line ends too soon");
    }
    const auto [first_word, later_words] = split_once(rest_of_line_, ' ');
    rest_of_line_ = trim(later_words);
    return first_word;
}

bool LineReader::take(std::string_view expected) {
    if (peek() != expected) {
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

LineReader& LineReader::next_line_after(std::string_view key) {
    next_line(); // If there is no next line, after() reports the missing key.
    return after(key);
}

std::string_view LineReader::rest() {
    const std::string_view taken = rest_of_line_;
    rest_of_line_ = {};
    return taken;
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

void LineReader::fail(const std::string& cause) const {
    throw ParseError(line_number_, "{}", cause);
}

} // namespace lair::store
