// The generator of the Expeditions whose doors name their knots.
#pragma once

#include "lair/generate/expedition.hpp"

#include <vector>

namespace lair {

/// Makes seven depths of caves with the knots that the rank's row asks for. Throws SearchFailed.
std::vector<Depth> knotted_expedition(Seed seed, const RankTraits& rank,
                                      const Checkpoint& checkpoint);

} // namespace lair
