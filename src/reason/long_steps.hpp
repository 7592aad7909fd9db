// The long steps of a proof are the two kinds of link that take a search: counting and cases.
// Both searches have a budget. Released seeds depend on what they find within it, and so on the
// order in which they try things and on what they charge.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/clues.hpp"

#include <optional>
#include <vector>

namespace lair {

/// For a proof by counting: picks clues of which no two share a room, and which together need as
/// many hazards as `hazards` says there are. Every room outside them is then clear. There is no
/// result if the search finds no such clues.
std::optional<std::vector<Clue>> clues_taking_up(int hazards, const std::vector<Clue>& clues,
                                                 Budget& budget);

/// For a proof by cases: picks a few clues from `evidence.needs` that contradict `assumed`, so that
/// no layout satisfies them and it. The caller must know that all the needs together contradict it.
std::vector<Clue> clues_refuting(const Clue& assumed, const Evidence& evidence, Budget& budget);

} // namespace lair
