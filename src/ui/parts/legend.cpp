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
        const auto rows_before = lines.size();
        add_hanging(lines, entry.sign, {entry.meaning, faint}, widest_sign + 1, space.width);
        if (height_of(lines) > space.height) {
            lines.resize(rows_before);
            break;
        }
    }
    return lines;
}

} // namespace lair::ui
