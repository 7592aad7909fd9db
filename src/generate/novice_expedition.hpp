// The generator of the Novice's Expedition.
#pragma once

#include "lair/generate/expedition.hpp"

#include <vector>

namespace lair {

/// Makes seven depths of caves that rise in grade. Throws SearchFailed.
std::vector<Depth> novice_expedition(Seed seed, const Checkpoint& checkpoint);

} // namespace lair
