#include "lair/ui/placing.hpp"

#include "lair/text/english.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {

Rect cut_top(Rect& area, int rows) {
    const Rect strip{area.x, area.y, area.width, std::clamp(rows, 0, area.height)};
    area.y += strip.height;
    area.height -= strip.height;
    return strip;
}

Rect cut_bottom(Rect& area, int rows) {
    const Rect rest = cut_top(area, area.height - rows);
    return std::exchange(area, rest);
}

Rect cut_left(Rect& area, int columns) {
    const Rect strip{area.x, area.y, std::clamp(columns, 0, area.width), area.height};
    area.x += strip.width;
    area.width -= strip.width;
    return strip;
}

Rect cut_right(Rect& area, int columns) {
    const Rect rest = cut_left(area, area.width - columns);
    return std::exchange(area, rest);
}

Rect narrowed(Rect area, int columns) {
    return picture::centred({columns, area.height}, area);
}

int height_of(const Lines& lines) {
    return static_cast<int>(lines.size());
}

std::string padded(std::string_view text, int width) {
    const int spaces = std::max(0, width - text::width_of(text));
    return std::string(text).append(static_cast<std::size_t>(spaces), ' ');
}

void add_wrapped(Lines& lines, const Span& paragraph, int width) {
    for (const std::string_view part : text::wrap(paragraph.text, width)) {
        lines.push_back({{std::string(part), paragraph.pen}});
    }
}

Lines wrapped(const std::vector<Span>& paragraphs, int width) {
    Lines lines;
    for (const Span& paragraph : paragraphs) {
        add_wrapped(lines, paragraph, width);
    }
    return lines;
}

void add_hanging(Lines& lines, Span term, const Span& paragraph, int indent, int width) {
    Lines part = wrapped({paragraph}, width - indent);
    part.resize(std::max<std::size_t>(part.size(), 1));
    for (Line& line : part) {
        const Span gap{padded("", indent - text::width_of(term.text)), plain()};
        line.insert(line.begin(), {std::exchange(term, {}), gap});
        lines.push_back(line);
    }
}

void write_lines(Canvas& canvas, Rect& area, const Lines& lines, Align align) {
    for (const Line& line : lines) {
        if (area.height == 0) {
            return;
        }
        const Rect row = cut_top(area, 1);
        Point at = (align == Align::Centre ? narrowed(row, width_of(line)) : row).corner();
        for (const Span& span : line) {
            at = canvas.write(at, span.text, span.pen);
        }
    }
}

Rect draw_card(Canvas& canvas, Rect outer, Pen pen) {
    canvas.clear(outer, picture::Surface::Raised);
    canvas.frame(outer, pen);
    return inset(outer, 2, 1);
}

} // namespace lair::ui
