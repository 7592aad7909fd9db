// Finds out what kind of terminal Lair runs on, from the environment and from the terminal's
// description in the terminfo database, and starts curses with the best description.
#pragma once

#include "lair/term/key_decoder.hpp"

#include <string>

struct screen; // ncurses' SCREEN

namespace lair::term {

/// Starts curses on the standard streams. Throws Unsuitable, with the terminal untouched, if the
/// terminal has no description or cannot move its cursor.
screen* start_curses();

/// A string from the terminal's description, by its short name, or an empty one if the description
/// lacks it. Curses must have been started.
std::string capability(const char* name);

/// What this terminal means by an escape byte in front of a key.
EscapePrefix escape_prefix_in_use();

/// Whether the locale is UTF-8 and the terminal has Lair's glyphs. The locale must have been set.
bool can_show_unicode();

} // namespace lair::term
