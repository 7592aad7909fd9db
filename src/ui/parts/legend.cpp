#include "ui/parts/legend.hpp"

#include "lair/text/wrapping.hpp"

#include <algorithm>
#include <span>

namespace lair::ui {
namespace {

/// Sets the signs in a column, each in the middle as it is in its room, with their meanings beside.
Lines column_of_signs(std::span<const picture::SignEntry> entries, int width) {
    int widest_sign = 0;
    for (const picture::SignEntry& entry : entries) {
        widest_sign = std::max(widest_sign, text::width_of(entry.sign.text));
    }
    Lines lines;
    for (const picture::SignEntry& entry : entries) {
        const int margin = (widest_sign - text::width_of(entry.sign.text)) / 2;
        const int indent = widest_sign + 1 - margin;
        Lines paragraph;
        add_hanging(paragraph, entry.sign, {entry.meaning, faint}, indent, width - margin);
        for (Line& line : paragraph) {
            line.insert(line.begin(), spaces(margin));
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace

Lines legend_lines(const std::vector<picture::SignEntry>& entries, Size space) {
    // Leaving out a wide sign gives the others more columns, so each length is set afresh.
    for (std::size_t count = entries.size(); count > 0; --count) {
        Lines lines = column_of_signs(std::span(entries).first(count), space.width);
        if (height_of(lines) <= space.height) {
            return lines;
        }
    }
    return {};
}

} // namespace lair::ui
