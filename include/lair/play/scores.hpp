// What finished runs add up to.
#pragma once

#include "lair/play/run.hpp"

#include <array>

namespace lair {

/// The results of one game in one mode.
struct Tally {
    int played = 0;
    int won = 0;
    int bad_luck = 0;
    int mistakes = 0;
    // The rest are records, which only fresh caves played without help can set.
    int streak = 0;
    int longest_streak = 0;
    int best_score = 0;
    int deepest = 0;       ///< the depth reached; one past the last for a Descent that was won
    int deepest_steps = 0; ///< in the caves won on the way there

    friend bool operator==(const Tally&, const Tally&) = default;
};

bool sets_records(const Run& run);

class Scores {
public:
    /// The run must be over.
    void add(const Run& run);

    Tally& of(GameId game, Mode mode) { return tallies_[ordinal(game)][ordinal(mode)]; }
    const Tally& of(GameId game, Mode mode) const { return tallies_[ordinal(game)][ordinal(mode)]; }

    friend bool operator==(const Scores&, const Scores&) = default;

private:
    std::array<std::array<Tally, all_modes.size()>, all_games.size()> tallies_{};
};

} // namespace lair
