// The numbers of xterm's 256 colours, for terminals without 24-bit colour.
#pragma once

#include "lair/picture/color.hpp"

namespace lair::term {

/// The colour at an index from 16 to 255. The user's theme sets those below 16, so they are
/// unknown, and the picture never uses them.
picture::Rgb palette_color(int index);

/// The index of the nearest colour. The picture chooses its colours from this palette, so all are
/// found exactly, except for some pixels of sprites.
int nearest_in_palette(picture::Rgb color);

} // namespace lair::term
