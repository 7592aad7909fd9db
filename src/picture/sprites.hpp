// Reads the pictures in assets/art. A file is paragraphs with a blank line between them:
//
//     g=34 t=231      the palette: a letter for each of xterm's colours that it uses
//
//     .ggg.           its forms, from small to large, a letter for a pixel; '.' is clear
//     gtgtg
//
//     plain           if it is drawn in the plain look too, this word and then its characters
//     (o o)
#pragma once

#include "lair/picture/art.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

/// Draws the largest form that fits, in the middle of `space`. Returns where, if any form fits.
std::optional<Rect> stamp(Pixels& pixels, Rect space, Sprite sprite);

/// The same in the plain look, where `space` is in cells. Returns whether it fits.
bool stamp_plain(Canvas& canvas, Rect space, Sprite sprite);

} // namespace lair::picture
