// The generator of the Expeditions in which every stop is a deep knot.
#pragma once

#include "lair/generate/expedition.hpp"

#include <vector>

namespace lair {

/// Makes seven depths of caves with the deep knots that the rank's row asks for. Throws
/// SearchFailed if the row asks for more knots than a small cave can hold.
std::vector<Depth> deep_expedition(Seed seed, const RankTraits& rank, const Checkpoint& checkpoint);

} // namespace lair
