// What finished runs add up to.
#pragma once

#include "lair/play/run.hpp"

#include <array>

namespace lair {

/// A Daily Expedition that was played on its own day, at the first attempt.
struct DailyResult {
    Date date;
    int score = 0;
    int caves_won = 0;
    int days_in_a_row = 1;

    friend bool operator==(const DailyResult&, const DailyResult&) = default;
};

/// The results in one mode.
struct Totals {
    int played = 0;
    int won = 0;
    int bad_luck = 0;
    int mistakes = 0;
    // Only ranked runs set the rest.
    int streak = 0;
    int longest_streak = 0;
    int best_score = 0;
    int deepest = 0;       ///< the depth reached; one past the last for a run that was won
    int deepest_steps = 0; ///< in the caves won on the way there
    std::optional<DailyResult> last_daily{};

    friend bool operator==(const Totals&, const Totals&) = default;
};

struct Scores {
    /// A mode that plays both games stands under the first.
    std::array<std::array<Totals, all_modes.size()>, all_games.size()> by_game{};

    /// The run must be over.
    void add(const Run& run);

    /// The modes of the Expedition need no game.
    Totals& of(GameOrExpedition game, Mode mode);
    const Totals& of(GameOrExpedition game, Mode mode) const;
    /// These count a rank's Dailies too.
    int best_at(Rank rank) const;
    bool has_won(Rank rank) const;
    /// The first that has not been won, or else the last.
    Rank next_rank() const;

    friend bool operator==(const Scores&, const Scores&) = default;
};

} // namespace lair
