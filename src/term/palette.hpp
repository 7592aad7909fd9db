// Rounds the picture to xterm's 256 colours.
#pragma once

#include "lair/picture/canvas.hpp"

namespace lair::term {

/// Colour 16 or one above it. The user's theme sets those below.
picture::Rgb palette_color(int index);

/// The palette has no dark colours but greys. So a colour keeps its hue before its brightness,
/// and only what is nearly grey or nearly black becomes grey.
int nearest_in_palette(picture::Rgb color);

struct ColorPair {
    int foreground;
    int background;
};

/// For a cell of the full look. Text keeps the least contrast.
ColorPair rounded(const picture::Cell& cell);

} // namespace lair::term
