#include "ui/parts/legend.hpp"

#include "lair/text/wrapping.hpp"

#include <algorithm>

namespace lair::ui {

Lines legend_lines(const std::vector<picture::SignEntry>& entries, Size space) {
    int widest_sign = 0;
    for (const picture::SignEntry& entry : entries) {
        widest_sign = std::max(widest_sign, text::width_of(entry.sign.text));
    }
    Lines lines;
    for (const picture::SignEntry& entry : entries) {
        // Each sign stands in the middle of the column, as it does in its room.
        const int margin = (widest_sign - text::width_of(entry.sign.text)) / 2;
        Lines paragraph;
        add_hanging(paragraph, entry.sign, {entry.meaning, faint}, widest_sign + 1 - margin,
                    space.width - margin);
        if (height_of(lines) + height_of(paragraph) > space.height) {
            break;
        }
        for (Line& line : paragraph) {
            line.insert(line.begin(), spaces(margin));
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace lair::ui
