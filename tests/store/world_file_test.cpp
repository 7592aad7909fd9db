#include "lair/store/world_file.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Cave parsed(std::string_view bytes, GameId game = GameId::Monsters) {
    return store::parse_world(bytes, game, Arrow::Line);
}

std::string refusal(std::string_view bytes, GameId game = GameId::Monsters) {
    try {
        parsed(bytes, game);
    } catch (const store::ParseError& error) {
        return error.in("f").what();
    }
    return "accepted";
}

std::string utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

} // namespace

TEST_CASE("a grid sets the size and the hazards, and a column is a 4x4") {
    CHECK(sample("wumpusworld.txt").rules() == classic_wumpus);
    CHECK(sample("monstersworld.txt") == cave_of("P00M/0GM0/0000/0M00"));
    CHECK(cave_of("PMM/MMM/MMG").rules().hazards == 7);
    CHECK(cave_of("000/000/00w").rules().hazards == 0);
}

TEST_CASE("world files as people save them read like the clean file") {
    const Cave clean = parsed("P 0 M\n0 0 0\nG 0 M\n");
    for (const std::string& saved : std::vector<std::string>{
             "P 0 M\r\n0 0 0\r\nG 0 M\r\n", "P 0 M\r0 0 0\rG 0 M",
             "\xEF\xBB\xBFP 0 M\n0 0 0\nG 0 M", utf16("P 0 M\r\n0 0 0\r\nG 0 M", false),
             utf16("P 0 M\r\n0 0 0\r\nG 0 M", true), "\n\nP 0 M\n \n0 0 0\nG 0 M\n\n",
             "# mine\nP 0 M # top\n0 0 0\nG 0 M", "P\t0\tM\n0,0,0\nG; 0; M;",
             "P\u00A00\u00A0M\n0 0 0\nG 0 M", "P\2400\240M\n0 0 0\nG 0 M", "p0m\nOo.\ng0m",
             "\"P\",\"0\",\"M\"\n0,0,0\nG,0,M", "P,0.0,M\n0.0,0.0,0.0\nG,0.00,M"}) {
        CAPTURE(saved);
        CHECK(parsed(saved) == clean);
    }
    for (const std::string title : {"Monsters' World", "Map", "Cave 1", "My own cave", "Höhle",
                                    "level1", "A cave\nby a pupil", "Room 0"}) {
        CAPTURE(title);
        CHECK(parsed(title + "\nP 0 M\n0 0 0\nG 0 M") == clean);
    }
    CHECK(parsed("Wumpus\n00p00w\n000000\n000000", GameId::Wumpus).rules().size == Size{6, 3});
}

TEST_CASE("a first row with a typo is never taken for a title") {
    for (const std::string row :
         {"0 x p 0", "0xp0", "oxpo", "0 pit 0 0", "xxpx", "q q q q", "0 0 0 x 0"}) {
        CAPTURE(row);
        CHECK(has(refusal(row + "\n000w\n0000\n0000", GameId::Wumpus), "line 1: unknown symbol"));
    }
}

TEST_CASE("a faulty world file is refused with its line and the cause") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"P 0 M\n\n0 X 0\nG 0 0", "line 3: unknown symbol 'X'"},
        {"P 0 M\n0 \x1b 0\nG 0 0", "line 2: unknown symbol '\\x1b'"},
        {"P 0 M\n0 0\nG 0 0", "line 2: this row has a length of 2"},
        {"P\n0\nG\nM", "line 4: a column needs 16 rooms, and this one has 4"},
        {"P 0 M\n0 0 0\n0 0 0", "line 3: the cave has no gold"},
        {"P 0 G\n0 0 0\nG 0 0", "line 3: a second gold"},
        {"M 0 0\n0 0 0\nG 0 0", "line 1: the start room, A1"},
        {"P 0 0\n0 P 0\nG 0 0", "line 2: P in B2"},
        {"0 0 w\n0 p 0\n0 0 0", "'lair wumpus --world"},
        {"P 0\nG 0", "the cave is 2x2; its size must be from 3x3 to 20x12"},
        {" \n# nothing\n", "empty"},
        {"just words", "no rooms"},
        {std::string("\177ELF\0\0", 6), "binary"}};
    for (const auto& fault : faults) {
        CAPTURE(refusal(fault.first));
        CHECK(has(refusal(fault.first), fault.second));
    }
    CHECK(has(refusal("0 0 w\n0 0 0\np 0 0", GameId::Wumpus), "line 3: the start room, A3"));
    CHECK(has(refusal("0 0 w\n0 w 0\n0 0 0", GameId::Wumpus), "line 2: a second Wumpus"));
    CHECK(has(refusal("0 0 p\n0 0 0\n0 0 0", GameId::Wumpus), "no Wumpus"));
    CHECK(has(refusal(test_file("data/monstersworld.txt"), GameId::Wumpus),
              "'lair monsters --world"));
}

TEST_CASE("what is not a world file at all is named as such") {
    const Sandbox sandbox;
    const auto loading = [](const Path& path) {
        return error_of([&] { store::load_world(path, GameId::Monsters, Arrow::Line); });
    };
    CHECK(has(loading(sandbox.home() / "a\nb"), "a\\x0ab: no such file"));
    CHECK(has(loading(sandbox.home()), "folder"));
    CHECK(has(loading("/dev/zero"), "64 KiB"));
    const std::string cave = "P0M\n000\nG00\n";
    CHECK(loading(sandbox.write("full", cave + std::string(65536 - cave.size(), ' '))).empty());
    CHECK(has(loading(sandbox.write("over", cave + std::string(65537 - cave.size(), ' '))),
              "64 KiB"));
}

} // namespace lair::test
