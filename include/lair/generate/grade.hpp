// Whether a cave can be won without a guess, and how many insights that takes.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/reason/clues.hpp"

namespace lair {

/// How far a player gets who never guesses.
struct Grading {
    bool fair = false;
    int insights = 0; ///< those that led on; the grade, if the cave is fair
    Knowledge known;  ///< at the win, or where the player is stuck
    Evidence evidence;
};

Grading grade(const Rules& rules, const Layout& layout);

} // namespace lair
