// The Referee above the first rank: exploring by routine, chords, and praise for untied knots.
#include "lair/play/autoplay.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Run at_rank_2(const Cave& cave, bool lair = false) {
    const Door door{cave, {.name = "the Test", .hoard = true, .knots = 1, .lair = lair}};
    Run run({Order::expedition(Seed{0}, Rank::Delver), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    return run;
}

} // namespace

TEST_CASE("above the first rank Tab does the routine, whatever is marked, and stops at a knot") {
    Run run = at_rank_2(sample("veins.txt"));
    turn::Referee referee(run, {});
    referee.take(Marked{room("A3"), Mark::Safe});
    const turn::Turn tab = referee.take(turn::Explore{});
    CHECK(has(tab.notes.back().text, "A knot"));
    CHECK(run.known().visited == played(sample("veins.txt"), "urudrdlrr").known().visited);
    CHECK(has(referee.take(turn::Go{room("A3")}).question.value(), "You know that A3 is deadly"));
    CHECK(has(referee.take(turn::Go{room("E5")}).notes.back().text, "Insight!"));
}

TEST_CASE("the map leaves a Wumpus that was never smelled in the dark") {
    Run run = at_rank_2(cave_of("twists: echo/000Xw/0000p/00000"));
    CHECK(has(turn::Referee(run, {}).take(turn::Explore{}).notes.back().text, "shoot into it"));
    CHECK(shown_deadly(run.known()) == RoomSet{room("E2")});
}

TEST_CASE("a chord enters the rooms of a count that the marks account for") {
    const Cave cave = cave_of("twists: echo corners/P0M0/0000/000G");
    Run run = played(cave, "r");
    turn::Referee referee(run, {});
    CHECK(std::holds_alternative<turn::Go>(referee.pointed_at(room("B1"))));
    CHECK(referee.take(turn::Chord{room("B1")}).refused);
    referee.take(Marked{room("C1"), Mark::Hazard});
    referee.take(referee.pointed_at(room("B1")));
    CHECK(run.known().visited.size() == 5);
    referee.take(turn::Chord{});
    CHECK(run.won());

    Run misled = played(cave, "r");
    turn::Referee trusting(misled, {});
    trusting.take(Marked{room("C2"), Mark::Hazard});
    trusting.take(turn::Chord{room("B1")});
    CHECK(misled.game().lost());
}

TEST_CASE("a chord stops when a count shows that a mark is wrong, and then asks first") {
    Run run = played(cave_of("twists: echo corners/P0M0/0000/000G"), "r");
    turn::Referee referee(run, {});
    referee.take(Marked{room("C2"), Mark::Hazard});
    CHECK(has(referee.take(turn::Chord{}).notes.back().text, "too many monsters in reach of B3"));
    CHECK_FALSE(run.over());
    CHECK(has(referee.take(turn::Chord{}).question.value(), "all the same?"));
    referee.insist(turn::Chord{});
    CHECK(run.game().lost());
}

TEST_CASE("praise for a knot tells the step that untied it") {
    Run run = at_rank_2(cave_of("twists: echo corners/P00000/00M0M0/00X*0G/0MM0X*/*M0000/M000MM"));
    turn::Referee referee(run, {});
    referee.take(turn::Explore{});
    const std::string praise = referee.take(turn::Go{room("C1")}).notes.back().text;
    CHECK_MESSAGE(has(praise, "C2 and C4 hold 2 monsters. C1 follows."), praise);
}

TEST_CASE("a chord keeps out of a room that the Wumpus may be in, and needs counts") {
    Run run = played(cave_of("twists: echo corners/000p/0w00/0000"));
    turn::Referee(run, {}).take(turn::Chord{room("A3")});
    CHECK(run.known().visited.size() == 3);
    CHECK_FALSE(run.over());

    Run classic = played(cave_of("P00/000/M0G"));
    CHECK(has(turn::Referee(classic, {}).take(turn::Chord{}).notes.at(0).text, "no numbers"));
}

TEST_CASE("above the first rank, a hint names only the room that it proves") {
    Run run = at_rank_2(cave_of("twists: echo corners veins/vein: B3 B5 C3 C4 C5/vein: D3 D4 D5 E4 "
                                "E5 F4/00p00*X0/p0000p0p/*00*p0p0/00p00pX0/0000w0Xp"));
    turn::Referee referee(run, {});
    for (const turn::Wish& wish :
         {turn::Wish(turn::Explore{}), {turn::Go{room("C3")}}, {turn::Explore{}}}) {
        referee.take(wish);
    }
    REQUIRE(sure_moves(run.known(), Odds(run.known()).possible()).rooms.size() > 1);
    const auto steps = text::hint_steps(run.known(), text::Voice::Screen);
    CHECK(steps.at(1).lit.safe == steps.back().lit.safe);
}

TEST_CASE("the offer to stay names the hoard's bonus") {
    Run run = at_rank_2(cave_of("twists:/PGM/0M0/M0*"));
    turn::Referee referee(run, {});
    referee.take(Step{Direction::Right});
    CHECK(has(referee.task().value().text, "1 gem and a bonus of 5 for all three"));
}

TEST_CASE("the most that a run allows counts the better door, with its gift") {
    const Cave one_gem = cave_of("twists:/P*G/000/00M");
    const Depth doors{{one_gem, {.gift = {2, 1}}}, {one_gem, {}}};
    const Run run({Order::expedition(Seed{0}, Rank::Hunter), Origin::Fresh, {doors}});
    CHECK(run.best_possible_score() == 1 + 1 + 3 + last_cave_prize + 1);
    CHECK_FALSE(small_expedition("").best_possible_score());
}

TEST_CASE("a knot is untied once: exploring then enters all that the same inference opens") {
    Run run = at_rank_2(cave_of("twists: veins/vein: B1 B2 C1 C2/PM0/0M0/00G"));
    turn::Referee referee(run, {});
    CHECK(referee.take(turn::Explore{}).deeds.empty());
    CHECK(has(referee.take(Step{Direction::Down}).notes.at(0).text, "Insight!"));
    REQUIRE(routine_of(run.known()).safe_among(run.known().frontier()).empty());

    const turn::Turn turn = referee.take(turn::Explore{});
    CHECK(turn.notes.empty());
    CHECK(run.won());
    CHECK(run.verdict() == Verdict::WonByReasoning);
}

TEST_CASE("a room that a knot cleared of pits is still luck, if the Wumpus might be there") {
    Run run = at_rank_2(cave_of("twists: echo corners/0000/p00p/000w"));
    turn::Referee referee(run, {});
    referee.take(turn::Go{room("B3")});
    CHECK(has(referee.take(turn::Go{room("C3")}).notes.at(0).text, "Insight!"));
    REQUIRE(Odds(run.known()).hazard(room("C2")) == 0);
    CHECK(has(referee.take(turn::Go{room("C2")}).notes.at(0).text, "luck"));
}

TEST_CASE("in the Lair, a move that its walls make sure is proved, and elsewhere it is luck") {
    for (const bool lair : {true, false}) {
        Run run = at_rank_2(cave_of("twists: survey/00pw/000p/0~00"), lair);
        turn::Referee referee(run, {});
        referee.take(Step{Direction::Right});
        // The flood would hide a stench, but a Wumpus above it would not be walled in.
        const Knowledge before = run.known();
        CHECK(has(referee.take(Step{Direction::Up}).notes.at(0).text, lair ? "walled in" : "luck"));
        const Judgement judgement = judge(before, room("B2"));
        CHECK((judgement.quality == Quality::Proved) == lair);
        CHECK(has(text::explain(before, judgement, text::Voice::Screen).text, "walled in") == lair);
        CHECK_FALSE(promise_behind(before, Shot{room("B3"), Direction::Right}).has_value());

        play_by_hints(run);
        CHECK((run.verdict() == Verdict::WonByReasoning) == lair);
    }
}

} // namespace lair::test
