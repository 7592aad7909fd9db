// What a verdict draws from an Expedition's promises must be true of the real caves.
#include "expeditions.hpp"
#include "lair/reason/promises.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// Walks through the cave at random but never into danger, and checks at each step that no promise
/// vouches for a deadly room. Returns how often a promise vouched for a room.
int check_promises_on_a_walk(const Door& door, Random& random) {
    const Layout& layout = door.cave.layout();
    Knowledge known = Attempt(door, 1, Exit::ByStair).known();
    CHECK(known.gems_reachable);
    RoomSet deadly = layout.hazards;
    if (known.rules.has_wumpus()) {
        deadly.insert(layout.goal);
    }

    int vouched = 0;
    while (!known.frontier().within(deadly)) {
        for (const Room room : known.frontier()) {
            if (promise_behind(known, room)) {
                CHECK_FALSE(deadly.contains(room));
                ++vouched;
            }
        }
        const Room next = random.one_of(known.frontier() - deadly);
        known.learn({next, layout.warnings_in(known.rules, next)});
    }
    return vouched;
}

} // namespace

TEST_CASE("every door keeps its promises, and they never vouch for a deadly room") {
    Random random(1);
    int vouched = 0;
    for (const Rank rank : all_ranks) {
        for (const Depth& doors : expedition_of(christmas_seed, rank)) {
            for (const Door& door : doors) {
                vouched += check_promises_on_a_walk(door, random);
            }
        }
    }
    CHECK(vouched > 0);
}

} // namespace lair::test
