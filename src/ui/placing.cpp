#include "lair/ui/placing.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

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
    const int height = std::clamp(rows, 0, area.height);
    area.height -= height;
    return {area.x, area.y + area.height, area.width, height};
}

Rect cut_left(Rect& area, int columns) {
    const Rect strip{area.x, area.y, std::clamp(columns, 0, area.width), area.height};
    area.x += strip.width;
    area.width -= strip.width;
    return strip;
}

Rect cut_right(Rect& area, int columns) {
    const int width = std::clamp(columns, 0, area.width);
    area.width -= width;
    return {area.x + area.width, area.y, width, area.height};
}

Rect narrowed(Rect area, int columns) {
    return picture::centred({columns, area.height}, area);
}

int gap_in(Rect area) {
    return area.height > least_window.height ? 1 : 0;
}

Line line_of(std::string text, Pen pen) {
    return {Span{std::move(text), pen}};
}

Line blank_line() {
    return {};
}

int height_of(const Lines& lines) {
    return static_cast<int>(lines.size());
}

int widest_of(const Lines& lines) {
    int widest = 0;
    for (const Line& line : lines) {
        widest = std::max(widest, width_of(line));
    }
    return widest;
}

std::string padded(std::string_view text, int width) {
    const int missing = std::max(0, width - text::width_of(text));
    return std::string(text).append(static_cast<std::size_t>(missing), ' ');
}

Span spaces(int columns) {
    return {padded("", columns), plain()};
}

std::string with_pointer(std::string_view label, bool selected) {
    const std::string margin = selected ? "▸ " : "  ";
    return margin + std::string(label);
}

void add_wrapped(Lines& lines, const Span& paragraph, int width) {
    for (const std::string_view part : text::wrap(paragraph.text, width)) {
        lines.push_back(line_of(std::string(part), paragraph.pen));
    }
}

Lines wrapped(const std::vector<Span>& paragraphs, int width) {
    Lines lines;
    for (const Span& paragraph : paragraphs) {
        add_wrapped(lines, paragraph, width);
    }
    return lines;
}

Lines evenly_wrapped(const std::vector<Span>& paragraphs, int width) {
    Lines lines;
    for (const Span& paragraph : paragraphs) {
        // Narrow the paragraph for as long as that adds no line.
        const std::size_t rows = text::wrap(paragraph.text, width).size();
        int even_width = width;
        while (rows > 1 && even_width > 1 &&
               text::wrap(paragraph.text, even_width - 1).size() == rows) {
            --even_width;
        }
        add_wrapped(lines, paragraph, even_width);
    }
    return lines;
}

void add_hanging(Lines& lines, const Span& term, const Span& paragraph, int indent, int width) {
    Lines body = wrapped({paragraph}, width - indent);
    if (body.empty()) {
        body.push_back(blank_line());
    }
    Line margin{term, spaces(indent - text::width_of(term.text))};
    for (Line& line : body) {
        line.insert(line.begin(), margin.begin(), margin.end());
        lines.push_back(line);
        margin = {spaces(indent)}; // Only the first line has the term.
    }
}

void write_lines(Canvas& canvas, Rect& area, const Lines& lines, Align align) {
    for (const Line& line : lines) {
        if (area.height == 0) {
            return;
        }
        Rect row = cut_top(area, 1);
        if (align == Align::Centre) {
            row = narrowed(row, width_of(line));
        }
        Point at = row.corner();
        for (const Span& span : line) {
            at = canvas.write(at, span.text, span.pen);
        }
    }
}

void write_at_foot(Canvas& canvas, Rect& area, const Lines& lines) {
    Rect foot = cut_bottom(area, height_of(lines));
    write_lines(canvas, foot, lines, Align::Centre);
}

Rect draw_card(Canvas& canvas, Rect outer, Pen pen) {
    constexpr int frame_width = 1;
    constexpr int side_margin = 1;
    canvas.clear(outer, picture::Surface::Raised);
    canvas.frame(outer, pen);
    return inset(outer, frame_width + side_margin, frame_width);
}

} // namespace lair::ui
