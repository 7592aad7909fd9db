#include "lair/text/results.hpp"

#include "lair/generate/grade.hpp"
#include "lair/text/english.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <vector>

namespace lair::text {
namespace {

/// "Your Descent ends at depth 3 of 7, with 2 caves won in 31 steps."
std::string descent_summary(const Run& run) {
    const std::string steps = counted(run.steps_in_caves_won(), "step");
    if (run.won()) {
        return fmt::format("You have conquered the Lair: all {} caves in {}.", run_depths, steps);
    }
    if (run.caves_won() == 0) {
        return fmt::format("Your Descent ends at depth {} of {}.", run.depth(), run_depths);
    }
    return fmt::format("Your Descent ends at depth {} of {}, with {} won in {}.", run.depth(),
                       run_depths, counted(run.caves_won(), "cave"), steps);
}

/// "Your Expedition ends at depth 3 of 7, with a score of 4."
std::string expedition_summary(const Run& run) {
    if (run.won()) {
        return fmt::format("You have conquered the Lair, with a score of {}.", score_of(run));
    }
    if (run.climbed_out()) {
        return fmt::format("You climb out at depth {} of {}, with a score of {}.", run.depth(),
                           run_depths, score_of(run));
    }
    return fmt::format("Your Expedition ends at depth {} of {}, with a score of {}.", run.depth(),
                       run_depths, score_of(run));
}

/// An Expedition competes with all those of its rank, Dailies included.
std::string new_best_score(const Run& run, const Scores& before, const Scores& after) {
    const RankTraits& rank = run.rank();
    const int old_best = before.best_at(rank.rank);
    if (after.best_at(rank.rank) == old_best) {
        return "";
    }
    if (old_best == 0) {
        return fmt::format("A new best for a {}.", rank.name);
    }
    return fmt::format("A new best for a {}, up from {}.", rank.name, old_best);
}

/// A Descent is best if it goes deepest, or as deep in the fewest steps.
std::string new_best_depth(const Totals& before, const Totals& after) {
    if (after.deepest > before.deepest) {
        return "A new best: you have never won so many caves.";
    }
    if (after.deepest_steps < before.deepest_steps) {
        return fmt::format("A new best: as many caves took you {} before.",
                           counted(before.deepest_steps, "step"));
    }
    return "";
}

} // namespace

std::string run_summary(const Run& run) {
    if (run.kind().has_doors()) {
        return expedition_summary(run);
    }
    return descent_summary(run);
}

std::string score_of(const Run& run) {
    if (const auto best = run.best_possible_score()) {
        return fmt::format("{} of {}", run.score(), *best);
    }
    return std::to_string(run.score());
}

std::string score_sum(const Run& run) {
    std::vector<std::string> terms{counted(run.gems(), "gem"), counted(run.caves_won(), "cave")};
    const int hoards = run.hoards();
    if (hoards > 0) {
        terms.push_back(fmt::format("a gem bonus of {}", hoards * hoard_bonus));
    }
    if (run.prize() > 0) {
        terms.push_back(fmt::format("a prize of {}", run.prize()));
    }
    // An Expedition can end at its first doors, and then has no game to ask.
    const bool died = !run.attempts().empty() && run.game().lost();
    if (died) {
        return fmt::format("{}, halved", fmt::join(terms, " + "));
    }
    return fmt::format("{}", fmt::join(terms, " + "));
}

std::string new_best(const Run& run) {
    const Scores* before = run.scores_before();
    if (before == nullptr || run.caves_won() == 0) {
        return "";
    }
    Scores after = *before;
    after.add(run);
    if (run.kind().has_doors()) {
        return new_best_score(run, *before, after);
    }
    const GameId game = run.known().rules.game;
    return new_best_depth(before->of(game, run.mode()), after.of(game, run.mode()));
}

std::string way_to_fair(const Run& run) {
    if (run.mode() != Mode::Classic) {
        return "";
    }
    // A cave's grade is the number of insights that it takes: the times that silence alone shows no
    // safe room. A cave that forces a guess has no grade.
    const Cave& cave = run.game().revealed();
    const std::optional<int> insights = grade(cave.rules(), cave.layout());
    const Verdict verdict = run.verdict();
    if (insights == 0 && verdict == Verdict::WonByReasoning) {
        return "This cave took no thought. Choose Fair in the menu for one that does.";
    }
    const bool guessed = verdict == Verdict::BadLuck || verdict == Verdict::WonWithLuck;
    if (!insights.has_value() && guessed) {
        return "This cave forced a guess. Choose Fair in the menu, which never does.";
    }
    return "";
}

std::string result_of(const PastRun& run) {
    if (run.won) {
        return "won";
    }
    const std::string_view result = run.climbed_out ? "left" : "lost";
    if (run.order.traits().kind.is_deep()) {
        return fmt::format("{} at depth {}", result, run.depth);
    }
    return std::string(result);
}

std::string day_and_month(Date date) {
    std::tm time{};
    time.tm_mon = static_cast<int>(unsigned{date.month()}) - 1; // std::tm counts months from 0
    return fmt::format("{} {:%b}", unsigned{date.day()}, time);
}

std::string daily_state(const Lobby& lobby, Mode mode) {
    // An Expedition has caves of both games, so the game is ignored here and in the order below.
    const std::optional<DailyResult>& last = lobby.scores.of({}, mode).last_daily;
    if (last && last->date == lobby.today) {
        return fmt::format("Scored {} in {}; {} in a row", last->score,
                           counted(last->caves_won, "cave"), counted(lobby.days_in_a_row, "day"));
    }
    const Order todays_order = Order::standard({}, mode, lobby.today);
    const auto saved = std::ranges::find(lobby.saved, todays_order, &SavedGame::order);
    if (saved != lobby.saved.end()) {
        return fmt::format("Under way: depth {}", saved->depth);
    }
    if (lobby.days_in_a_row > 0) {
        return fmt::format("Not yet played; {} in a row", counted(lobby.days_in_a_row, "day"));
    }
    return "Not yet played";
}

} // namespace lair::text
