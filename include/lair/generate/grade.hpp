// Whether a cave can be won without a guess, and how many insights that takes.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/engine/cave.hpp"

namespace lair {

/// How far a player gets who never guesses.
struct Grading {
    bool fair = false;
    int hard_steps = 0; ///< those that led on; the grade, if the cave is fair
    Knowledge known;    ///< at the win, or where the player is stuck
};

Grading grade(const Rules& rules, const Layout& layout);

} // namespace lair
