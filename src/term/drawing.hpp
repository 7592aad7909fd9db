// Hands a canvas to curses, which works out what to send. Curses must have been started.
#pragma once

#include "lair/picture/canvas.hpp"

#define NCURSES_NOMACROS // Its macros move, erase and clear would clash with C++ names.
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace lair::term {

/// Turns colour on, and returns how many colours the terminal shows, which may be none. The
/// terminal's palette is never changed.
int start_colors();

/// Shows the canvas, whose look must be one that the terminal can show.
void draw(const picture::Canvas& canvas);

} // namespace lair::term
