#include "lair/play/scores.hpp"

#include <algorithm>
#include <utility>

namespace lair {
namespace {

void count_result(Totals& totals, const Run& run) {
    ++totals.played;
    if (run.won()) {
        ++totals.won;
        return;
    }
    const Verdict verdict = run.verdict();
    totals.bad_luck += verdict == Verdict::BadLuck ? 1 : 0;
    totals.mistakes += verdict == Verdict::Mistake ? 1 : 0;
    // Help does not excuse a loss, or a hint before each gamble would shield a streak.
    if (run.origin() == Origin::Fresh) {
        totals.streak = 0;
    }
}

void count_bests(Totals& totals, const Run& run) {
    totals.streak += run.won() ? 1 : 0;
    totals.longest_streak = std::max(totals.longest_streak, totals.streak);
    totals.best_score = std::max(totals.best_score, run.score());
    const int depth = run.caves_won() + 1;
    const int steps = run.steps_in_caves_won();
    if (run.kind().is_deep() &&
        std::pair(depth, -steps) > std::pair(totals.deepest, -totals.deepest_steps)) {
        totals.deepest = depth;
        totals.deepest_steps = steps;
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

std::size_t place_of(GameOrExpedition game, Mode mode) {
    return traits_of(mode).kind.has_doors() ? 0 : ordinal(game.value());
}

} // namespace

void Scores::add(const Run& run) {
    Totals& totals = of(run.order().rules.game, run.mode());
    count_result(totals, run);
    if (run.ranked()) {
        count_bests(totals, run);
    }
    if (run.kind().has_doors() && run.order().date() && run.origin() == Origin::Fresh) {
        count_day(totals.last_daily, run);
    }
}

int Scores::best_at(Rank rank) const {
    return std::max(of({}, Order::expedition(AnySeed{}, rank).mode).best_score,
                    of({}, Order::expedition(Today{}, rank).mode).best_score);
}

bool Scores::has_won(Rank rank) const {
    return std::ranges::any_of(modes_of({}), [&](Mode mode) {
        return traits_of(mode).rank == rank && of({}, mode).won > 0;
    });
}

Rank Scores::next_rank() const {
    return *std::find_if_not(all_ranks.begin(), all_ranks.end() - 1,
                             [this](Rank rank) { return has_won(rank); });
}

Totals& Scores::of(GameOrExpedition game, Mode mode) {
    return by_game.at(place_of(game, mode)).at(ordinal(mode));
}

const Totals& Scores::of(GameOrExpedition game, Mode mode) const {
    return by_game.at(place_of(game, mode)).at(ordinal(mode));
}

} // namespace lair
