// A seed turned into a cave, or into the seven of a Descent.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"

#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

namespace lair {

/// Raise this with any change that gives a seed another fair, graded or Descent cave.
inline constexpr int generator_version = 1;

class SearchFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Without a grade, every layout is equally likely. With grade 0, every fair one is. A higher grade
/// is searched for, and SearchFailed is thrown if a fixed number of tries finds none.
/// The seed draws the veins too.
Cave generate(Rules rules, std::optional<int> least_grade, Seed seed);

/// The highest grade that a menu should offer. Caves above it are too rare, or do not exist.
int highest_offered_grade(const Rules& rules);

/// How many Classic caves the rules allow.
double count_caves(const Rules& rules);

void for_each_cave(const Rules& rules, const std::function<void(const Cave&)>& visit);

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
