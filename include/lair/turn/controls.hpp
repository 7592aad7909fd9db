// How the player gives each command, in words that lessons and tips put into their sentences. The
// screen and speech each have their own.
#pragma once

#include <string>

namespace lair::turn {

/// Each member is a clause that can follow "To walk, ", "To explore, " and so on.
struct Controls {
    std::string walk;      ///< For example, "press an arrow key".
    std::string explore;   ///< For example, "press Tab".
    std::string mark;      ///< For example, "right-click it".
    std::string shoot;     ///< For example, "press s and then an arrow key".
    std::string hint;      ///< For example, "press i".
    std::string descend{}; ///< For example, "type descend".
    std::string chord{};   ///< For example, "type clear". See Chord in wish.hpp.
    std::string stone{};   ///< For example, "type throw and the room".
    std::string aim{};     ///< At a Wumpus that the map shows. For example, "click it".

    // How to study one clue: the screen pins it, and speech tells it. These two may hold {room}.
    std::string study{};      ///< For example, "type warnings {room}".
    std::string study_next{}; ///< The same, for a player who has just studied another clue.
};

} // namespace lair::turn
