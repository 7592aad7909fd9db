#include "lair/play/scores.hpp"

#include <algorithm>
#include <cstddef>

namespace lair {
namespace {

/// Counts the run as played, and as won or lost. Every run counts here, even one that may set no
/// best score because Run::counts_for_bests() is false.
void count_result(Totals& totals, const Run& run) {
    ++totals.played;
    if (run.won()) {
        ++totals.won;
        return;
    }
    const Verdict verdict = run.verdict();
    if (verdict == Verdict::BadLuck) {
        ++totals.bad_luck;
    } else if (verdict == Verdict::Mistake) {
        ++totals.mistakes;
    }
    // A loss ends the streak even if the player had help. Otherwise, asking for a hint before each
    // gamble would keep a streak safe.
    if (run.origin() == Origin::Fresh) {
        totals.streak = 0;
    }
}

/// Lets a run that counts for bests lengthen the streak and raise the best score.
void count_bests(Totals& totals, const Run& run) {
    if (run.won()) {
        ++totals.streak;
    }
    totals.longest_streak = std::max(totals.longest_streak, totals.streak);
    totals.best_score = std::max(totals.best_score, run.score());
}

/// Notes a run that counts for bests, if it went deeper than any before, or as deep in fewer steps.
void count_depth(Totals& totals, const Run& run) {
    const int depth = run.caves_won() + 1;
    const int steps = run.steps_in_caves_won();
    const bool is_deeper = depth > totals.deepest;
    const bool is_quicker = depth == totals.deepest && steps < totals.deepest_steps;
    if (is_deeper || is_quicker) {
        totals.deepest = depth;
        totals.deepest_steps = steps;
    }
}

/// Makes the run the last Daily, unless one of that day or a later day has already been counted.
void count_daily(Totals& totals, const Run& run) {
    const Date date = run.order().date().value();
    const std::optional<DailyResult> last = totals.last_daily;
    if (last && last->date >= date) {
        return;
    }
    totals.last_daily = {.date = date, .score = run.score(), .caves_won = run.caves_won()};
}

/// The index in Scores::by_game under which a mode's totals are kept.
std::size_t game_index(GameOrExpedition game, Mode mode) {
    if (traits_of(mode).kind.has_doors()) {
        return 0;
    }
    return ordinal(game.value());
}

} // namespace

void Scores::add(const Run& run) {
    Totals& totals = of(run.order().rules.game, run.mode());
    count_result(totals, run);
    if (run.counts_for_bests()) {
        count_bests(totals, run);
        if (run.kind().is_deep()) {
            count_depth(totals, run);
        }
    }
    const bool is_daily_expedition = run.kind().has_doors() && run.order().date().has_value();
    if (is_daily_expedition && run.origin() == Origin::Fresh) {
        count_daily(totals, run);
    }
}

int Scores::best_at(Rank rank) const {
    const RankModes modes = modes_of_rank(rank);
    const Totals& non_daily = of(std::nullopt, modes.non_daily_mode.value());
    const Totals& daily = of(std::nullopt, modes.daily.value());
    return std::max(non_daily.best_score, daily.best_score);
}

bool Scores::has_won(Rank rank) const {
    const RankModes modes = modes_of_rank(rank);
    const Totals& non_daily = of(std::nullopt, modes.non_daily_mode.value());
    const Totals& daily = of(std::nullopt, modes.daily.value());
    return non_daily.won > 0 || daily.won > 0;
}

Rank Scores::next_rank() const {
    for (const Rank rank : all_ranks) {
        if (!has_won(rank)) {
            return rank;
        }
    }
    return all_ranks.back();
}

Totals& Scores::of(GameOrExpedition game, Mode mode) {
    return by_game.at(game_index(game, mode)).at(ordinal(mode));
}

const Totals& Scores::of(GameOrExpedition game, Mode mode) const {
    return by_game.at(game_index(game, mode)).at(ordinal(mode));
}

} // namespace lair
