// Rounds the picture to xterm's palette of 256 colours, for terminals without 24-bit colour.
#pragma once

#include "lair/picture/canvas.hpp"

namespace lair::term {

/// The colour at an index from 16 to 255. The user's theme sets those below 16, so they are
/// unknown, and the picture never uses them.
picture::Rgb palette_color(int index);

/// The index of the colour that best stands for `color`. The palette has no dark colours but greys,
/// so plain nearness would turn the whole cave grey. Instead, matching the hue counts for more than
/// matching the brightness, and only what is nearly grey or nearly black becomes grey.
int nearest_in_palette(picture::Rgb color);

/// The two colours of a cell, by the terminal's numbers for them.
struct ColorPair {
    int foreground;
    int background;
};

/// The palette's colours for a cell of the full look, in which the map is painted in pixels. Where
/// rounding would leave text with less than picture::least_contrast, the colours are changed until
/// it has that.
ColorPair rounded(const picture::Cell& cell);

} // namespace lair::term
