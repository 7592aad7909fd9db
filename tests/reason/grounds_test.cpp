// The grounds for a step must agree with the odds, and clear only rooms that are certainly clear.
#include "lair/reason/grounds.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("the grounds for a step that unties a knot are a proof, whose crux is a hard link") {
    const Knowledge known = played(sample("veins.txt"), "urudrdlrr").known();
    const Decision decision{.known = known, .move = room("E5")};
    const auto grounds = std::get<ByProof>(grounds_for(decision).value());
    CHECK(grounds.proof.links.at(grounds.crux).reason >= Reason::Overlap);
    const Proved shown = shown_by(grounds.proof);
    CHECK(shown.clear.contains(room("E5")));
    CHECK_FALSE(shown.clear.meets(Odds(known).possible().suspects));
}

TEST_CASE("a gamble has only luck for its grounds") {
    const Knowledge known = Game(cave_of("PM000/00000/00000/00000/0000G")).known();
    const Decision decision{.known = known, .move = room("A2")};
    CHECK(std::get<ByLuck>(grounds_for(decision).value()).risk == Odds(known).risk(room("A2")));
}

TEST_CASE("a plain step, and one that a charm undid, have no grounds") {
    const Knowledge silent = Game(cave_of("P0M0/00M0/00MG")).known();
    CHECK_FALSE(grounds_for({.known = silent, .move = room("A2")}).has_value());

    const Knowledge warned = Game(cave_of("PM000/00000/00000/00000/0000G")).known();
    CHECK_FALSE(grounds_for({.known = warned, .move = room("B1"), .spared = true}).has_value());
}

} // namespace lair::test
