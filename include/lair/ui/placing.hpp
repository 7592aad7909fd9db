// Parts of a screen are placed by cutting them off a rectangle, and filled with lines of text.
#pragma once

#include "lair/picture/canvas.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::ui {

using picture::badge;
using picture::bold;
using picture::Canvas;
using picture::faint;
using picture::Ink;
using picture::Line;
using picture::Pen;
using picture::plain;
using picture::Point;
using picture::Rect;
using picture::Span;

inline constexpr Size least_window{60, 20};
inline constexpr Size usual_window{80, 24};

/// Each of these takes a strip off one side of `area`, which shrinks, and returns the strip. If
/// `area` is too small, the strip is all that was left.
Rect cut_top(Rect& area, int rows);
Rect cut_bottom(Rect& area, int rows);
Rect cut_left(Rect& area, int columns);
Rect cut_right(Rect& area, int columns);

/// The middle of `area`, at most `columns` wide.
Rect narrowed(Rect area, int columns);

/// The blank rows to leave between the parts of `area`: one, or none in the shortest windows.
int gap_in(Rect area);

/// The width that suits a picture of so many rows. A cell is much taller than it is wide.
constexpr int picture_width_for(int rows) {
    constexpr int columns_per_row = 3;
    return columns_per_row * rows;
}

using Lines = std::vector<Line>;

/// A line that is all in one pen.
Line line_of(std::string text, Pen pen);
Line blank_line();

int height_of(const Lines& lines);
/// The width of the longest line.
int widest_of(const Lines& lines);

/// The text with spaces after it, up to `width` columns.
std::string padded(std::string_view text, int width);
Span spaces(int columns);

/// A label as a list shows it: after a "▸" if it is selected, and otherwise after spaces.
std::string with_pointer(std::string_view label, bool selected);

/// Adds a paragraph, broken into lines of at most `width` columns. An empty one adds no line.
void add_wrapped(Lines& lines, const Span& paragraph, int width);
Lines wrapped(const std::vector<Span>& paragraphs, int width);
/// The same in lines of about equal length, so that centred text leaves no word alone on a line.
Lines evenly_wrapped(const std::vector<Span>& paragraphs, int width);
/// Adds an indented paragraph, with a term in the margin of its first line, as in a glossary.
/// An empty paragraph still takes one line.
void add_hanging(Lines& lines, const Span& term, const Span& paragraph, int indent, int width);

enum class Align { Left, Centre };

/// Writes the lines that fit, and cuts their rows off the top of `area`.
void write_lines(Canvas& canvas, Rect& area, const Lines& lines, Align align = Align::Left);
/// Writes the lines in the middle of the last rows of `area`, and cuts those rows off.
void write_at_foot(Canvas& canvas, Rect& area, const Lines& lines);

/// Draws a raised panel with a frame, and returns the space within it.
Rect draw_card(Canvas& canvas, Rect outer, Pen pen);

} // namespace lair::ui
