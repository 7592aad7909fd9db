#include "lair/play/scores.hpp"

#include <algorithm>

namespace lair {

bool sets_records(const Run& run) {
    return run.setup().origin == Origin::Fresh && !run.helped();
}

void Scores::add(const Run& run) {
    Tally& tally = of(run.setup().rules.game, run.setup().mode);
    ++tally.played;
    if (run.won()) {
        ++tally.won;
    } else {
        const Outcome outcome = run.verdict().outcome;
        tally.bad_luck += outcome == Outcome::BadLuck ? 1 : 0;
        tally.mistakes += outcome == Outcome::Mistake ? 1 : 0;
        // Help does not excuse a loss, or a hint before each gamble would shield a streak.
        if (run.setup().origin == Origin::Fresh) {
            tally.streak = 0;
        }
    }
    if (!sets_records(run)) {
        return;
    }
    tally.streak += run.won() ? 1 : 0;
    tally.longest_streak = std::max(tally.longest_streak, tally.streak);
    tally.best_score = std::max(tally.best_score, run.score());
    const int depth = run.caves_won() + 1;
    const int steps = run.steps_in_caves_won();
    if (descends(run.setup().mode) &&
        std::pair(depth, -steps) > std::pair(tally.deepest, -tally.deepest_steps)) {
        tally.deepest = depth;
        tally.deepest_steps = steps;
    }
}

} // namespace lair
