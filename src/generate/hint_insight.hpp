// The insight of a player who follows the hints. A fair cave may still need reasoning that no
// person could follow, so the searches play each cave with this before they accept it.
#pragma once

#include "lair/reason/clues.hpp"
#include "lair/reason/proof.hpp"

#include <functional>

namespace lair {

/// Returns the dangers of the evidence, less what the next hint would rule out. A hint whose proof
/// goes by cases, or fails `can_be_followed`, rules nothing out.
Dangers hint_insight(const Knowledge& known, const Evidence& evidence,
                     const std::function<bool(const Proof&)>& can_be_followed);

} // namespace lair
