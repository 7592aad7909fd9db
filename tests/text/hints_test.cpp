// Hints, answers about one room, and the grid of odds.
#include "lair/text/hints.hpp"
#include "lair/text/odds_grid.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

using text::Voice;

namespace {

/// The whole hint after some moves, with one step to a line.
std::string hint_after(const Cave& cave, std::string_view moves) {
    std::string all;
    for (const auto& step : text::hint_steps(played(cave, moves).known(), Voice::Classic)) {
        all += step.text + '\n';
    }
    return all;
}

/// The text of the remarks, with one to a line.
std::string told(const std::vector<text::Remark>& remarks) {
    std::string all;
    for (const text::Remark& remark : remarks) {
        all += remark.text + '\n';
    }
    return all;
}

/// The answer to a question about one room, in a cave drawn as a grid and after some moves.
std::string why(std::string_view grid, std::string_view moves, std::string_view place) {
    return told(text::why(played(cave_of(grid), moves).known(), room(place), Voice::Speech));
}

/// The grid of odds in a sample cave, after some moves.
std::string odds_after(std::string_view file, std::string_view moves) {
    const Knowledge known = played(sample(file), moves).known();
    return text::odds_grid(known.rules, Odds(known));
}

} // namespace

TEST_CASE("a hint tells whether, where and why") {
    CHECK(hint_after(sample("count-the-monsters.txt"), "dddruuudddr") ==
          "You need not guess: a safe room is left.\n"
          "D4 is certainly safe.\n"
          "The howls in B1, B2 and B3 need a monster each, in C1, C2 and C3. That is all three, so "
          "D4 is safe.\n");
    CHECK(has(hint_after(cave_of("000p/0w00/0000"), "udr"),
              "The Wumpus is beside the stenches in A2 and B3. Of the unexplored rooms, that "
              "leaves only B2, so the shot up from B3 must hit."));
}

TEST_CASE("a fourth press proves the shot, and cases are told too") {
    CHECK(hint_after(cave_of("000p/0w00/0000"), "uud")
              .ends_with("so the shot right from A2 must hit.\n"));
    CHECK(text::why(ring_of_howls(), room("G8"), Voice::Classic).at(0).text ==
          "G8 is not beside the howls in C4, C6, D3, E4 and E6. A monster in G8 would take 4 "
          "monsters to explain these howls, and there are 3.");
}

TEST_CASE("a hint starts over only when something new is known") {
    Run run = played(sample("count-the-monsters.txt"), "d");
    text::Hinter hinter(Voice::Classic, "Ask again");
    CHECK(hinter.next(run.known()).text.ends_with("Ask again to see where."));
    run.act(Step{Direction::Up});
    CHECK(hinter.next(run.known()).lit.safe == RoomSet{room("A3"), room("B1"), room("B2")});
    const std::vector<text::Citation> cited = hinter.next(run.known()).lit.clues;
    REQUIRE(cited.size() == 1);
    CHECK(cited.front().clue.place == room("A2"));
    run.act(Step{Direction::Right});
    CHECK(hinter.next(run.known()).lit.safe.empty());
}

TEST_CASE("with no sure move, a hint names the best gamble and how it was chosen") {
    CHECK(has(hint_after(sample("two-breezes.txt"), "udr"),
              "Best play is C4, with a 26% risk. Play on perfectly, and your chance to win is "));
    CHECK(has(hint_after(cave_of("PM000/00000/00000/00000/0000G"), ""), "smallest risk"));
    CHECK(has(hint_after(cave_of("P0M0/00M0/00MG"), "ddruu"), "No way on is left"));
}

TEST_CASE("the odds of twisted caves, with X for rock") {
    CHECK(odds_after("echo-corners.txt", "rdldr") ==
          "0.000000 0.000000 1.000000 0.214286 0.000000 0.214286\n"
          "0.000000 0.000000 0.000000 X 0.214286 0.214286\n"
          "0.000000 0.000000 0.000000 0.214286 0.214286 X\n"
          "0.500000 0.500000 0.000000 0.214286 0.214286 0.214286\n"
          "0.214286 0.214286 0.214286 X 0.214286 0.214286\n");
    CHECK(odds_after("survey.txt", "ruuddrrrudr") ==
          "0.094488 0.314961 0.314961 0.094488 0.385827 0.396325\n"
          "0.094488 0.755906 0.314961 0.094488 0.385827 0.396325\n"
          "0.000000 0.000000 0.511811 0.094488 0.354331 0.396325\n"
          "X 0.000000 X 1.000000 0.000000 X\n"
          "0.000000 0.000000 0.000000 0.000000 0.000000 0.000000\n");
}

TEST_CASE("each short step is a sentence, and they chain") {
    CHECK(why("twists: echo/P0X0/0M00/0000/M00G", "rld", "A3") ==
          "A3 is safe. The howl in B1 needs a monster, and only B2 is left.\n"
          "The howl in A2 has its one monster in B2, so A3 is safe.\n");
    CHECK(has(why(test_file("data/echo-corners.txt"), "rdldr", "C4"),
              "The howl in A3 needs a monster in A4 or B4. That is all that the howl in B3 has, so "
              "C4 is safe."));
    CHECK(why("twists: survey/PM0/000/0MG", "", "A2") ==
          "Column A has no monsters, so A2 is safe.\n");
}

TEST_CASE("any room can be asked about") {
    constexpr std::string_view grid = "twists:/00*0/0w0X/00p0";
    CHECK(why(grid, "", "D2") == "D2 is solid rock.\n");
    CHECK(has(why(grid, "", "A3"), "you have been there"));
    CHECK(has(why(grid, "", "C1"), "A gem glints in C1"));
    CHECK(why(grid, "r", "C3") ==
          "C3 is deadly: it holds a pit in 50% and the Wumpus in 50% of the "
          "caves that fit what you know.\n");
    CHECK(why(grid, "udr", "B2").starts_with("B2 holds the Wumpus. "));
    CHECK(why(grid, "udr", "C3").starts_with("C3 holds a pit. "));
}

TEST_CASE("every position has a hint, and every room an answer, in whole sentences") {
    Random random(14);
    for (int round = 0; round < 40; ++round) {
        for (const Knowledge& known :
             reckless_positions(random_twisted_cave(random, {5, 4}), random)) {
            std::vector<text::Remark> remarks = text::hint_steps(known, Voice::Screen);
            for (const Room place : known.rules.rooms()) {
                const auto more = text::why(known, place, Voice::Speech);
                REQUIRE(more.front().lit.deadly.contains(place) == (Odds(known).risk(place) == 1));
                remarks.insert(remarks.end(), more.begin(), more.end());
            }
            const Odds odds(known);
            for (const text::Remark& remark : remarks) {
                CAPTURE(remark.text);
                for (const Room place : remark.lit.deadly) {
                    REQUIRE(odds.risk(place) == 1);
                }
                REQUIRE(remark.text.ends_with('.'));
                REQUIRE_FALSE(has(remark.text, "  "));
                REQUIRE_FALSE(has(remark.text, " ."));
                REQUIRE_FALSE(remark.lit.safe.meets(remark.lit.deadly));
            }
        }
    }
}

TEST_CASE("of equal gambles, a hint names the nearest, in any voice") {
    const Knowledge known = played(cave_of("P0M00/0X000/M0000/00000/0000G"), "dur").known();
    CHECK(has(told(text::hint_steps(known, Voice::Screen)), "No way on"));
    const Knowledge open = played(cave_of("P0M00/00000/M0000/00000/M0M0G"), "dur").known();
    for (const Voice voice : {Voice::Classic, Voice::Screen, Voice::Speech}) {
        CHECK(has(told(text::hint_steps(open, voice)), "gamble is C1"));
    }
}

TEST_CASE("a hint without best play names the limit that the cave is past") {
    const std::string crowded = hint_after(sample("small-crowded.txt"), "");
    CHECK(crowded.ends_with("best play is worked out only for up to 4 monsters.\n"));
    const std::string large = hint_after(cave_of("PM000/00000/00000/00000/0000G"), "");
    CHECK(large.ends_with("this cave is too large to work out best play.\n"));
}

} // namespace lair::test
