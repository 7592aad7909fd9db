// Marks on rooms that are settled, and the marks that mislead a chord.
#include "lair/text/verdicts.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// The cave in a Novice's Expedition, which starts with a stone and a charm.
Run with_stone_and_charm(std::string_view grid) {
    const Door door{cave_of(grid), {.name = "the Test"}};
    Run run({Order::expedition(Seed{0}), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    return run;
}

} // namespace

TEST_CASE("a room that a stone settles loses its mark, and takes no other") {
    Run run = with_stone_and_charm("twists: echo/PM0/000/00G");
    turn::Referee referee(run, {});
    referee.take(Marked{room("A2"), Mark::Hazard});
    referee.take(Throw{room("A2")});
    CHECK(run.attempt().marks() == Marks{});

    const turn::Turn turn = referee.take(Marked{room("A2"), Mark::Hazard});
    CHECK(turn.refused);
    CHECK(turn.notes.at(0).text == "A2 is known to be safe, and takes no mark.");

    // A stored record may hold such a mark.
    run.act(Marked{room("A2"), Mark::Hazard});
    CHECK(run.attempt().marks() == Marks{});
    CHECK_FALSE(referee.take(Step{Direction::Down}).question.has_value());
}

TEST_CASE("a chord that a charm undoes is named as one") {
    Run run = with_stone_and_charm("twists: echo/PM0/000/00G");
    turn::Referee referee(run, {});
    referee.take(Marked{room("A2"), Mark::Hazard});
    const turn::Turn turn = referee.take(turn::Chord{});
    CHECK(turn.notes.back().text == "Clearing trusts your marks, and one of them was wrong.");
}

TEST_CASE("a chord into the Wumpus is blamed on the mark that hid the danger") {
    Run run = played(cave_of("twists: echo corners/000/0p0/0w0"));
    turn::Referee referee(run, {});
    referee.take(Marked{room("B2"), Mark::Hazard});
    std::string wrong_room;
    SUBCASE("the Wumpus was marked elsewhere") {
        wrong_room = "A2";
        referee.take(Marked{room(wrong_room), Mark::Wumpus});
    }
    SUBCASE("its room was marked safe") {
        wrong_room = "B3";
        referee.take(Marked{room(wrong_room), Mark::Safe});
    }
    referee.take(turn::Chord{});
    CHECK(has(text::summary(run),
              "Your mark on " + wrong_room + " was wrong, so clearing around A3"));
}

TEST_CASE("a verdict names no chord if none would have entered the fatal room") {
    CHECK_FALSE(
        played(cave_of("twists: echo/PM0/000/00G"), "r").attempt().fatal_chord().has_value());
}

} // namespace lair::test
