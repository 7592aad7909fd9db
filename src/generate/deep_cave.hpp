// The search for one cave with a given number of deep knots. deep_cave.cpp explains how it works.
#pragma once

#include "generate/cave_spec.hpp"
#include "lair/generate/checkpoint.hpp"

#include <optional>

namespace lair {

/// Finds a cave with exactly the deep knots that its door promises (deep_knots.hpp says what those
/// are). Returns nothing if none of the maps gives one.
std::optional<Cave> deep_cave(const CaveSpec& spec, Seed seed, int most_maps,
                              const Checkpoint& checkpoint);

} // namespace lair
