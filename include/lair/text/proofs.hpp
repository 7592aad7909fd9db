// Proofs as sentences that a newcomer can check against the map.
#pragma once

#include "lair/text/links.hpp"

namespace lair::text {

/// A remark for each link of a chain, and one in all for a short proof.
std::vector<Remark> explain(const Knowledge& known, const Proof& proof, Voice voice);

/// "The Wumpus is beside the stench in B2. Of the unexplored rooms, that leaves C2 and B3"
Remark explain_lairs(const Knowledge& known, const Proof& proof, Voice voice);

/// A whole proof as one remark. A screen has space only for the last link of a long chain.
Remark explain_at_once(const Knowledge& known, const Proof& proof, Voice voice);

} // namespace lair::text
