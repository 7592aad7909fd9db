// Parts of a screen are placed by cutting them off a rectangle, and filled with lines of text.
#pragma once

#include "lair/picture/canvas.hpp"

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

/// Each takes a strip off `area`, or as much of one as is left, and returns it.
Rect cut_top(Rect& area, int rows);
Rect cut_bottom(Rect& area, int rows);
Rect cut_left(Rect& area, int columns);
Rect cut_right(Rect& area, int columns);

/// The middle of `area`, at most so wide.
Rect narrowed(Rect area, int columns);

using Lines = std::vector<Line>;

int height_of(const Lines& lines);

/// The text with spaces after it, up to `width` columns.
std::string padded(std::string_view text, int width);

/// Adds a paragraph, broken into lines of at most `width` columns.
void add_wrapped(Lines& lines, const Span& paragraph, int width);
Lines wrapped(const std::vector<Span>& paragraphs, int width);
/// The same, indented, with a term before its first line. An empty paragraph is a blank line.
void add_hanging(Lines& lines, Span term, const Span& paragraph, int indent, int width);

enum class Align { Left, Centre };

/// Writes the lines that fit, and cuts their rows off the top of `area`.
void write_lines(Canvas& canvas, Rect& area, const Lines& lines, Align align = Align::Left);

/// A raised panel with a frame. Returns the space within it.
Rect draw_card(Canvas& canvas, Rect outer, Pen pen);

} // namespace lair::ui
