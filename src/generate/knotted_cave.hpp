// The search for one cave with a given number of knots. knotted_cave.cpp explains how it works.
#pragma once

#include "generate/cave_spec.hpp"
#include "lair/generate/checkpoint.hpp"

namespace lair {

/// How many maps an Expedition lets the search try for each cave.
inline constexpr int most_knotted_maps = 400;

/// Finds a cave with exactly the number of knots that its door promises (knots.hpp says what a knot
/// is). In that cave, proofs that a person can follow lead to the goal and to every gem. Throws
/// SearchFailed if none of the maps gives one.
Cave knotted_cave(CaveSpec spec, Seed seed, int most_maps, const Checkpoint& checkpoint);

} // namespace lair
