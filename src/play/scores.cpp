#include "lair/play/scores.hpp"

#include <algorithm>
#include <utility>

namespace lair {
namespace {

void count_result(Tally& tally, const Run& run) {
    ++tally.played;
    if (run.won()) {
        ++tally.won;
        return;
    }
    const Verdict verdict = run.verdict();
    tally.bad_luck += verdict == Verdict::BadLuck ? 1 : 0;
    tally.mistakes += verdict == Verdict::Mistake ? 1 : 0;
    // Help does not excuse a loss, or a hint before each gamble would shield a streak.
    if (run.origin() == Origin::Fresh) {
        tally.streak = 0;
    }
}

void count_bests(Tally& tally, const Run& run) {
    tally.streak += run.won() ? 1 : 0;
    tally.longest_streak = std::max(tally.longest_streak, tally.streak);
    tally.best_score = std::max(tally.best_score, run.score());
    const int depth = run.caves_won() + 1;
    const int steps = run.steps_in_caves_won();
    if (depths_of(run.mode()) > 1 &&
        std::pair(depth, -steps) > std::pair(tally.deepest, -tally.deepest_steps)) {
        tally.deepest = depth;
        tally.deepest_steps = steps;
    }
}

void count_day(std::optional<DailyResult>& last, const Run& run) {
    const Date date = run.order().date().value();
    if (last && last->date >= date) {
        return;
    }
    const int before = last && last->date == day_before(date) ? last->days_in_a_row : 0;
    last = {date, run.score(), run.caves_won(), before + 1};
}

} // namespace

void Scores::add(const Run& run) {
    Tally& tally = of(run.order().rules.game, run.mode());
    count_result(tally, run);
    if (run.ranked()) {
        count_bests(tally, run);
    }
    if (run.mode() == Mode::DailyExpedition && run.origin() == Origin::Fresh) {
        count_day(last_daily, run);
    }
}

Tally& Scores::of(GameId game, Mode mode) {
    if (is_expedition(mode)) {
        return mode == Mode::Expedition ? expedition : daily_expedition;
    }
    return games.at(ordinal(game)).at(ordinal(mode));
}

const Tally& Scores::of(GameId game, Mode mode) const {
    if (is_expedition(mode)) {
        return mode == Mode::Expedition ? expedition : daily_expedition;
    }
    return games.at(ordinal(game)).at(ordinal(mode));
}

} // namespace lair
