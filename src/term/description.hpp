// Finds out what kind of terminal Lair runs on, from the environment and from the terminal's
// description in the terminfo database, and starts curses with that description.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/ui/display.hpp"

#include <string>

struct screen; // ncurses' SCREEN

namespace lair::term {

/// The name of the description to use: TERM, or else one that can stand in for it. Throws
/// Unsuitable if there is none, or if the terminal cannot move its cursor.
std::string choose_description(ColorDepth depth);

/// Starts curses on the standard streams. Where the terminal has more colours than its description
/// says, or the player wants another depth, the way to send a colour is replaced, and nothing else.
screen* start_curses(const std::string& description, ColorDepth depth);

/// A string from the terminal's description, by its standard short name, or an empty one if the
/// description lacks it. Curses must have been started.
std::string capability(const char* name);

/// What this terminal means by an escape byte in front of a key.
EscapePrefix escape_prefix_in_use();

/// Whether the locale is UTF-8 and the terminal has Lair's glyphs. The locale must have been set.
ui::Glyphs glyphs_in_use();

} // namespace lair::term
