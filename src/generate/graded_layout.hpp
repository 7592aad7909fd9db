// The search for a fair cave of some grade. graded_layout.cpp explains how it works.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/checkpoint.hpp"
#include "lair/generate/random.hpp"

#include <optional>

namespace lair {

/// Finds a fair layout of at least this grade, or nothing if a fixed amount of work finds none.
std::optional<Layout> graded_layout(const Rules& rules, int least_grade, Seed seed,
                                    const Checkpoint& checkpoint);

} // namespace lair
