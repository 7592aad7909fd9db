#include "ui/parts/legend.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::LegendEntry;
using Legend = std::span<const LegendEntry>;

enum class Spacing { Airy, Tight };

/// Gives each symbol a paragraph with its whole meaning.
Lines explained_entries(Legend entries, int width, Spacing spacing) {
    int indent = 0;
    for (const LegendEntry& entry : entries) {
        indent = std::max(indent, text::width_of(entry.symbol.text) + 1);
    }
    Lines lines;
    for (const LegendEntry& entry : entries) {
        add_hanging(lines, entry.symbol, {entry.meaning, faint}, indent, width);
        if (spacing == Spacing::Airy) {
            lines.push_back(blank_line());
        }
    }
    return lines;
}

/// Gives each symbol one word, and puts as many of them on a line as fit.
Lines brief_entries(Legend entries, int width) {
    constexpr std::string_view gap = "  ";
    Lines lines;
    for (const LegendEntry& entry : entries) {
        const Line item{entry.symbol, {fmt::format(" {}{}", entry.brief, gap), faint}};
        const int columns_needed = width_of(item) - text::width_of(gap);
        if (lines.empty() || width_of(lines.back()) + columns_needed > width) {
            lines.push_back(blank_line());
        }
        lines.back().insert(lines.back().end(), item.begin(), item.end());
    }
    return lines;
}

/// Explains the first `explained` entries, and gives the others in brief.
Lines legend_lines(Legend legend, std::size_t explained, int width, Spacing spacing) {
    Lines lines = explained_entries(legend.first(explained), width, spacing);
    const Lines brief = brief_entries(legend.subspan(explained), width);
    lines.insert(lines.end(), brief.begin(), brief.end());
    return lines;
}

} // namespace

Lines fitted_legend(Legend legend, Size space) {
    // The obvious symbols come last in a legend, and never get more than a word.
    const Legend needed(legend.begin(), std::ranges::find_if(legend, &LegendEntry::obvious));

    // 1. Try the whole legend, first with blank lines and then without.
    for (const Spacing spacing : {Spacing::Airy, Spacing::Tight}) {
        Lines lines = legend_lines(legend, needed.size(), space.width, spacing);
        if (height_of(lines) <= space.height) {
            return lines;
        }
    }
    // 2. Leave out the obvious symbols, and explain fewer and fewer of the others.
    for (std::size_t explained = needed.size(); explained > 0; --explained) {
        Lines lines = legend_lines(needed, explained, space.width, Spacing::Tight);
        if (height_of(lines) <= space.height) {
            return lines;
        }
    }
    return brief_entries(needed, space.width);
}

} // namespace lair::ui
