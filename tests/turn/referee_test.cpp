#include "lair/play/autoplay.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using namespace turn;

const Audience script{.scored = false};

std::string notes_of(const Turn& turn) {
    std::string all;
    for (const Note& note : turn.notes) {
        all += note.text + '\n';
    }
    return all;
}

} // namespace

TEST_CASE("ending a run is asked about, except of a script") {
    for (const char* before : {"", "door 1", "door 1, right"}) {
        Run run = small_expedition(before);
        Referee referee(run, {});
        CHECK(referee.take(GiveUp{}).question);
        CHECK_FALSE(run.over());
        CHECK_FALSE(Referee(run, script).take(GiveUp{}).question);
        CHECK(run.over());
    }
    Run run = small_expedition("");
    CHECK(has(Referee(run, {}).take(ClimbOut{}).question.value(), "Climb out"));
}

TEST_CASE("a person cannot mark a Wumpus where there is none, and a script still can") {
    Run run = played(cave_of("P00/000/M0G"));
    const Marked wumpus{room("B2"), Mark::Wumpus};
    CHECK(has(notes_of(Referee(run, {}).take(wumpus)), "no Wumpus"));
    CHECK_FALSE(Referee(run, script).take(wumpus).refused);
}

TEST_CASE("exploring says when a mark was wrong, and promises nothing when it stops") {
    Run run = played(cave_of("P00/000/M0G"));
    Referee referee(run, {});
    referee.take(Marked{room("B1"), Mark::Hazard});
    CHECK(has(notes_of(referee.take(Explore{})), "Your mark on B1 was wrong."));

    Run stuck = played(cave_of("P00/M00/00G"));
    CHECK(notes_of(Referee(stuck, {}).take(Explore{})) == "Silence shows no more safe rooms.\n");
}

TEST_CASE("a hint first doubts a mark, by what the player knows") {
    Run run = played(cave_of("P00/000/M0G"), "d");
    Referee referee(run, {});
    referee.take(Marked{room("A3"), Mark::Hazard});
    CHECK(referee.take(Hint{}).remark.value().text.starts_with("Your mark on A3 is not proved."));
    CHECK_FALSE(has(referee.take(Hint{}).remark.value().text, "Your mark"));
    referee.take(Marked{room("B1"), Mark::Hazard});
    CHECK(referee.take(Hint{}).remark.value().text.starts_with("Your mark on B1 is wrong."));
}

TEST_CASE("a room whose odds were shown as certain death asks before a step") {
    Run run = played(cave_of("P00/000/M0G"), "durdl");
    Referee referee(run, {});
    referee.take(SeeOdds{});
    REQUIRE(referee.odds());
    CHECK(has(referee.take(Step{Direction::Down}).question.value(), "A3 is deadly"));
}

TEST_CASE("the last gem leads a person down, and a script goes by itself") {
    Run run = small_expedition("door 1, down, up, right");
    CHECK(Referee(run, script).take(Go{room("A2")}).deeds.size() == 2);
    CHECK(run.phase() == Phase::Cave);

    run = small_expedition("door 1, right");
    const CaveResult result = Referee(run, {}).take(Explore{}).result.value();
    CHECK(has(result.outcome, "1 gem. You earn a charm."));
    CHECK(has(result.verdict, "Won by reasoning"));
    CHECK(run.phase() == Phase::Doors);
}

TEST_CASE("the prize that is promised is the prize that is paid") {
    Run run = small_expedition("");
    for (int depth = 1; depth <= run_depths; ++depth) {
        run.act(OpenDoor{1});
        run.act(Step{Direction::Right});
        if (depth < run_depths) {
            run.act(Descend{});
        }
    }
    Referee referee(run, {});
    CHECK(has(referee.task().value().text, "a prize of 14"));
    CHECK(has(referee.take(Descend{}).result.value().outcome, "Your prize is 14."));
    CHECK(run.score() == 7 + 14);
}

} // namespace lair::test
