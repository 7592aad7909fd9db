// A seed turned into a cave, or into the seven caves of a Descent.
//
// A cave is fair if it can be won without a guess. Its grade says how much thought that takes, as
// grade.hpp explains.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/checkpoint.hpp"
#include "lair/generate/random.hpp"

#include <array>
#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

namespace lair {

/// Raise this with any change that makes a seed give a different fair cave, alone or in a Descent.
inline constexpr int generator_version = 1;

/// Thrown when a search has used up its tries. The message tells the player what to try instead.
class SearchFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Makes the cave that the seed gives under these rules, with its veins if the rules have any.
/// Without a grade, every layout is equally likely. With grade 0, every fair layout is. A higher
/// grade is searched for, and SearchFailed is thrown if a fixed amount of work finds none.
Cave generate(Rules rules, std::optional<int> least_grade, Seed seed,
              const Checkpoint& checkpoint = never_stop);

/// The highest grade that a menu should offer. Caves of a higher grade are too rare, or do not
/// exist.
int highest_offered_grade(const Rules& rules);

/// How many Classic caves the rules allow.
double count_caves(const Rules& rules);

/// Calls `visit` with each of the caves that count_caves() counts.
void for_each_cave(const Rules& rules, const std::function<void(const Cave&)>& visit);

/// The number of depths in a Descent, and in an Expedition.
inline constexpr int run_depths = 7;

/// What the cave at one depth of a Descent is like.
struct Level {
    Size size;
    int hazards;
    int least_grade;
};

/// The levels of a Descent in this game, from the top down.
const std::array<Level, run_depths>& descent_levels(GameId game);

/// Makes a fair cave for each of descent_levels(). Throws SearchFailed.
std::vector<Cave> generate_descent(GameId game, Arrow arrow, Seed seed,
                                   const Checkpoint& checkpoint = never_stop);

} // namespace lair
