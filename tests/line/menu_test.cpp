// The menu in lines, through the real program.
#include "lair/play/settings.hpp"
#include "support/pty.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// Pipes the answers into the menu, and checks that each of the parts is printed.
void check_menu_prints(const Sandbox& sandbox, std::string_view answers,
                       std::initializer_list<std::string_view> parts) {
    const std::string out = sandbox.shell("lair", answers).out;
    CAPTURE(out);
    for (const std::string_view part : parts) {
        CAPTURE(part);
        CHECK(has(out, part));
    }
}

} // namespace

TEST_CASE("the menu is the same with and without speech") {
    const Sandbox sandbox;
    const std::string_view tour = "x\n6\n7\n1\n8\n1\n5\n13\n1\nquit\n";
    const std::string piped = sandbox.shell("lair", tour).out;
    CHECK(piped == sandbox.shell("lair --plain", tour).out);
    CHECK(piped == sandbox.shell("lair --speech", tour).out);
    check_menu_prints(sandbox, tour,
                      {"1. Monsters' World", "2. Hunt the Wumpus", "3. Expedition",
                       "4. Daily Expedition: Not yet played", "5. Learn to play", "6. Scores",
                       "7. Settings", "8. Help", "9. Quit", "not one of the choices",
                       "No game is finished yet.", "3. Descent", "4. Daily: ", "5. Custom"});
}

TEST_CASE("a game from the menu is classic, unless speech is on or the cave has twists") {
    const Sandbox sandbox;
    check_menu_prints(sandbox, "99\n\n\n", {"What is your move? "});
    CHECK(has(sandbox.shell("lair --speech", "\n\n").out, "A1: "));
    check_menu_prints(sandbox, "1\n5\n5x4\necho\n\n\n7\n", {"5x4 with", "A1: "});
}

TEST_CASE("a custom cave is the one that its answers give on the command line") {
    const Sandbox sandbox;
    const std::string cave = sandbox.shell("lair generate wumpus --size 3x3 --seed 7").out;
    const std::string out =
        sandbox.shell("lair", "2\n5\n2x2\n3x3\n\n9\n1\n\nbow\n\n-1\n7\ns\nl\n").out;
    CHECK(occurrences(out, "not one of the choices") == 4);
    CHECK(has(out, cave));
}

TEST_CASE("a pipe leaves no file behind") {
    const Sandbox sandbox;
    CHECK(sandbox.shell("lair", "7\n2\n2\n1\n2\n1\nquit\n").err.empty());
    CHECK_FALSE(store::is_there(sandbox.state()));
    CHECK_FALSE(store::is_there(sandbox.config()));
}

TEST_CASE("the Expedition and its Daily ask for a rank") {
    const Sandbox sandbox;
    check_menu_prints(sandbox, "3\n2\nquit\n", {"1. Novice: ", "Delver Expedition: seven caves"});
    check_menu_prints(sandbox, "4\n2\nleave\nquit\n",
                      {"2. Delver: Not yet played", "To share: Lair Delver"});
}

TEST_CASE("the list of ranks names no key, and can be repeated") {
    const std::string out = Sandbox().shell("lair --speech", "3\nrepeat\nquit\n").out;
    CHECK(occurrences(out, "2. Delver: ") == 2);
    CHECK(has(out, "A knot is a point where"));
    CHECK_FALSE(has(out, "Tab"));
}

TEST_CASE("the menu is returned to for a review and a retry, and a stray command does no harm") {
    const Finished done = Sandbox().shell(
        "lair --speech", "1\n5\n5x4\nfog\necho\n\n\n7\ngive up\ndescend\n10\n11\ngive up\n6\n9\n");
    CHECK(occurrences(done.out, "not one of the choices") == 2);
    CHECK(has(done.out, "Review of Monsters' World"));
    CHECK(occurrences(done.out, "The gold was in") == 3);
    CHECK(done.err.empty());
}

TEST_CASE("a saved game is continued, or given up and then reviewed from the history") {
    const Sandbox sandbox;
    sandbox.write(sandbox.state() / "playing/a.lair", test_file("data/v1/unfinished.lair"));
    check_menu_prints(sandbox, "10\n1\n1\nquit\n", {"so far is 3."});
    check_menu_prints(sandbox, "10\n1\n2\n9\n", {"0 0 M G"});
    CHECK(sandbox.records("finished").size() == 1);
    check_menu_prints(sandbox, "6\n2\n2\n9\n", {"Won 0 of 1", "Latest runs", "Record: "});
}

TEST_CASE("a missed Daily is played for practice from the history") {
    const Sandbox sandbox;
    sandbox.write(sandbox.state() / "finished/a.lair", test_file("data/v1/lost.lair"));
    check_menu_prints(sandbox, "6\n4\n2\n2\nquit\n", {"Practise a missed Daily", "Door 1"});
}

TEST_CASE("every setting can be changed") {
    const Sandbox sandbox;
    int entry = 1; // The first entry is Back.
    for (const Switch& setting : switches) {
        ++entry;
        const std::string changed =
            std::string(setting.label) + ": " + std::string(setting.states[1]);
        check_menu_prints(sandbox, "7\n" + std::to_string(entry) + "\n2\nquit\n", {changed});
    }
    check_menu_prints(sandbox, "7\n" + std::to_string(entry + 1) + "\nvi\nquit\n", {"keys: vi\n"});
    check_menu_prints(sandbox, "7\n" + std::to_string(entry + 2) + "\n24-bit\nquit\n",
                      {"colours: 24-bit\n"});
}

TEST_CASE("a player who came by --speech can make it last") {
    const Sandbox sandbox;
    Pty pty(sandbox, {lair_program(), "--speech"});
    pty.send("7\n7\n2\n1\n9\n");
    CHECK(pty.sees("Speech: on"));
    CHECK(pty.status() == 0);
    CHECK(has(sandbox.shell("lair monsters", "quit\n").out, "A1: "));
}

TEST_CASE("the help has the rules, the modes, the words and the commands") {
    check_menu_prints(Sandbox(), "8\n2\n8\n3\n8\n4\n8\n5\n8\n6\n8\n7\n9\n",
                      {"You hear a howl in any room", "You feel a breeze in any room",
                       "Echo: A warning says", "Knot: You are at", "go: Walks to a room"});
}

} // namespace lair::test
