#include "lair/store/world_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Warnings felt_at_start(std::string_view grid) {
    const Knowledge known = Game(cave_of(grid)).known();
    return known.warnings_in(known.player);
}

Event last_event(Game& game, std::string_view moves) {
    Event event;
    for (const Action& action : actions_of(moves)) {
        event = game.act(action);
    }
    return event;
}

} // namespace

TEST_CASE("echo counts, corners and tunnels widen the reach, and the stench stays next door") {
    CHECK(felt_at_start("twists:/PM0/MM0/00G").hazard == 1);
    CHECK(felt_at_start("twists: echo/PM0/MM0/00G").hazard == 2);
    CHECK(felt_at_start("twists: echo corners/PM0/MM0/00G").hazard == 3);
    CHECK(felt_at_start("twists: echo tunnels/PM0M/0M00/X000/M00G").hazard == 2);
    CHECK(felt_at_start("twists: corners tunnels/w00/000/000") == Warnings{});
    CHECK(felt_at_start("twists: corners tunnels/000/0w0/000") == Warnings{});
}

TEST_CASE("survey tells each column's hazards before the first move") {
    const Game survey(sample("survey.txt"));
    CHECK(std::ranges::equal(survey.known().tallies, std::vector{0, 1, 1, 1, 1, 1}, {},
                             &Tally::hazards));
    CHECK(survey.known().tallies.at(2).name == "column C");
    CHECK(Game(sample("echo-corners.txt")).known().tallies.empty());
}

TEST_CASE("rock stops steps and arrows") {
    Game game(cave_of("twists:/000/000/0Xw"));
    CHECK(std::holds_alternative<Bumped>(last_event(game, "r")));
    CHECK(std::get<Ending>(last_event(game, "R")).fate == Fate::Missed);
    CHECK_FALSE(cave_of("twists:/PX0/X00/00G").winnable());
}

TEST_CASE("a flood hides every warning, and a gem is picked up once") {
    Game game(cave_of("twists:/000/*w0/0~p"));
    CHECK(std::get<Entered>(last_event(game, "r")).warnings == Warnings{.flooded = true});
    CHECK(std::get<Entered>(last_event(game, "lu")).gem);
    CHECK_FALSE(std::get<Entered>(last_event(game, "du")).gem);
    CHECK(store::to_world_file(cave_of("twists:/000/*w0/0~p")) == "twists:\n0 0 0\n* w 0\n0 ~ p\n");
    CHECK(store::to_world_file(sample("echo-corners.txt")) == test_file("data/echo-corners.txt"));
}

TEST_CASE("a stone tells what is in a room beside a visited one, and costs no step") {
    Game game(cave_of("twists:/000/w00/0pX"), Exit::ByStair, Pack{.stones = 2});
    CHECK(game.objection_to(Throw{room("B2")}));
    CHECK(game.objection_to(Throw{room("A3")}));
    CHECK(std::get<Sounded>(game.act(Throw{room("A2")})).tile == Tile::Wumpus);
    CHECK(std::get<Sounded>(game.act(Throw{room("B3")})).tile == Tile::Pit);
    CHECK(game.known().seen_deadly() == RoomSet{room("A2"), room("B3")});
    CHECK(game.objection_to(Throw{room("A2")}) == "there is no stone to throw");
    CHECK(game.steps() == 0);

    Game gold(cave_of("twists:/PGX/M00/000"), Exit::ByStair, Pack{.stones = 1});
    CHECK(std::get<Sounded>(gold.act(Throw{room("B1")})).tile == Tile::Empty);
}

TEST_CASE("a charm undoes one fatal step or one miss") {
    Game game(cave_of("twists:/00X/w00/0p0"), Exit::ByStair, Pack{.charms = 2});
    CHECK(std::get<Spared>(last_event(game, "r")).undone.fate == Fate::FellInPit);
    CHECK(game.known().player == room("A3"));
    CHECK(game.known().found == RoomSet{room("B3")});
    CHECK(std::get<Spared>(last_event(game, "R")).undone.fate == Fate::Missed);
    CHECK(game.known().missed == RoomSet{room("B3"), room("C3")});
    CHECK(std::get<Ending>(last_event(game, "u")).fate == Fate::EatenByWumpus);
}

TEST_CASE("with a pack the cave goes on after its goal, and a slain Wumpus's room is safe") {
    Game game(cave_of("twists:/*pX/w00/000"), Exit::ByStair, Pack{});
    CHECK(game.objection_to(Descend{}));
    CHECK(std::holds_alternative<Won>(last_event(game, "U")));
    CHECK(game.objection_to(Shoot{Direction::Up}));
    CHECK_THROWS_AS(game.revealed(), std::logic_error);
    CHECK(std::get<Entered>(last_event(game, "uu")).gem);
    SUBCASE("going down") {
        CHECK(std::get<Ending>(game.act(Descend{})).fate == Fate::SlewWumpus);
        CHECK_FALSE(game.lost());
    }
    SUBCASE("dying of greed") {
        last_event(game, "r");
        CHECK(game.won());
        CHECK(game.lost());
    }
}

TEST_CASE("exploring enters only what one quiet room shows safe, or what is seen to be") {
    const auto plain = [](std::string_view grid, std::string_view moves) {
        return plainly_safe(played(cave_of(grid), moves).known());
    };
    // B2 is beside a breeze with no stench, and a stench with no breeze. That is an inference.
    CHECK(plain("w00/000/00p", "udr").empty());
    CHECK(plain("twists:/P*0/M00/00G", "") == RoomSet{room("B1")});
    CHECK(plain("twists:/P~0/000/M0G", "r") == RoomSet{room("A2")});
    CHECK(plain("twists: tunnels/P00/0MG/000", "r") == RoomSet{room("A2"), room("C1")});
}

} // namespace lair::test
