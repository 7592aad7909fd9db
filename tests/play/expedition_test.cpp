// The doors, the pack and the score of an Expedition, played in tiny caves.
#include "lair/play/lobby.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("an Expedition starts at the doors, and a refused action names its cause") {
    Run run = small_expedition("");
    CHECK(run.phase() == Phase::Doors);
    CHECK(run.doors().size() == 2);
    CHECK(run.objection_to(Step{Direction::Up}) == "a door must be opened first");
    CHECK(run.objection_to(OpenDoor{3}) == "there are only doors 1 and 2");
    run.act(OpenDoor{1});
    CHECK(run.doors().empty());
    CHECK_FALSE(run.allows(ClimbOut{}));
    CHECK_FALSE(run.allows(Fumble{}));
    CHECK_FALSE(played(cave_of("P0G/000/M00")).allows(OpenDoor{1}));
}

TEST_CASE("the gift comes with going down, and the pack is carried on") {
    Run run = small_expedition("door 1, throw B1, right");
    CHECK(run.pack() == Pack{0, 1});
    run.act(Descend{});
    CHECK(run.depth() == 2);
    run.act(OpenDoor{2});
    CHECK(run.pack() == Pack{0, 2});
    CHECK(run.counts_for_bests());
}

TEST_CASE("the score is gems and caves, with a hoard's bonus and the prize, and death halves it") {
    const std::string hoard = "door 2, right, right, down, down, left";
    CHECK(small_expedition("door 1, down, up, right, descend, leave").score() == 2);
    CHECK(small_expedition(hoard + ", descend, leave").score() == 3 + 1 + hoard_bonus);
    const Run greedy = small_expedition(hoard + ", up, up");
    CHECK(greedy.score() == (3 + 1 + hoard_bonus) / 2);
    CHECK(greedy.verdict() == Verdict::Mistake);

    std::string all;
    for (int depth = 1; depth <= run_depths; ++depth) {
        all += "door 1, right, descend,";
    }
    const Run whole = small_expedition(all);
    CHECK(whole.won());
    constexpr int tools_left = 2 + run_depths; // The first pack, and a gift at each depth.
    CHECK(whole.score() == run_depths + last_cave_prize + tools_left);
    CHECK(whole.verdict() == Verdict::WonByReasoning);
}

TEST_CASE("giving up climbs out where that is possible, and otherwise costs half") {
    for (const auto& [actions, score] : {std::pair("", 0),
                                         {"door 1, down, up, right", 2},
                                         {"door 1, down, up, right, descend, door 1", 1}}) {
        Run run = small_expedition(actions);
        run.give_up();
        CHECK(run.over());
        CHECK(run.score() == score);
        CHECK(run.verdict() == Verdict::GaveUp);
    }
}

TEST_CASE("the latest Daily Expedition is the first attempt of the latest day") {
    const auto day = [](int number) { return Date(std::chrono::year(2026) / 12 / number); };
    Scores scores;
    for (const int number : {20, 22, 23}) {
        scores.add(small_expedition("door 1, right, descend, leave", day(number)));
    }
    scores.add(small_expedition("leave", day(24), Origin::RepeatedDaily));
    scores.add(small_expedition("leave", day(21)));
    CHECK(scores.of({}, Mode::DailyExpedition).last_daily == DailyResult{day(23), 1, 1});
    CHECK(scores.of({}, Mode::DailyExpedition).played == 5);
    CHECK(scores.of({}, Mode::DailyExpedition).best_score == 1);
}

} // namespace lair::test
