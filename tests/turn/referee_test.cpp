// What the Referee refuses, what it asks about, and what it does by itself.
#include "lair/play/autoplay.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using namespace turn;

const Audience unscored{.scored = false};

std::string notes_of(const Turn& turn) {
    std::string all;
    for (const Note& note : turn.notes) {
        all += note.text + '\n';
    }
    return all;
}

} // namespace

TEST_CASE("ending a run is asked about, only if the game is scored") {
    for (const char* before : {"", "door 1", "door 1, right"}) {
        Run run = small_expedition(before);
        Referee referee(run, {});
        CHECK(referee.take(GiveUp{}).question);
        CHECK_FALSE(run.over());
        CHECK_FALSE(Referee(run, unscored).take(GiveUp{}).question);
        CHECK(run.over());
    }
    Run run = small_expedition("");
    CHECK(has(Referee(run, {}).take(ClimbOut{}).question.value(), "Climb out"));
}

TEST_CASE("nobody can mark a Wumpus in a game that has none") {
    Run run = played(cave_of("P00/000/M0G"));
    const Marked wumpus{room("B2"), Mark::Wumpus};
    CHECK(has(notes_of(Referee(run, {}).take(wumpus)), "no Wumpus"));
    CHECK(Referee(run, unscored).take(wumpus).refused);
}

TEST_CASE("exploring says when a mark was wrong, and promises nothing when it stops") {
    Run run = played(cave_of("P00/000/M0G"));
    Referee referee(run, {});
    referee.take(Marked{room("B1"), Mark::Hazard});
    CHECK(has(notes_of(referee.take(Explore{})), "Your mark on B1 was wrong."));

    Run stuck = played(cave_of("P00/M00/00G"));
    CHECK(notes_of(Referee(stuck, {}).take(Explore{})) ==
          "No easy steps are left. Work out the next one from the warnings.\n");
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

TEST_CASE("a list of warnings that shows a room to be deadly asks before a step, scored or not") {
    for (const Audience& audience : {Audience{}, unscored}) {
        Run run = played(cave_of("P00/000/M0G"), "durdl");
        Referee referee(run, audience);
        CHECK(referee.read_warnings(std::nullopt).deadly == RoomSet{room("A3")});
        CHECK(has(referee.take(Step{Direction::Down}).question.value(), "A3 is deadly"));
    }
}

TEST_CASE("help is asked about only if the game is scored") {
    Run run = small_expedition("door 1");
    CHECK(has(Referee(run, {}).take(Hint{}).question.value(), "practice"));
    CHECK(Referee(run, unscored).take(Hint{}).remark);
}

TEST_CASE("the last gem leads down, scored or not") {
    for (const Audience& audience : {Audience{}, unscored}) {
        Run run = small_expedition("door 1, right");
        const CaveResult result = Referee(run, audience).take(Explore{}).result.value();
        CHECK(has(result.outcome, "1 gem. You earn a charm."));
        CHECK(has(result.verdict, "Won by reasoning"));
        CHECK(run.phase() == Phase::Doors);
    }
}

TEST_CASE("a needless descend costs nothing") {
    const auto check_descend_is_harmless = [](Run run) {
        const Phase phase = run.phase();
        const Knowledge known = run.known();
        const int steps = run.game().steps();
        const int score = run.score();
        const Turn turn = Referee(run, {}).take(Descend{});
        CHECK(turn.refused);
        CHECK(run.phase() == phase);
        CHECK(run.known() == known);
        CHECK(run.game().steps() == steps);
        CHECK(run.score() == score);
    };
    SUBCASE("at the doors") {
        check_descend_is_harmless(small_expedition("door 1, right, descend"));
    }
    SUBCASE("in a cave that is not won") {
        check_descend_is_harmless(small_expedition("door 1, down"));
    }
    SUBCASE("when the run is over") {
        check_descend_is_harmless(small_expedition("door 1, give-up"));
    }
    SUBCASE("in the next cave of a Descent") {
        const Depth depth{Door{cave_of("PG0/000/00M")}};
        Run run({Order::standard(GameId::Monsters, Mode::Descent), Origin::Fresh,
                 std::vector(run_depths, depth)});
        run.act(Step{Direction::Right});
        run.act(Descend{});
        check_descend_is_harmless(std::move(run));
    }
}

TEST_CASE("a lesson stops a risky step, and is left without a question") {
    Referee referee(lessons()[1], {});
    referee.take(Step{Direction::Down});
    const Turn guess = referee.take(Step{Direction::Down});
    CHECK(guess.deeds.empty());
    CHECK(has(guess.remark.value().text, "I pull you back"));
    CHECK(referee.run().game().steps() == 1);
    CHECK(notes_of(referee.take(GiveUp{})) == "You leave the lesson.\n");
    CHECK(referee.over());
}

TEST_CASE("a tip is given once") {
    Run run = small_expedition("");
    Names met;
    const Referee referee(run, {.met = &met});
    CHECK(has(referee.take_tip().value(), "Door 1 is easier"));
    CHECK_FALSE(referee.take_tip());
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
