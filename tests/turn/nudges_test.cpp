// In an Expedition a hint starts with the clues to compare, and praise is given in full only once.
#include "lair/play/autoplay.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// At this cave's first stop, the numbers in A3 and B3 show the way on.
Cave cave_with_overlap() {
    return cave_of("twists: echo corners/P00000/00M0M0/00X*0G/0MM0X*/*M0000/M000MM");
}

/// A run that has the same cave at two depths, and stands at the first stop of the first.
Run at_first_stop(const Cave& cave, Rank rank) {
    const Door door{cave};
    Run run({Order::expedition(Seed{0}, rank), Origin::Fresh, {{door, door}, {door, door}}});
    run.act(OpenDoor{1});
    turn::Referee(run, {}).take(turn::Explore{});
    return run;
}

} // namespace

TEST_CASE("a hint at a knot tags the clues, then lights the room, and then gives the proof") {
    const Run run = at_first_stop(cave_with_overlap(), Rank::Delver);
    const auto steps = text::hint_steps(run.known(), text::Voice::Screen);
    CHECK(steps.at(0).text == "Compare B3 and A3.");
    CHECK(steps.at(0).lit.clues.size() == 2);
    CHECK((steps.at(0).lit.safe | steps.at(0).lit.chosen | steps.at(0).lit.deadly).empty());
    CHECK(steps.at(1).lit.safe.size() == 1);
    CHECK(steps.at(1).next == "why");
}

TEST_CASE("by ear, a hint's first step tells what each of its clues still needs") {
    const Run run = at_first_stop(cave_with_overlap(), Rank::Delver);
    CHECK(text::hint_steps(run.known(), text::Voice::Speech).at(0).text ==
          "Compare B3 and A3. B3 needs 3 monsters among A4, B4, C2 and C4. A3 needs a monster in "
          "A4 or B4.");
}

TEST_CASE("at no rank does a hint's first step give a move away, or say that one is sure") {
    for (const Rank rank : {Rank::Novice, Rank::Delver, Rank::Sage}) {
        for (const Cave& cave : {cave_with_overlap(), sample("veins.txt")}) {
            Run run = at_first_stop(cave, rank);
            REQUIRE(run.attempts().size() == 1);
            while (!run.known().won) {
                const text::Remark first = text::hint_steps(run.known(), text::Voice::Speech).at(0);
                CAPTURE(first.text);
                CHECK_FALSE(has(first.text, "guess"));
                CHECK((first.lit.safe | first.lit.chosen | first.lit.deadly).empty());
                run.act(advised_actions(run).front());
            }
        }
    }
}

TEST_CASE("in a Sage's Lair, a hint's first step does not tell that the answer is a shot") {
    const Door door{cave_of("twists: echo/000Xw/0000p/00000"), {.lair = true}};
    Run run({Order::expedition(Seed{0}, Rank::Sage), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    turn::Referee(run, {}).take(turn::Explore{});
    const auto steps = text::hint_steps(run.known(), text::Voice::Speech);
    REQUIRE(steps.at(1).lit.shot);
    CHECK_FALSE(steps.at(0).lit.shot);
    for (const char* word : {"shot", "shoot", "Wumpus"}) {
        CHECK_FALSE(has(steps.at(0).text, word));
    }
}

TEST_CASE("a kind of proof is told in full once in a run, whichever referee is asked") {
    Run run = at_first_stop(cave_with_overlap(), Rank::Delver);
    const turn::Note full = turn::Referee(run, {}).take(turn::Go{room("C1")}).notes.back();
    CHECK(has(full.text, "C1 follows."));
    CHECK(full.clues.size() == 2);

    while (!run.known().won) {
        run.act(advised_actions(run).front());
    }
    run.act(Descend{});
    run.act(OpenDoor{1});
    turn::Referee referee(run, {});
    referee.take(turn::Explore{});
    SUBCASE("the screen then only tags its clues") {
        const turn::Note brief = referee.take(turn::Go{room("C1")}).notes.back();
        CHECK(brief.text == "Insight!");
        CHECK(brief.clues.size() == 2);
    }
    SUBCASE("speech then only names its clues") {
        turn::Referee speaker(run, {.voice = text::Voice::Speech});
        CHECK(speaker.take(turn::Go{room("C1")}).notes.back().text == "Insight! From B3 and A3.");
    }
}

TEST_CASE("a Sage gets no praise for a step that two clues show") {
    const Door door{cave_with_overlap()};
    Run run({Order::expedition(Seed{0}, Rank::Sage), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    turn::Referee referee(run, {});
    while (!run.known().visited.contains(room("C1"))) {
        const RoomSet by_one_clue = routine_of(run.known()).safe_among(run.known().frontier());
        const Room next = by_one_clue.empty() ? room("C1") : by_one_clue.front();
        CHECK(referee.take(turn::Go{next}).notes.empty());
    }
}

} // namespace lair::test
