// What a knot's proof showed stays on the map, and a Sage is stopped only by deep knots.
#include "lair/generate/expedition.hpp"
#include "lair/reason/odds.hpp"
#include "lair/turn/referee.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace lair::test {
namespace {

Run run_in(const Cave& cave, Rank rank, const Plaque& plaque = {}) {
    const Door door{cave, plaque};
    Run run({Order::expedition(Seed{0}, rank), Origin::Fresh, {{door, door}}});
    run.act(OpenDoor{1});
    return run;
}

/// The position as a player sees it who also keeps these findings in mind.
Knowledge with_findings(Knowledge known, const Proved& findings) {
    known.proved.clear |= findings.clear;
    known.proved.deadly |= findings.deadly;
    return known;
}

/// What a player knows after taking every hub step, with as few clues as will do.
Proved after_hub_steps(const Knowledge& known) {
    Routine<RoomSet> routine = assisted(known);
    if (!routine.take_hub_steps(2)) {
        routine.take_hub_steps(3);
    }
    return {.clear = known.rules.rooms() - routine.suspects, .deadly = routine.deadly};
}

/// Checks that the map shows only what the clues make certain, and that the odds ignore it.
void check_map_is_certain(const Knowledge& known) {
    Knowledge forgetful = known;
    forgetful.proved = {};
    const Odds odds(forgetful);
    const Odds odds_with_proofs(known);
    CHECK_FALSE(shown_clear(known).meets(odds.possible().suspects));
    CHECK_FALSE(shown_safe(known).meets(odds.possible().wumpus_rooms));
    for (const Room hazard : shown_hazards(known)) {
        CHECK(odds.hazard(hazard) == doctest::Approx(1));
    }
    for (const Room next : known.frontier()) {
        CHECK(odds_with_proofs.risk(next) == odds.risk(next));
    }
}

std::string message_at_stop(Run& run) {
    return turn::Referee(run, {}).take(turn::Explore{}).notes.back().text;
}

} // namespace

TEST_CASE("the hazards that a knot's proof showed stay on the map, and Tab goes on from them") {
    const Cave cave = cave_of("twists: echo corners/P00000/00M0M0/00X*0G/0MM0X*/*M0000/M000MM");
    Run run = run_in(cave, Rank::Delver);
    turn::Referee referee(run, {});
    referee.take(turn::Explore{});
    const RoomSet hazards{room("C2"), room("C4")};
    REQUIRE_FALSE(shown_hazards(run.known()).meets(hazards));
    referee.take(turn::Go{room("C1")});
    CHECK(hazards.within(run.known().proved.deadly));
    CHECK(hazards.within(shown_hazards(run.known())));
    check_map_is_certain(run.known());
}

TEST_CASE("what was proved follows from the actions alone, and a Novice keeps none of it") {
    const Cave cave = cave_of("twists: veins/vein: B1 B2 C1 C2/PM0/0M0/00G");
    Run run = run_in(cave, Rank::Delver);
    run.act(Step{Direction::Down});
    CHECK(shown_safe(run.known()).contains(room("C3")));
    CHECK_FALSE(run.known().frontier().contains(room("C3")));
    turn::Referee(run, {}).take(turn::Explore{});
    CHECK(run.won());

    Run novice = run_in(cave, Rank::Novice);
    novice.act(Step{Direction::Down});
    CHECK(novice.known().proved == Proved{});
    CHECK(shown_clear(novice.known()).empty());
}

TEST_CASE("a lucky step proves nothing") {
    Run run = run_in(cave_of("twists: echo/PM00/0000/000G"), Rank::Delver);
    run.act(Step{Direction::Down});
    CHECK(run.known().proved == Proved{});
}

TEST_CASE("a Sage who takes every hub step has to think once at each deep knot") {
    struct Example {
        const char* file;
        int knots;
    };
    for (const Example example : {Example{.file = "deep-corners.txt", .knots = 3},
                                  Example{.file = "deep-survey-veins.txt", .knots = 3},
                                  Example{.file = "deep-corners-veins.txt", .knots = 4}}) {
        CAPTURE(std::string(example.file));
        Run run = run_in(sample(example.file), Rank::Sage);
        turn::Referee referee(run, {});
        int stops = 0;
        Proved findings;
        turn::Turn tab = referee.take(turn::Explore{});
        while (!run.won()) {
            CHECK(has(tab.notes.back().text, "A deep knot: no two clues show"));
            if (plainly_safe(with_findings(run.known(), findings)).empty()) {
                ++stops;
                findings = after_hub_steps(with_findings(run.known(), findings));
            }
            const RoomSet opened = plainly_safe(with_findings(run.known(), findings));
            REQUIRE_FALSE(opened.empty());
            referee.take(turn::Go{nearest(run.known(), opened)});
            check_map_is_certain(run.known());
            if (!run.won()) {
                tab = referee.take(turn::Explore{});
            }
        }
        CHECK(stops == example.knots);
    }
}

TEST_CASE("in a Sage's Lair, a stop says the same whether or not the shot is sure") {
    const Cave cornered = cave_of("twists: echo/000Xw/0000p/00000");
    Run ready = run_in(cornered, Rank::Sage, {.lair = true});
    Run unready = run_in(cave_of("twists: echo/000Xw/p000p/00000"), Rank::Sage, {.lair = true});
    const std::string message = message_at_stop(ready);
    CHECK(has(message, "The way on may be a shot."));
    CHECK(message_at_stop(unready) == message);
    CHECK_FALSE(sure_shots(ready.known(), assisted(ready.known()).wumpus_rooms).empty());
    CHECK(sure_shots(unready.known(), assisted(unready.known()).wumpus_rooms).empty());
    CHECK(shown_deadly(ready.known()) == shown_hazards(ready.known()));

    Run elsewhere = run_in(cornered, Rank::Sage);
    CHECK(has(message_at_stop(elsewhere), "shoot into it"));
}

} // namespace lair::test
