// Hands a canvas to curses, which works out what to send. Curses must have been started.
#pragma once

#include "lair/picture/canvas.hpp"

namespace lair::term {

/// Returns how many of xterm's colours the terminal shows. The palette is never changed.
int start_colors();

/// `colors` is what start_colors() returned.
void draw(const picture::Canvas& canvas, int colors);

} // namespace lair::term
