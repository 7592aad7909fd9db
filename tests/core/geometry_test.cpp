#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("rooms are named by column letter and row number") {
    CHECK(name(Room{0, 0}) == "A1");
    CHECK(name(Room{19, 11}) == "T12");
    CHECK(parse_room("T12") == Room{19, 11});
    for (const char* bad : {"", "A", "A0", "U1", "A13", "1A", "A-1", "A1x"}) {
        CHECK_FALSE(parse_room(bad));
    }
}

TEST_CASE("cave sizes run from 3x3 to 20x12") {
    CHECK(parse_cave_size("3x3") == Size{3, 3});
    CHECK(parse_cave_size("20X12") == Size{20, 12});
    for (const char* bad : {"2x3", "3x2", "21x12", "20x13", "4", "4x", "x4", "4x4x4", "-4x4"}) {
        CHECK_FALSE(parse_cave_size(bad));
    }
}

TEST_CASE("neighbours share a wall, and never wrap round an edge") {
    const RoomSet all = RoomSet::all(largest_cave);
    CHECK(all.size() == 240);
    for (const Room one : all) {
        RoomSet expected;
        for (const Room other : all) {
            if (std::abs(one.column - other.column) + std::abs(one.row - other.row) == 1) {
                expected.insert(other);
            }
        }
        CHECK(RoomSet{one}.neighbours() == expected);
        CHECK(RoomSet::adjacent_to(one) == expected);
    }
}

TEST_CASE("other sizes keep the classic density of hazards, rounded down") {
    CHECK(classic_monsters.hazards == 3);
    CHECK(classic_wumpus.hazards == 4);
    CHECK(Rules::sized(GameId::Monsters, {20, 12}).hazards == 45);
    CHECK(Rules::sized(GameId::Monsters, {3, 3}).hazards == 1);
    CHECK(Rules::sized(GameId::Wumpus, {7, 5}).hazards == 5);
}

TEST_CASE("a route is shortest, and only its last room may be unvisited") {
    const Knowledge known = played(cave_of("P000/0MM0/0000/000G"), "rrrddll").known();
    CHECK(route(known, room("A3"))->size() == 1);
    CHECK(route(known, room("A1"))->size() == 7); // the short way is through unvisited rooms
    CHECK(route(known, room("B3"))->empty());
    CHECK_FALSE(route(known, room("A4")));
    CHECK_FALSE(route(known, {4, 0}));
    CHECK(nearest(known, {room("A2"), room("D4")}) == room("D4"));
}

} // namespace lair::test
