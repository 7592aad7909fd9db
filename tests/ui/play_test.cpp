#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "visited rooms keep their signs, and the player hides none") {
    start(cave_of("0000/0w0p/0000"));
    press("RRU");
    CHECK(occurrences(screen(), "breeze") == 3); // the room, the legend and the message
    CHECK(occurrences(screen(), "stench") == 3); // two rooms and the legend
    CHECK(sees(" @ "));

    start(cave_of(
        "00000000000000000000/00000000000000000000/w0000000000000000000/0p000000000000000000"));
    CHECK(sees("@~!"));
}

TEST_CASE_FIXTURE(Player, "letters follow the scheme, and arrows always move") {
    const Cave cave = cave_of("000w/0000/000p");
    for (const auto& [scheme, keys] :
         {std::pair(KeyScheme::Own, "urdlU"), std::pair(KeyScheme::Wasd, "wdsaU"),
          std::pair(KeyScheme::Vi, "kljhU")}) {
        settings.style.keys = scheme;
        start(cave);
        press(keys);
        CHECK(steps() == 5);
        CHECK(run->known().player == room("A2"));
        press("fUE");
        CHECK(run->game().ending()->fate == Fate::Missed);
    }
}

TEST_CASE_FIXTURE(Player, "an unbound letter costs a step in Monsters' World only") {
    start(sample("monstersworld.txt"));
    press("z1 E");
    CHECK(steps() == 1);
    CHECK(sees("There is no such direction!"));
    start(sample("wumpusworld.txt"));
    press("z");
    CHECK(steps() == 0);
}

TEST_CASE_FIXTURE(Player, "the shot takes a direction and Enter, and Esc cancels it") {
    start(cave_of("w00/000/00p"));
    press("sEd");
    CHECK(sees("into the wall"));
    press("U");
    CHECK(occurrences(screen(), "↑") == 3);
    press("XE");
    CHECK(steps() == 0);
    press("sUE");
    CHECK(sees("The Wumpus is slain"));
}

TEST_CASE_FIXTURE(Player, "the cursor walks through visited rooms, and every step counts") {
    start(sample("count-the-monsters.txt"));
    press("DDxRRRE");
    CHECK(sees("No way to D3"));
    press("LLUUE");
    CHECK(steps() == 5);
    CHECK(run->known().player == room("B1"));
}

TEST_CASE_FIXTURE(Player, "entering a room marked deadly asks first, and defaults to no") {
    start(sample("count-the-monsters.txt"));
    press("mRmX");
    CHECK(sees("(M)"));
    CHECK(sees("3, 1 marked"));
    press("RRE");
    press("RX");
    CHECK(steps() == 0);
    press("Ry");
    CHECK(steps() == 1);
}

TEST_CASE_FIXTURE(Player, "a click walks, a right click marks, and the keys can be clicked") {
    start(sample("count-the-monsters.txt"));
    click("?");
    CHECK(run->known().player == room("B1"));
    click("?", true);
    CHECK(run->attempt().marks()[room("C1")] == Mark::Hazard);
    click("odds");
    CHECK(sees("%"));
    CHECK(run->helped());
}

TEST_CASE_FIXTURE(Player, "a hint tells more at each press, and lights its rooms") {
    start(sample("count-the-monsters.txt"));
    press("DDDRUUUDDDRi");
    CHECK(sees("You need not guess: a safe room is left. Press i again to see where."));
    CHECK_FALSE(sees(" safe │"));
    press("i");
    CHECK(sees("D4 is certainly safe."));
    press("i");
    CHECK(sees("The howls in B1, B2 and B3"));
    press("R");
    CHECK_FALSE(sees("The howls"));
}

TEST_CASE_FIXTURE(Player, "giving up asks first, and reveals the cave") {
    start(sample("wumpusworld.txt"));
    press("XgE");
    CHECK_FALSE(run->over());
    press("Xgy");
    CHECK(sees("Game Over!"));
    CHECK(sees("Gave up"));
    CHECK(occurrences(screen(), " pit ") == 4);
}

TEST_CASE_FIXTURE(Player, "leaving a game that is not saved asks first") {
    start(sample("wumpusworld.txt"));
    press("UqE");
    CHECK_FALSE(request);
    press("qy");
    CHECK(asked_for<Quit>());
    press("Xmy");
    CHECK(asked_for<OpenMenu>());
}

TEST_CASE_FIXTURE(Player, "the end shows the score and the verdict, and ignores held keys") {
    start(sample("monstersworld.txt"));
    press("DR");
    const std::string end = screen();
    for (const char* part :
         {"Game Over!", "found the gold", "Score    50", "Won by reasoning", "━"}) {
        CHECK(has(end, part));
    }
    CHECK(occurrences(end, "monster") == 3);
    for (const char key : std::string_view("UDLREwasd")) {
        press({&key, 1});
        CHECK_FALSE(request);
    }
    CHECK(screen() == end);
    press("t");
    CHECK(asked_for<Retry>());
    press(" ");
    CHECK(asked_for<Order>());
}

TEST_CASE_FIXTURE(Player, "the review shows what was known then, with odds and a verdict") {
    start(sample("two-breezes.txt"));
    press("UDRUv");
    CHECK(sees("Step 1, into A3: proved"));
    CHECK_FALSE(sees("breeze │"));
    press("D");
    CHECK(sees("Step 4, into B3: poor gamble"));
    CHECK(sees("88%"));
    press("L");
    CHECK(sees("Step 3, into B4"));
    press("RRR");
    CHECK(sees("Mistake: "));
    press("X");
    CHECK(sees("Game Over!"));
}

TEST_CASE_FIXTURE(Player, "the help of each game fits one screen") {
    for (const GameId game : all_games) {
        start(make_plan(Order::standard(game, Mode::Descent), 1, {}));
        press("?");
        CHECK(sees("assume a Classic cave"));
        CHECK_FALSE(sees("scroll"));
    }
}

TEST_CASE_FIXTURE(Player, "a notice stays until a key is pressed with it in view") {
    start(sample("wumpusworld.txt"));
    interface.notify("Mind the gap.");
    press("U");
    CHECK(sees("Mind the gap."));
    press("D");
    CHECK_FALSE(sees("Mind the gap."));
}

} // namespace lair::test
