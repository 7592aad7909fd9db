#include "lair/core/action.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("every action is read as it is spelled") {
    for (const char* line : {"move up", "shoot left", "throw B3", "fumble", "give-up", "descend",
                             "door 2", "leave", "mark T12 unsure", "helped"}) {
        CHECK(spelling(parse_action(line).value()) == line);
    }
}

TEST_CASE("case and blanks do not matter, and a direction is a move") {
    CHECK(spelling(parse_action("  THROW\tb3 ").value()) == "throw B3");
    CHECK(spelling(parse_action("Right").value()) == "move right");
    for (const char* bad : {"", "move", "move up up", "shoot B3", "door", "door -1", "mark B3",
                            "mark B3 gold", "throw Z1", "leave now"}) {
        CHECK_FALSE(parse_action(bad));
    }
}

} // namespace lair::test
