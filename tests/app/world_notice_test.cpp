// A notice about a world file must reach the player, whichever front end opens.
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Sandbox, "a world file's notice is shown inside the full screen, and in lines") {
    write("cave.txt", "0 0 G\n0 p w\n0 0 0\n");
    CHECK(has(shell("lair wumpus --world cave.txt").err, "cave.txt"));

    Pty game(*this, Words{lair_program(), "wumpus", "--world", "cave.txt"});
    constexpr std::string_view switch_to_full_screen = "\033[?1049h";
    CHECK(game.sees(switch_to_full_screen));
    CHECK(game.sees("cave.txt"));
}

} // namespace lair::test
