// The Colours setting in the real program.
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Sandbox,
                  "Colours gives a default xterm the full look, at once and from then on") {
    const std::string up = "\033[A";
    const std::string down = "\033[B";
    const std::string right = "\033[C";
    environment["TERM"] = "xterm";
    {
        Pty pty(*this, {lair_program()});
        REQUIRE(pty.sees("Settings"));
        pty.send(up + up + up + "\r\f"); // Ctrl-L asks for the whole screen.
        REQUIRE(pty.sees("Try Colours."));
        CHECK_FALSE(has(pty.output(), "\033[38;"));
        pty.send(down + right);
        REQUIRE(pty.sees("\033[38;2;"));
        pty.send("q");
        CHECK(pty.status() == 0);
        CHECK(pty.modes_restored());
        CHECK(pty.screen_restored());
    }

    Pty again(*this, {lair_program()});
    CHECK(again.sees("\033[38;2;"));

    // Where the terminal garbles those colours, this flag makes Settings readable.
    Pty plain(*this, {lair_program(), "--ascii"});
    REQUIRE(plain.sees("Settings"));
    CHECK_FALSE(has(plain.output(), "\033[38;"));
}

} // namespace lair::test
