#include "lair/text/wrapping.hpp"

#include "lair/core/strings.hpp"

#include <algorithm>
#include <cstddef>

namespace lair::text {
namespace {

/// How many bytes the first `count` characters take, or the whole text if it is shorter.
std::size_t bytes_in_first(int count, std::string_view text) {
    std::string_view rest = text;
    for (int taken = 0; taken < count && !rest.empty(); ++taken) {
        take_character(rest);
    }
    return text.size() - rest.size();
}

/// As many whole words from the start of the paragraph as fit the width. A word that is longer than
/// a line, such as a path, is cut where the line ends.
std::string_view first_line_of(std::string_view paragraph, int width) {
    const std::size_t bytes_that_fit = bytes_in_first(width, paragraph);
    if (bytes_that_fit == paragraph.size()) {
        return paragraph;
    }
    const std::size_t last_space = paragraph.rfind(' ', bytes_that_fit);
    if (last_space == std::string_view::npos || last_space == 0) {
        return paragraph.substr(0, bytes_that_fit);
    }
    return paragraph.substr(0, last_space);
}

} // namespace

int width_of(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        take_character(text);
        ++width;
    }
    return width;
}

std::vector<std::string_view> wrap(std::string_view text, int width) {
    // A line must take at least one character, or the text would never be used up.
    const int line_width = std::max(width, 1);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view paragraph = take_line(text);
        // An empty paragraph still gives one line, which is blank.
        do {
            const std::string_view line = first_line_of(paragraph, line_width);
            lines.push_back(line);
            paragraph = trim(paragraph.substr(line.size()));
        } while (!paragraph.empty());
    }
    return lines;
}

} // namespace lair::text
