// The search for one cave of a Novice's Expedition. novice_cave.cpp explains how it works.
#pragma once

#include "generate/cave_spec.hpp"
#include "lair/generate/checkpoint.hpp"

namespace lair {

/// Finds a cave of at least the grade that is asked for, in which short proofs lead to the goal and
/// to every gem. The exception is a hoard, whose last gem takes a gamble. Throws SearchFailed if a
/// fixed number of tries finds none.
Cave novice_cave(const CaveSpec& spec, Seed seed, const Checkpoint& checkpoint);

} // namespace lair
