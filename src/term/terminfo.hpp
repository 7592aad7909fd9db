// Reads a terminal's entry in the terminfo database, and starts curses with a changed copy of it.
//
// Curses sends only the colours that the entry describes, and has no call that changes an entry.
// But ncurses takes a whole compiled entry from the variable TERMINFO, as "hex:" and its bytes.
// The manual page ncurses(3) describes the variable, and term(5) the bytes.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

struct screen; // ncurses' SCREEN

namespace lair::term {

/// The capabilities that a terminal has, by their short names. Of those that are not standard, it
/// holds only the two flags that announce 24-bit colour, "RGB" and "Tc".
struct TerminfoEntry {
    std::string type;
    std::set<std::string, std::less<>> flags{};
    std::map<std::string, int, std::less<>> numbers{};
    std::map<std::string, std::string, std::less<>> strings{};
};

/// The entry for a type of terminal, if the database has one. Curses must not be running.
std::optional<TerminfoEntry> look_up(const std::string& type);

/// Starts curses on the standard streams, as if the database held this entry. Returns null if
/// curses cannot start.
screen* start_curses_with(const TerminfoEntry& entry);

} // namespace lair::term
