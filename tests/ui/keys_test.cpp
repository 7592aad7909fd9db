#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

constexpr ui::Duration key_repeat{30};

} // namespace

TEST_CASE_FIXTURE(Player, "letters follow the scheme, and arrows and the number pad always move") {
    const Cave cave = cave_of("000w/0000/000p");
    for (const auto& [scheme, keys] :
         {std::pair(KeyScheme::Own, "u r d l up"), std::pair(KeyScheme::Wasd, "w d s a up"),
          std::pair(KeyScheme::Vi, "k l j h up"), std::pair(KeyScheme::Own, "8 6 2 4 8")}) {
        settings.style.keys = scheme;
        start(cave);
        press(keys);
        CHECK(steps() == 5);
        CHECK(known().player == room("A2"));
        press("f up enter");
        CHECK(run->game().ending().value().fate == Fate::Missed);
        CHECK(sees("wakes the Wumpus"));
    }
}

TEST_CASE_FIXTURE(Player, "an unbound letter costs a step in Monsters' World only") {
    start(sample("monstersworld.txt"));
    press("z 1 space enter");
    CHECK(steps() == 1);
    CHECK(sees("There is no such direction!"));
    start(sample("wumpusworld.txt"));
    press("z");
    CHECK(steps() == 0);
}

TEST_CASE_FIXTURE(Player, "messages name the keys in force") {
    settings.style.keys = KeyScheme::Vi;
    start(sample("monstersworld.txt"));
    press("w");
    CHECK(sees("right (l), left (h), up (k) or down (j)"));
}

TEST_CASE_FIXTURE(Player, "a foreign letter costs nothing, and points to the arrows") {
    start(sample("monstersworld.txt"));
    send(ui::Special::ForeignLetter);
    send(ui::Paste{"sd"});
    CHECK(sees("Use the arrow keys"));
    CHECK(steps() == 0);
}

TEST_CASE_FIXTURE(Player, "a held key stops at the breeze, and a fresh press may gamble") {
    start(sample("corridor.txt"));
    press("right right right right right right", key_repeat);
    CHECK(known().player == room("D4"));
    CHECK(steps() == 3);
    CHECK(sees("A held key stops"));
    CHECK(sees("You feel a breeze."));
    press("right");
    CHECK(run->game().ending().value().fate == Fate::FellInPit);
}

TEST_CASE_FIXTURE(Player, "a held key's late first repeat waits, and is dropped if more follow") {
    constexpr ui::Duration first_repeat{500};
    start(sample("first-step-breeze.txt"));
    press("right");
    press("right", first_repeat);
    CHECK(interface.is_waiting());
    press("right right", key_repeat);
    CHECK(steps() == 1);
    CHECK(sees("A held key stops"));

    press("right", first_repeat);
    CHECK_FALSE(run->over());
    interface.wait(a_while);
    CHECK(run->game().ending().value().fate == Fate::FellInPit);
}

TEST_CASE_FIXTURE(Player, "a held key bumps a wall once") {
    start(sample("corridor.txt"));
    press("up up up up up up up", key_repeat);
    CHECK(steps() == 4);
    CHECK(sees("stops at the wall"));
    press("up");
    CHECK(steps() == 5);
}

TEST_CASE_FIXTURE(Player, "Tab enters what silence shows safe, and infers nothing") {
    const Cave cave = sample("count-the-monsters.txt");
    start(ranked_plan(cave));
    press("tab");
    CHECK(plainly_safe(known()).empty());
    CHECK(known().visited.size() == 9);
    CHECK(sees("No easy steps are left"));
    CHECK(run->counts_for_bests());
    const int walked = steps();
    press("tab");
    CHECK(steps() == walked);
}

TEST_CASE_FIXTURE(Player, "the shot takes a direction and Enter, and Esc cancels it") {
    start(cave_of("w00/000/00p"));
    press("s enter d");
    CHECK(sees("into the wall"));
    press("up");
    CHECK(sees("through 2 rooms"));
    press("esc enter");
    CHECK(steps() == 0);
    press("s up enter");
    CHECK(sees("The Wumpus is slain! You win!"));
}

TEST_CASE_FIXTURE(Player, "the cursor walks through visited rooms, and every step counts") {
    start(sample("count-the-monsters.txt"));
    press("down down x right right right enter");
    CHECK(sees("No visited room is beside D3"));
    press("left left up up enter");
    CHECK(steps() == 5);
    CHECK(known().player == room("B1"));
}

TEST_CASE_FIXTURE(Player, "a click walks, a right click marks, and the keys can be clicked") {
    start(sample("count-the-monsters.txt"));
    click(room("B1"));
    CHECK(known().player == room("B1"));
    click(room("C1"), ui::Button::Right);
    CHECK(run->attempt().marks()[room("C1")] == Mark::Hazard);
    click("arrows");
    CHECK(steps() == 1);
    click("odds");
    CHECK(run->helped());
}

TEST_CASE_FIXTURE(Player, "a count that the marks account for is cleared by c, a click or Enter") {
    start(cave_of("twists: echo corners/PM00/0000/000G"));
    CHECK_FALSE(sees("c clear"));
    click(room("B1"), ui::Button::Right);
    CHECK(sees("c clear"));
    SUBCASE("c") {
        press("c");
    }
    SUBCASE("a click") {
        click(room("A1"));
    }
    SUBCASE("the cursor") {
        press("x");
        CHECK(sees("Enter clear"));
        press("enter");
    }
    CHECK(known().visited.contains(room("A2")));
    CHECK(known().visited.contains(room("B2")));
}

TEST_CASE_FIXTURE(Player,
                  "the key bar has seven entries, with f to shoot and x where warnings count") {
    interface.resize({200, 56});
    start(sample("wumpusworld.txt"));
    CHECK(sees("  arrows move   Tab explore   m mark   f shoot   i hint   ? help   q quit\n"));
    start(tiny_expedition());
    press("2");
    CHECK(sees("  arrows move   Tab explore   x look   m mark   f shoot   i hint   ? help\n"));
}

TEST_CASE_FIXTURE(Player, "a click that is released over another room does nothing") {
    start(sample("count-the-monsters.txt"));
    send(ui::Click{area_of(room("B1")).centre(), area_of(room("A2")).centre()});
    CHECK(steps() == 0);
}

TEST_CASE_FIXTURE(Player, "the terminal's cursor rests on the player, the cursor or the entry") {
    interface.show_menu({});
    press("down");
    CHECK(canvas().cursor() == place_of("▸ Hunt"));
    start(sample("count-the-monsters.txt"));
    CHECK(area_of(room("A1")).contains(canvas().cursor().value()));
    press("x down");
    CHECK(area_of(room("A2")).contains(canvas().cursor().value()));
    press("esc esc");
    CHECK(canvas().cursor() == place_of("▸ p"));
}

} // namespace lair::test
