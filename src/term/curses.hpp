// ncurses, with wide characters, and without its macros named move, erase and clear.
#pragma once

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

#include <string_view>

namespace lair::term {

/// A string from the terminal's description, by its short name. Empty if there is none.
inline std::string_view capability(const char* name) {
    const char* value = tigetstr(name);
    return value == nullptr ? "" : value;
}

} // namespace lair::term
