// The messages and the rules that a player reads in a cave.
#include "lair/text/events.hpp"
#include "lair/text/rule_text.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

using text::Voice;

TEST_CASE("messages name the keys in force, and only the classic Wumpus sleeps through a miss") {
    CHECK(text::messages_for(classic_monsters, Fumbled{}, Voice::Screen, "kjhl").at(0) ==
          "There is no such direction! Choose right (l), left (h), up (k) or down (j).");
    const Ending miss{Fate::Missed, {}, Direction::Up};
    CHECK(has(text::messages_for(classic_wumpus, miss, Voice::Speech).at(0), "wakes the Wumpus"));
    CHECK(has(text::messages_for(classic_wumpus, miss, Voice::Classic).at(0), "clatters away"));
}

TEST_CASE("the rules of a twisted cave claim nothing that its twists or an Expedition change") {
    const Rules corners = sample("echo-corners.txt").rules();
    CHECK(has(text::rules_of(corners), "also comes from the corners"));
    CHECK_FALSE(has(text::rules_of(corners), "never across a corner"));
    CHECK(has(text::rules_of(corners), "scores 100"));
    CHECK_FALSE(has(text::rules_of(corners, Mode::Expedition), "scores 100"));
}

} // namespace lair::test
