// The scores, share lines and states of runs.
#include "lair/core/strings.hpp"
#include "lair/generate/random.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/text/missed_points.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// The caves of small_expedition(), as the Daily of a rank.
Run small_daily(Rank rank, Origin origin, std::string_view actions) {
    Plan plan = small_expedition("leave").retry();
    plan.order = Order::expedition(parse_date("2026-12-25").value(), rank);
    plan.origin = origin;
    Run run(plan);
    for (const std::string_view action : split_words(actions, ",")) {
        run.act(parse_action(action).value());
    }
    return run;
}

/// The journal of a player who has these scores already.
struct JournalWithScores : Journal {
    Scores scores;

    void record(const Action& /*action*/, const Run& /*run*/) override {}
    std::optional<std::string> location() const override { return std::nullopt; }
    const Scores* scores_before() const override { return &scores; }
};

std::string new_best_after(const Scores& scores, Run run) {
    auto journal = std::make_unique<JournalWithScores>();
    journal->scores = scores;
    run.report_to(std::move(journal));
    return text::new_best(run);
}

} // namespace

TEST_CASE("on screen, every rank's share line fits a page of 80 columns") {
    for (const Rank rank : all_ranks) {
        for (const Origin origin : {Origin::Fresh, Origin::RepeatedDaily}) {
            Run run = small_daily(rank, origin, "door 2, helped");
            play_by_hints(run);
            REQUIRE(run.score() >= 10);
            const std::string printed = text::share_line(run).value();
            const std::string shown = text::share_line_on_screen(run);
            CHECK(has(printed, "Expedition 2026-12-25"));
            CHECK(shown.size() <= 74);
            CHECK(has(shown, "2026-12-25 ["));
            CHECK(shown.ends_with(printed.substr(printed.find("score"))));
        }
    }
}

TEST_CASE("the missing points are told by cause and by depth") {
    const Run run =
        small_daily(Rank::Delver, Origin::Fresh,
                    "door 1, right, descend, door 2, right, down, right, descend, door 1, give-up");
    REQUIRE(text::score_of(run) == "1 of 70");
    CHECK(
        text::missed_by_cause(missed_points(run)) ==
        "You missed 69 points: 12 for safe doors, 4 for gems left, 5 for a gem bonus, 1 for a tool "
        "used and 47 for not winning.");
    std::string told;
    for (const text::MissedThere& there : text::missed_by_depth(missed_points(run))) {
        told += there.place + ": " + there.points + '\n';
    }
    CHECK(told == "Depth 1: 6 for a safe door and 1 for a gem left\n"
                  "Depth 2: 2 for gems left, 5 for a gem bonus and 1 for a tool used\n"
                  "Depth 3: 6 for a safe door, 1 for a gem left and 2 for the lost cave\n"
                  "Depths 4 to 7: 36 for caves not reached\n"
                  "At the end: 7 for the prize and 2 for the halving\n");
    CHECK(missed_points(small_expedition("leave")).empty());
}

TEST_CASE("however a run is played, its missing points add up to the difference") {
    std::vector<Action> actions;
    for (const char* action : {"door 1", "door 2", "up", "down", "left", "right", "descend"}) {
        actions.push_back(parse_action(action).value());
    }
    Random random(24);
    for (int trial = 0; trial < 300; ++trial) {
        Run run = small_daily(trial % 2 == 0 ? Rank::Delver : Rank::Master, Origin::Fresh, "");
        const int steps_at_random = random.below(150);
        for (int step = 0; step < steps_at_random && !run.over(); ++step) {
            const Action action = random.one_of(actions);
            if (run.allows(action)) {
                run.act(action);
            }
        }
        if (random.one_in(10)) {
            play_by_hints(run);
        }
        run.give_up();
        int total = run.score();
        for (const MissedPoints& missed : missed_points(run)) {
            CHECK(missed.points > 0);
            total += missed.points;
        }
        CHECK(total == run.best_possible_score());
    }
}

TEST_CASE("only a ranked run that beats its rank's best is a new best") {
    const auto scoring_two = [](Origin origin) {
        return small_daily(Rank::Delver, origin, "door 1, down, up, right, descend, leave");
    };
    Scores scores;
    CHECK(new_best_after(scores, scoring_two(Origin::Fresh)) == "A new best for a Delver.");
    CHECK(new_best_after(scores, scoring_two(Origin::RepeatedDaily)).empty());
    int& best = scores.of({}, modes_of_rank(Rank::Delver).non_daily_mode.value()).best_score;
    best = 1;
    CHECK(new_best_after(scores, scoring_two(Origin::Fresh)) ==
          "A new best for a Delver, up from 1.");
    best = 2;
    CHECK(new_best_after(scores, scoring_two(Origin::Fresh)).empty());
}

TEST_CASE("a Descent is a new best if it goes deeper, or as deep in fewer steps") {
    const auto descent = [] { return store::load_record(test_path("data/v1/daily.lair")); };
    Scores scores;
    CHECK(has(new_best_after(scores, descent()), "never won so many caves"));
    scores.add(descent());
    CHECK(new_best_after(scores, descent()).empty());
    scores.of(GameId::Monsters, Mode::Daily).deepest_steps = 3;
    CHECK(new_best_after(scores, descent()) ==
          "A new best: as many caves took you 3 steps before.");
}

TEST_CASE("a Daily's share line names the date and the generator, and no room") {
    CHECK(text::share_line(store::load_record(test_path("data/v1/daily.lair"))) ==
          "Lair Daily 2026-12-25 Monsters' World [#x-----] 1/7, 2 steps (gen 1)");
    CHECK_FALSE(text::share_line(played(cave_of("PG0/M00/000"), "r")));
}

TEST_CASE("an Expedition's share line has a glyph and a door for each depth") {
    const Run run =
        small_expedition("door 1, right, descend, door 2, helped, right, right, descend,"
                         "door 2, right, down, right, descend, door 1, give-up",
                         parse_date("2026-12-25").value());
    CHECK(text::share_line(run) ==
          "Lair Expedition 2026-12-25 [#?*x---] doors 1221--- score 2 (gen 1, aided)");
    CHECK(text::score_sum(run) == "2 gems + 3 caves, halved");
    CHECK(text::summary(small_expedition("leave")).starts_with("Climbed out: a retreat"));
}

TEST_CASE("the Daily Expedition's state") {
    const Date today = parse_date("2026-12-25").value();
    Lobby lobby{.saved = {}, .scores = {}, .today = today};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played");
    lobby.days_in_a_row = 2;
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played; 2 days in a row");
    lobby.saved = {SavedGame::of("id", small_expedition("door 1, right, descend", today))};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Under way: depth 2");
    lobby.saved.clear();
    lobby.scores.of({}, Mode::DailyExpedition).last_daily = {today, 12, 4};
    lobby.days_in_a_row = 3;
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) ==
          "Scored 12 in 4 caves; 3 days in a row");
}

TEST_CASE("a short date has its day and the name of its month") {
    CHECK(text::day_and_month(parse_date("2026-01-05").value()) == "5 Jan");
    CHECK(text::day_and_month(parse_date("2026-12-25").value()) == "25 Dec");
}

} // namespace lair::test
