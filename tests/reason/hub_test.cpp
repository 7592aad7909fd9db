// The hub step, held against plain enumeration, and as a link of a proof.
#include "lair/reason/odds.hpp"
#include "lair/reason/routine.hpp"
#include "reason/reader.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <map>
#include <utility>

namespace lair::test {
namespace {

/// Requires that what the step calls clear or deadly is so in every cave that was counted.
void check_against(const Census& census, const HubStep<RoomSet>& step) {
    for (const Room place : step.clear) {
        REQUIRE(census.hazard[place] == 0);
    }
    for (const Room place : step.deadly) {
        REQUIRE(census.hazard[place] == census.caves);
    }
}

/// The first position of a cave at which all that pairs of clues show leaves no sure move.
Knowledge first_deep_knot(const Cave& cave) {
    const Layout layout = cave.layout();
    Knowledge known = played(cave).known();
    known.assist = Assist::Pairs;
    while (!plainly_safe(known).empty()) {
        const Room next = plainly_safe(known).front();
        known.learn({next, layout.warnings_in(cave.rules(), next)});
    }
    return known;
}

Cave deep_corners() {
    return cave_of("twists: echo corners/P 0 0 0 0 M 0/0 X M X 0 0 X/0 0 G 0 0 0 0/"
                   "0 0 M 0 M 0 M/0 M 0 0 0 0 0/M M 0 0 0 M 0");
}

} // namespace

TEST_CASE("a hub step never calls a room clear or deadly that need not be") {
    std::map<std::pair<std::size_t, Forced>, int> seen;
    Random random(25);
    for (int round = 0; round < 400; ++round) {
        const Cave cave = random_twisted_cave(random, {4, 4});
        const Oracle oracle(cave.rules());
        for (const Knowledge& known : wandered_positions(cave, random)) {
            const Census census = oracle.count(known);
            const Routine routine = routine_of(known);
            for (const std::size_t others : {1U, 2U, 3U}) {
                for (const HubStep<RoomSet>& step : hub_steps(routine.needs, others)) {
                    check_against(census, step);
                    ++seen[{others, step.forced}];
                }
            }
        }
    }
    for (const std::size_t others : {1U, 2U, 3U}) {
        CAPTURE(others);
        CHECK(seen[{others, Forced::Hazards}] > 0);
        CHECK(seen[{others, Forced::EmptyRooms}] > 0);
    }
}

TEST_CASE("a deep knot's proof is one hub link, which cites the hub last") {
    const Knowledge known = first_deep_knot(deep_corners());
    const Proof proof = prove(known, room("C5"));
    Reader(known).check(proof);
    REQUIRE(proof.links.size() == 1);
    const Link& link = proof.links.front();
    CHECK(link.reason == Reason::Hub);
    CHECK(link.clues.size() == 3);
    CHECK(link.clues.back().place == room("B4"));
    CHECK(link.deadly == RoomSet{room("C2")});
}

TEST_CASE("a prover that must stop at the overlap falls back on cases") {
    Knowledge known = first_deep_knot(deep_corners());
    known.assist = Assist::Routine;
    const SureMoves sure = sure_moves(known, Odds(known).possible());
    CHECK(difficulty(simplest_proof(known, sure, HardestStep::Hub)) == Reason::Hub);
    CHECK(difficulty(simplest_proof(known, sure, HardestStep::Overlap)) == Reason::Cases);
}

TEST_CASE("the reader accepts the proofs for a player who is given all pairs of clues") {
    Reader::reasons_seen.clear();
    Random random(26);
    for (int round = 0; round < 400; ++round) {
        for (Knowledge known : wandered_positions(random_twisted_cave(random, {6, 5}), random)) {
            known.assist = Assist::Pairs;
            const SureMoves sure = sure_moves(known, Odds(known).possible());
            for (const Room safe : sure.rooms) {
                Reader(known).check(prove(known, safe));
            }
            for (const Shot shot : sure.shots) {
                Reader(known).check(prove(known, shot));
            }
        }
    }
    CHECK(Reader::reasons_seen[Reason::Hub] > 0);
}

} // namespace lair::test
