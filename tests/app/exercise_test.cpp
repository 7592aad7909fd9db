// The real program's exercises on paper.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace lair::test {
namespace {

/// The start, A3, has no warning. A2 has a stench and B3 a breeze, so B2 can hold neither danger.
constexpr const char* stench_and_breeze = "w 0 0\n0 0 0\n0 0 p\n";

bool fits_on_paper(std::string_view page) {
    const auto is_printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
    return std::ranges::all_of(split_lines(page), [&](std::string_view line) {
        return line.size() <= 80 && std::ranges::all_of(line, is_printable);
    });
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "an exercise shows the map after the easy steps, and no answer") {
    write("cave", stench_and_breeze);
    const std::string sheet = shell("lair exercise wumpus --world cave").out;
    CHECK(has(sheet, "1 pit and one Wumpus"));
    CHECK(has(sheet, "      A     B     C\n"
                     "   +-----+-----+-----+\n"
                     " 1 |  ?  |  ?  |  ?  |\n"
                     "   +-----+-----+-----+\n"
                     " 2 |  !  |  ?  |  ?  |\n"
                     "   +-----+-----+-----+\n"
                     " 3 |  S  |  ~  |  ?  |\n"
                     "   +-----+-----+-----+\n"));
    CHECK(sheet.ends_with("Give your reasons.\n"));

    const std::string key = shell("lair exercise wumpus --world cave --answer").out;
    CHECK(key.starts_with(sheet));
    CHECK(has(key, "B2 is certainly safe."));
    CHECK(has(key, "shoot up from A2"));
    CHECK(has(key, "must hit"));
    CHECK(has(key, "A1 (100%) and C3 (100%)"));
}

TEST_CASE_FIXTURE(Sandbox, "an exercise gives away neither the cave nor its seed") {
    write("one", "P 0 M\n0 0 0\nM 0 G\n");
    write("other", "P 0 M\n0 0 G\nM 0 0\n");
    const std::string sheet = shell("lair exercise monsters --world one").out;
    CHECK(has(sheet, "Question"));
    CHECK(sheet == shell("lair exercise monsters --world other").out);

    const std::string seeded = shell("lair exercise wumpus --seed 987654321").out;
    CHECK(has(seeded, "Question"));
    CHECK(seeded ==
          shell("lair generate wumpus --seed 987654321 > cave; lair exercise wumpus --world cave")
              .out);
}

TEST_CASE_FIXTURE(Sandbox, "an exercise can ask about one unexplored room") {
    write("cave", stench_and_breeze);
    const std::string ask = "lair exercise wumpus --world cave --answer --why ";
    CHECK(has(shell(ask + "b2").out, "Is B2 certainly safe, certainly deadly, or uncertain?"));
    CHECK(has(shell(ask + "B2").out, "B2 is safe."));
    CHECK(has(shell(ask + "C3").out, "C3 holds a pit."));
    CHECK(has(shell(ask + "B2 --moves u").out, "B2 is uncertain"));
    check_fails(*this, ask + "A2", 2, "already explored");
    check_fails(*this, ask + "D1", 2, "outside");
}

TEST_CASE_FIXTURE(Sandbox, "an exercise with no sure move says so only in its answer") {
    write("cave", test_file("data/two-breezes.txt"));
    CHECK(!has(shell("lair exercise wumpus --world cave").out, "No move is sure."));
    const std::string key = shell("lair exercise wumpus --world cave --answer").out;
    CHECK(has(key, "No move is sure."));
    CHECK(has(key, "B3 (88%)"));
    CHECK(has(key, "No shot is sure."));
}

TEST_CASE_FIXTURE(Sandbox, "a cave that the easy steps win is an exercise only with --moves") {
    write("cave", "P G 0\n0 0 0\n0 0 M\n");
    check_fails(*this, "lair exercise monsters --world cave", 1, "the easy steps win");
    CHECK(has(shell("lair exercise monsters --world cave --moves '' --answer").out,
              "are certainly safe."));
    check_fails(*this, "lair exercise monsters --world cave --moves d", 2, "ends the game");
    check_fails(*this, "lair exercise monsters", 2, "exercise needs a cave");
}

TEST_CASE_FIXTURE(Sandbox, "an exercise tells each column's and vein's number") {
    write("cave", "twists: echo survey veins\nvein: C2 C3\n" + std::string(stench_and_breeze));
    const std::string sheet = shell("lair exercise wumpus --world cave").out;
    CHECK(has(sheet, "| ~1  |"));
    CHECK(has(sheet, "Column B holds 0 pits."));
    CHECK(has(sheet, "The moss vein (C2 and C3) holds 1 pit."));
}

TEST_CASE_FIXTURE(Sandbox, "an exercise of grade 1 has a sure move, and fits on paper") {
    for (const char* cave : {"monsters", "wumpus", "wumpus --size 20x12 --hazards 20",
                             "monsters --size 6x5 --twists echo,corners,veins"}) {
        for (int seed = 1; seed <= 3; ++seed) {
            const std::string key =
                shell(fmt::format("lair exercise {} --grade 1 --seed {} --answer", cave, seed)).out;
            CAPTURE(key);
            CHECK(has(key, "You need not guess"));
            CHECK(fits_on_paper(key));
        }
    }
}

} // namespace lair::test
