// A nudge tells a player which clues to think about, but not what they show. It is the first step
// of a hint in an Expedition.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

#include <string>
#include <vector>

namespace lair::text {

/// Names and tags the clues with which the proof gets past what the map shows: "Compare B4 and A4."
/// It lights no room, and reads the same whether the proof ends in a step or in a shot. Speech has
/// no tags, so it adds what each of the clues still needs.
Remark nudge_towards(const Knowledge& known, const Proof& proof, Voice voice);

/// The clues that a link sets against each other. The last is the hub, which in a count is the
/// cave's total.
std::vector<Citation> clues_behind(const Knowledge& known, const Link& link);

/// "B4, column D and the moss vein"
std::string names_of(const Knowledge& known, const std::vector<Citation>& clues);

} // namespace lair::text
