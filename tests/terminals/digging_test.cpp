// What the real program does with input while it searches for a new run's caves.
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <string>

namespace lair::test {
namespace {

/// The command for a search that takes seconds, since no cave has this grade. The shell then reads
/// a line, to show what input Lair has left for it.
Words hopeless_search(const std::string& options = "") {
    return {"sh", "-c",
            "trap : INT; lair wumpus --grade 99 --seed 1 " + options +
                R"(; echo "status $?"; read -r left; echo "left [$left]")"};
}

void check_nothing_is_left_for_the_shell(Pty& pty) {
    pty.send("\n");
    CHECK(pty.sees("left []"));
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "Esc stops the digging at every rank, and leads to the menu") {
    for (const char* rank : {"1", "2", "3", "4", "5"}) {
        Pty pty(*this, {lair_program(), "expedition", "--daily", "--rank", rank});
        // Keys are dropped from the very start, and this one is sure to come before the end.
        pty.send("\033");
        REQUIRE(pty.sees("Digging"));
        REQUIRE(pty.sees("Scores"));
        pty.send("q");
        CHECK(pty.status() == 0);
        CHECK(records("playing").empty());
        CHECK(records("finished").empty());
    }
}

TEST_CASE_FIXTURE(Sandbox, "a q right behind the key that starts the digging saves nothing") {
    Pty pty(*this, {lair_program()});
    REQUIRE(pty.sees("help"));
    // A pseudo-terminal has no screen on which to find a name, so this goes by number-pad keys.
    const std::string choose_expedition = "22\r";
    pty.send(choose_expedition + "\rq");
    CHECK(pty.sees("Digging"));
    CHECK(pty.status() == 0);
    CHECK(records("playing").empty());
}

TEST_CASE_FIXTURE(Sandbox, "keys during the digging open no door") {
    Pty pty(*this, {lair_program(), "expedition", "--seed", "1"});
    pty.send("\r\033[C1");
    REQUIRE(pty.sees("Digging"));
    REQUIRE(pty.sees("Sunlit"));
    pty.send("q");
    CHECK(pty.status() == 0);
    const std::string after_keys = read(records("playing").at(0));

    std::filesystem::remove_all(state());
    Pty untouched(*this, {lair_program(), "expedition", "--seed", "1"});
    REQUIRE(untouched.sees("Sunlit"));
    CHECK(read(records("playing").at(0)) == after_keys);
}

TEST_CASE_FIXTURE(Sandbox, "the digging card's words fit a small window") {
    Pty pty(*this, {lair_program(), "wumpus", "--grade", "99"}, {30, 10});
    CHECK(pty.sees("quits"));
}

TEST_CASE_FIXTURE(Sandbox, "Ctrl-C during the digging leaves no run, and no keys for the shell") {
    Pty pty(*this, hopeless_search());
    REQUIRE(pty.sees("Digging"));
    pty.send("abc\003");
    REQUIRE(pty.sees("status " + std::to_string(128 + SIGINT)));
    CHECK(pty.screen_restored());
    check_nothing_is_left_for_the_shell(pty);
    CHECK(records("playing").empty());
}

TEST_CASE_FIXTURE(Sandbox,
                  "in line mode, back and quit stop the digging, and the rest is dropped") {
    Pty pty(*this, hopeless_search("--plain"));
    REQUIRE(pty.sees("digging the caves; type back or quit to stop"));
    SUBCASE("back") {
        pty.send("1\nback\n");
        REQUIRE(pty.sees("Your choice"));
        pty.send("quit\n");
    }
    SUBCASE("quit") {
        pty.send("1\nquit\nhalf a line");
    }
    REQUIRE(pty.sees("status 0"));
    check_nothing_is_left_for_the_shell(pty);
    CHECK(records("playing").empty());
}

} // namespace lair::test
