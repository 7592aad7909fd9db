// What finished runs add up to.
#pragma once

#include "lair/play/run.hpp"

#include <array>
#include <optional>

namespace lair {

/// A Daily Expedition that was played on its own day, at the first attempt.
struct DailyResult {
    Date date;
    int score = 0;
    int caves_won = 0;
    /// The consecutive days, up to this one, that have a Daily. Scores::add() leaves it at 1, since
    /// it takes the finished records to know more.
    int days_in_a_row = 1;

    friend bool operator==(const DailyResult&, const DailyResult&) = default;
};

/// The results in one mode.
struct Totals {
    int played = 0;
    int won = 0;
    int bad_luck = 0; ///< The losses whose verdict was bad luck.
    int mistakes = 0; ///< The losses whose verdict was a mistake.

    // The next five are raised only by runs in fresh caves and without help: see
    // Run::counts_for_bests().
    int streak = 0; ///< The wins since the last loss.
    int longest_streak = 0;
    int best_score = 0;
    int deepest = 0;       ///< The greatest depth reached. A won run reaches one past the last.
    int deepest_steps = 0; ///< The fewest steps in the caves won on the way to that depth.

    std::optional<DailyResult> last_daily{};

    friend bool operator==(const Totals&, const Totals&) = default;
};

/// The player's results in every game and mode.
struct Scores {
    /// The totals by game, and then by mode. The Expedition's are kept under the first game.
    std::array<std::array<Totals, all_modes.size()>, all_games.size()> by_game{};

    /// Counts a run, which must be over.
    void add(const Run& run);

    /// The totals of one mode. For a mode of the Expedition, `game` is ignored and may be empty.
    Totals& of(GameOrExpedition game, Mode mode);
    const Totals& of(GameOrExpedition game, Mode mode) const;
    /// The best score at a rank, its Dailies included.
    int best_at(Rank rank) const;
    /// Whether the player has won an Expedition or a Daily at this rank.
    bool has_won(Rank rank) const;
    /// The lowest rank that the player has not won, or the highest rank if all are won.
    Rank next_rank() const;

    friend bool operator==(const Scores&, const Scores&) = default;
};

} // namespace lair
