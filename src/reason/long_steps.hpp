// The long steps of a proof are the two kinds of link that take a search: counting and cases.
// Both searches have a budget. Released seeds depend on what they find within it, and so on the
// order in which they try things and on what they charge.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/clues.hpp"

#include <optional>
#include <vector>

namespace lair {

/// For a proof by counting: picks some of the clues that share no room, and that need all the
/// `hazards` between them. Every room outside them is then clear. There is no result if the search
/// finds no such clues.
std::optional<std::vector<Clue>> clues_taking_up(int hazards, const std::vector<Clue>& clues,
                                                 Budget& budget);

/// For a proof by cases: picks a few of the evidence's needs that leave no layout in which
/// `assumed` holds. All the needs together must leave none.
std::vector<Clue> clues_refuting(const Clue& assumed, const Evidence& evidence, Budget& budget);

} // namespace lair
