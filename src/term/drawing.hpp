// Hands a canvas to curses, which works out what to send. Curses must have been started.
#pragma once

#include "lair/picture/canvas.hpp"

#define NCURSES_NOMACROS // it has some named move, erase and clear
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace lair::term {

/// Returns how many of xterm's colours the terminal shows. The palette is never changed.
int start_colors();

/// `colors` is what start_colors() returned.
void draw(const picture::Canvas& canvas, int colors);

} // namespace lair::term
