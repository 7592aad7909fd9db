// A seed turned into a cave.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"

#include <functional>
#include <optional>
#include <stdexcept>

namespace lair {

/// Raise this with any change that gives a seed another fair, graded or Descent cave.
inline constexpr int generator_version = 1;

class SearchFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Without a grade, every layout is equally likely. With grade 0, every fair one is. A higher grade
/// is searched for, and SearchFailed is thrown if a fixed number of tries finds none.
Cave generate(const Rules& rules, std::optional<int> least_grade, Seed seed);

/// The highest grade that a menu should offer. Caves above it are too rare, or do not exist.
int highest_offered_grade(const Rules& rules);

/// How many Classic caves the rules allow.
double count_caves(const Rules& rules);

void for_each_cave(const Rules& rules, const std::function<void(const Cave&)>& visit);

} // namespace lair
