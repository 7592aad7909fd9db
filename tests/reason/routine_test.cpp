#include "lair/reason/routine.hpp"
#include "reason/reader.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("routine claims only what plain enumeration finds certain") {
    Random random(16);
    for (int tried = 0; tried < 60; ++tried) {
        const Cave cave = random_twisted_cave(random, {4, 4});
        const Oracle oracle(cave.rules());
        for (const Knowledge& known : reckless_positions(cave, random)) {
            const Routine routine = routine_of(known);
            const Census census = oracle.count(known);
            for (const Room place : known.rules.rooms()) {
                REQUIRE((routine.suspects.contains(place) || census.hazard[place] == 0));
                REQUIRE((routine.wumpus_rooms.contains(place) || census.wumpus[place] == 0));
                REQUIRE((!routine.deadly.contains(place) || census.hazard[place] == census.caves));
            }
        }
    }
}

TEST_CASE("routine reads one clue at a time, and stops at an overlap") {
    const Knowledge known = played(sample("veins.txt"), "urudrdlrr").known();
    CHECK(routine_of(known).deadly == RoomSet{room("A3")});
    CHECK(routine_of(known).safe_among(known.frontier()).empty());
    CHECK_FALSE(is_routine(known, room("E5")));
    CHECK(Odds(known).risk(room("E5")) == 0);
}

TEST_CASE("the reader accepts the proofs for a player who is given the routine") {
    int with_hazards = 0;
    for (const char* name : {"veins.txt", "echo-corners-veins.txt", "walled-in.txt"}) {
        for (Knowledge known : advised_positions(sample(name))) {
            known.assist = Assist::Routine;
            const Odds odds(known);
            const Proof proof = simplest_proof(known, sure_moves(known, odds.possible()));
            Reader(known).check(proof);
            for (const Link& link : proof.links) {
                with_hazards += link.reason == Reason::Overlap && !link.deadly.empty() ? 1 : 0;
            }
            for (const Room pit : shown_hazards(known)) {
                CHECK(prove_hazard(known, pit).back().deadly.contains(pit));
            }
        }
    }
    CHECK(with_hazards > 0);
}

} // namespace lair::test
