// The promise that every gem can be reached, in the remark after a step, the review and the
// verdict.
#include "lair/text/judgements.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Run behind_a_door(std::string_view grid) {
    const Door door{cave_of(grid), {.name = "the Test"}};
    Run run({Order::expedition(Seed{0}), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    return run;
}

/// The howl in A1 is from A2 or B1, and the only way to the gem is through B1.
constexpr std::string_view one_way_to_the_gem = "twists: echo/P0*G/MXXX/0000";

} // namespace

TEST_CASE("the only way to a gem is proved, though the odds still show a risk") {
    Run run = behind_a_door(one_way_to_the_gem);
    const Knowledge before = run.known();
    CHECK(Odds(before).risk(room("B1")) == doctest::Approx(0.5));

    const std::string proof = "Every gem can be reached, and a monster in B1 would cut one off.";
    turn::Referee referee(run, {});
    CHECK(referee.take(Step{Direction::Right}).notes.at(0).text == "Insight! " + proof);
    const Judgement judgement = judge(before, room("B1"));
    CHECK(judgement.quality == Quality::Proved);
    CHECK(text::explain(before, judgement, text::Voice::Screen).text == proof);

    referee.take(turn::Explore{});
    CHECK(run.attempt().verdict() == Verdict::WonByReasoning);
}

TEST_CASE("the only way to a gem is proved after the Wumpus is slain too") {
    Run run =
        behind_a_door("twists: echo veins/"
                      "vein: D3 E2 E3 E4 E5 F2 F4/vein: A2 B1 B2 B3 C2 D2/vein: B4 B5 C3 C4 D4/"
                      "00pp0p/p000w0/000pp*/0p0000/00*X0X/000p*0");
    for (const Action& action : actions_of("rruurrU")) {
        run.act(action);
    }
    REQUIRE(run.known().won);
    CHECK(Odds(run.known()).risk(room("E5")) > 0);
    CHECK(promise_behind(run.known(), room("E5")) == Promise::GemsReachable);
    CHECK_FALSE(promise_behind(run.known(), room("D3")).has_value());
}

TEST_CASE("a gem proves nothing where no door promised a way to it") {
    CHECK_FALSE(
        promise_behind(played(cave_of(one_way_to_the_gem)).known(), room("B1")).has_value());
}

TEST_CASE("a gem proves nothing in a hand-written cave that breaks the promise") {
    const Run run = behind_a_door("twists: echo/PM*0/0XXX/000G");
    CHECK_FALSE(promise_behind(run.known(), room("B1")).has_value());
}

TEST_CASE("the only way to a gem may still hold the Wumpus, which can be slain") {
    const Run run = behind_a_door("twists: echo/p000/0XXX/0w*0");
    CHECK_FALSE(promise_behind(run.known(), room("B3")).has_value());
}

} // namespace lair::test
