// ncurses, with wide characters, and without its macros named move, erase and clear.
#pragma once

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
