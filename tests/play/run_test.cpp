// Orders, runs and the scores that they add up to.
#include "lair/play/scores.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

constexpr Date christmas = std::chrono::year(2026) / 12 / 25;

enum class Help { None, Taken };

/// Plays the moves in a small Classic cave, whose gold is two steps to the right.
Run classic_run(std::string_view moves, Help help = Help::None, Origin origin = Origin::Fresh) {
    Plan plan = plan_for_world(cave_of("P0G/00M/M00"));
    plan.order.mode = Mode::Classic;
    plan.origin = origin;
    Run run(plan);
    if (help == Help::Taken) {
        run.act(Helped{});
    }
    for (const Action& action : actions_of(moves)) {
        run.act(action);
    }
    return run;
}

/// Wins that many caves, wasting some steps in the first, and gives up.
Run descent(int caves, int wasted) {
    Run run(make_plan(Order::standard(GameId::Monsters, Mode::Descent), 3, christmas));
    for (int step = 0; step < wasted; ++step) {
        run.act(Fumble{});
    }
    for (int won = 0; won < caves; ++won) {
        play_by_advice(run);
        if (run.phase() == Phase::Cleared) {
            run.act(Descend{});
        }
    }
    if (!run.over()) {
        run.give_up();
    }
    return run;
}

} // namespace

TEST_CASE("dates are real days") {
    CHECK(parse_date("2026-12-25") == christmas);
    CHECK(name(*parse_date("0999-02-03")) == "0999-02-03");
    CHECK(parse_date("2024-02-29"));
    for (const char* bad :
         {"2025-02-29", "2026-13-01", "2026-1-1", "0000-01-01", "2026/12/25", ""}) {
        CHECK_FALSE(parse_date(bad));
    }
}

TEST_CASE("the Daily is the Descent of its date, whatever the fresh seed") {
    const Order daily = Order::standard(GameId::Wumpus, Mode::Daily, christmas);
    const Plan plan = make_plan(daily, 1, christmas);
    CHECK(plan.order.seed() == 20261225);
    CHECK(plan.origin == Origin::Fresh);
    CHECK(plan.depths == make_plan(daily, 2, christmas).depths);
    const Plan other_day = make_plan(
        Order::standard(GameId::Wumpus, Mode::Daily, day_before(christmas)), 1, christmas);
    CHECK(plan.depths != other_day.depths);
    CHECK(other_day.origin == Origin::TypedSeed); // and so unranked
    CHECK(next_order(plan.order).mode == Mode::Descent);
}

TEST_CASE("the next cave keeps the rules and drops the seed") {
    Order order = Order::standard(GameId::Wumpus, Mode::Fair);
    const Order unseeded = order;
    order.seed_source = Seed{5};
    const Plan plan = make_plan(order, 1, christmas);
    CHECK(plan.origin == Origin::TypedSeed);
    CHECK(next_order(plan.order) == unseeded);
    CHECK(next_order(plan_for_world(cave_of("PMM/MMM/MMG")).order).rules == classic_monsters);
}

TEST_CASE("a Descent leads down only from a win, and ends at the seventh") {
    Run run(make_plan(Order::standard(GameId::Wumpus, Mode::Descent), 3, christmas));
    CHECK_FALSE(run.allows(Descend{}));
    CHECK_THROWS_AS(run.retry(), std::logic_error);
    play_by_advice(run);
    CHECK(run.phase() == Phase::Cleared);
    CHECK_FALSE(run.over());
    run.give_up();
    CHECK(run.over());
    CHECK(run.caves_won() == 1);

    const Run whole = descent(run_depths, 0);
    CHECK(whole.won());
    CHECK(whole.verdict() == Verdict::WonByReasoning);
    CHECK_FALSE(whole.allows(Descend{}));
}

TEST_CASE("marks are for unexplored rooms, and go when the room is entered") {
    Run run = classic_run("");
    CHECK_FALSE(run.allows(Marked{room("A1"), Mark::Safe}));
    CHECK_FALSE(run.allows(Marked{room("D1"), Mark::Safe}));
    run.act(Marked{room("B1"), Mark::Hazard});
    CHECK(run.attempt().marks()[room("B1")] == Mark::Hazard);
    run.act(Step{Direction::Right});
    CHECK(run.attempt().marks()[room("B1")] == Mark::None);
    CHECK(next_mark(classic_monsters, Mark::Hazard) == Mark::Unsure);
    CHECK(next_mark(classic_wumpus, Mark::Hazard) == Mark::Wumpus);
    CHECK(next_mark(classic_wumpus, Mark::Safe) == Mark::None);
}

TEST_CASE("only steps into the unknown are kept as decisions, however long the game") {
    std::string moves;
    for (int i = 0; i < 50'000; ++i) {
        moves += "rl";
    }
    const Run run = classic_run(moves);
    CHECK(run.game().steps() == 100'000);
    CHECK(run.attempt().decisions().size() == 1);
}

TEST_CASE("scores count every game, and only clean ones set records") {
    Scores scores;
    const Totals& totals = scores.of(GameId::Monsters, Mode::Classic);
    scores.add(classic_run("uurr"));
    scores.add(classic_run("uuurr"));
    CHECK(totals ==
          Totals{.played = 2, .won = 2, .streak = 2, .longest_streak = 2, .best_score = 25});

    scores.add(classic_run("rr", Help::Taken));
    for (const Origin origin :
         {Origin::TypedSeed, Origin::WorldFile, Origin::Retry, Origin::RepeatedDaily}) {
        scores.add(classic_run("rr", Help::None, origin));
    }
    scores.add(classic_run("dd", Help::None, Origin::Retry));
    CHECK(totals == Totals{.played = 8,
                           .won = 7,
                           .mistakes = 1,
                           .streak = 2,
                           .longest_streak = 2,
                           .best_score = 25});

    scores.add(classic_run("dd", Help::Taken));
    CHECK(totals.streak == 0);
    CHECK(totals.longest_streak == 2);
}

TEST_CASE("Descents rank by depth, then by fewest steps in the caves won") {
    Scores scores;
    const Totals& totals = scores.of(GameId::Monsters, Mode::Descent);
    const int steps = descent(2, 0).steps_in_caves_won();
    scores.add(descent(2, 5));
    scores.add(descent(1, 0));
    CHECK(std::pair(totals.deepest, totals.deepest_steps) == std::pair(3, steps + 5));
    scores.add(descent(2, 1));
    scores.add(descent(2, 3));
    CHECK(std::pair(totals.deepest, totals.deepest_steps) == std::pair(3, steps + 1));
    scores.add(descent(run_depths, 9));
    CHECK(totals.deepest == run_depths + 1);
}

} // namespace lair::test
