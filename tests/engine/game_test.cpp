#include "lair/store/world_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Fate fate_after(const Cave& cave, std::string_view moves) {
    return played(cave, moves).game().ending().value().fate;
}

Warnings felt_after(const Cave& cave, std::string_view moves) {
    const Knowledge known = played(cave, moves).known();
    return known.warnings_in(known.player);
}

} // namespace

TEST_CASE("each game starts in its own corner, and warns before the first move") {
    const Game monsters(cave_of("PM0/000/00G"));
    CHECK(monsters.known().player == room("A1"));
    CHECK(monsters.known().warned == RoomSet{room("A1")});
    CHECK(monsters.steps() == 0);

    const Game wumpus(cave_of("000/w00/0p0"));
    CHECK(wumpus.known().player == room("A3"));
    CHECK(wumpus.known().warnings_in(room("A3")) == Warnings{1, true});
}

TEST_CASE("warnings pass through walls, never across corners, and gold gives none") {
    const Cave monsters = cave_of("P0G/0M0/000");
    CHECK(felt_after(monsters, "") == Warnings{});
    CHECK(felt_after(monsters, "r") == Warnings{1, false});
    CHECK(felt_after(cave_of("PG0/000/00M"), "") == Warnings{});

    const Cave wumpus = cave_of("0000/0w0p/0000");
    CHECK(felt_after(wumpus, "") == Warnings{});
    CHECK(felt_after(wumpus, "r") == Warnings{0, true});
    CHECK(felt_after(wumpus, "rrr") == Warnings{1, false});
    CHECK(felt_after(wumpus, "rru") == Warnings{1, true});
}

TEST_CASE("every ending") {
    const Cave monsters = cave_of("PG0/M00/000");
    CHECK(fate_after(monsters, "r") == Fate::FoundGold);
    CHECK(fate_after(monsters, "d") == Fate::EatenByMonster);

    const Cave wumpus = cave_of("000/w00/0p0");
    CHECK(fate_after(wumpus, "U") == Fate::SlewWumpus);
    CHECK(fate_after(wumpus, "u") == Fate::EatenByWumpus);
    CHECK(fate_after(wumpus, "r") == Fate::FellInPit);
    CHECK(fate_after(wumpus, "R") == Fate::Missed);

    Game game(wumpus);
    game.act(GiveUp{});
    CHECK(game.ending()->fate == Fate::GaveUp);
    CHECK(game.steps() == 0);
    CHECK_FALSE(game.won());
}

TEST_CASE("the arrow flies to the wall, over pits, or to the next room only") {
    constexpr std::string_view grid = "0000/0000/0p0w";
    CHECK(fate_after(cave_of(grid), "R") == Fate::SlewWumpus);
    CHECK(fate_after(cave_of(grid), "L") == Fate::Missed);
    CHECK(fate_after(cave_of(grid, Arrow::Adjacent), "R") == Fate::Missed);
    CHECK(fate_after(cave_of(grid, Arrow::Adjacent), "urrrD") == Fate::SlewWumpus);
}

TEST_CASE("a wall, a fumble and the shot are steps, and leave the player in place") {
    Game monsters(cave_of("P0G/000/00M"));
    CHECK(std::holds_alternative<Bumped>(monsters.act(Step{Direction::Up})));
    CHECK(std::holds_alternative<Fumbled>(monsters.act(Fumble{})));
    CHECK(monsters.steps() == 2);
    CHECK(monsters.known().player == room("A1"));
    CHECK(played(cave_of("w00/000/00p"), "lU").game().steps() == 2);
}

TEST_CASE("the score is 100 over the steps, rounded down, for gold alone") {
    const Cave cave = cave_of("P0G/M00/000");
    CHECK(played(cave, "rr").score() == 50);
    CHECK(played(cave, "urr").score() == 33);
    CHECK(played(cave, std::string(99, 'u').append("rr")).score() == 0);
    CHECK(played(cave, "d").score() == 0);
    CHECK(played(cave_of("w00/000/00p"), "U").score() == 0);
}

TEST_CASE("a game refuses the other game's actions, and all once it is over") {
    Game monsters(cave_of("PG0/M00/000"));
    CHECK(monsters.objection_to(Shoot{Direction::Up}) == "this game has no arrow");
    CHECK(Game(cave_of("w00/000/00p")).objection_to(Fumble{}));
    CHECK_THROWS_AS(monsters.revealed(), std::logic_error);
    monsters.act(Step{Direction::Right});
    CHECK_THROWS_AS(monsters.act(Step{Direction::Left}), std::logic_error);
    CHECK(store::format_grid(monsters.revealed()) == "P G 0\nM 0 0\n0 0 0\n");
}

TEST_CASE("a cave is winnable if the goal can be reached, or shot at") {
    CHECK_FALSE(cave_of("PM0/M00/00G").winnable());
    CHECK(cave_of("w00/p00/0p0").winnable());
    CHECK_FALSE(cave_of("w00/p00/0p0", Arrow::Adjacent).winnable());
    CHECK_FALSE(cave_of("00w/p00/0p0").winnable());
}

} // namespace lair::test
