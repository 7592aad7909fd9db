// The two kinds of link that take a search: counting, and cases.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/proof.hpp"

namespace lair {

/// Clues that share no room and need `hazards` between them, if the search finds such.
std::optional<std::vector<Clue>> taking_up(int hazards, const std::vector<Clue>& clues,
                                           Budget& budget);

/// As few of the needs as the budget finds that leave no layout in which `assumed` holds. All of
/// them together must leave none.
std::vector<Clue> refuting(const Clue& assumed, const Evidence& evidence, Budget& budget);

} // namespace lair
