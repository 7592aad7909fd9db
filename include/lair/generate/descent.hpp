// The seven caves of the roguelike run.
#pragma once

#include "lair/generate/generate.hpp"

#include <vector>

namespace lair {

/// Of a Descent, and of an Expedition.
inline constexpr int run_depths = 7;

struct Level {
    Size size;
    int hazards;
    int least_grade;
};

const std::array<Level, run_depths>& descent_levels(GameId game);

std::vector<Cave> generate_descent(GameId game, Arrow arrow, Seed seed);

} // namespace lair
