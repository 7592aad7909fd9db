// Hands a canvas to curses, which works out what to send. Curses must have been started.
#pragma once

#include "lair/picture/canvas.hpp"

#define NCURSES_NOMACROS // it has some named move, erase and clear
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace lair::term {

/// Returns how many colours the terminal shows. The palette is never changed.
int start_colors();

/// The canvas's look must be one that the terminal can show.
void draw(const picture::Canvas& canvas);

} // namespace lair::term
