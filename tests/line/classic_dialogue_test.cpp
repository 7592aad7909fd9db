// The classic dialogue, through the real program.
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Finished talk(std::string_view game, std::string_view answers, const std::string& options = "") {
    const std::string world =
        test_path(game == "wumpus" ? "data/wumpusworld.txt" : "data/monstersworld.txt");
    return Sandbox().shell("lair " + std::string(game) + " --world '" + world + "' " + options,
                           answers);
}

} // namespace

TEST_CASE("Monsters' World prints its transcript byte for byte") {
    const Finished done = talk("monsters", "s\na\ns\nq\nd\nd\nw\n");
    CHECK(done.out == test_file("data/monsters-transcript.txt"));
    CHECK(done.err.empty());
    CHECK(done.status == 0);
}

TEST_CASE("a hunt and a Descent print their transcripts") {
    const std::vector<std::array<const char*, 3>> transcripts{
        {"hunt", "wumpus --seed 111 --fair",
         "help\nd\nu\nx\nr\nu\nodds\nmap\nr\nr\nhint\nhint\nhint\ns\nx\ncancel\ns\nl\n"},
        {"descent", "monsters --descent --seed 5",
         "help\nhint\nhint\nhint\nq\nw\ns\ns\nd\nd\nw\ns\ns\nd\ns\nd\nd\ns\ns\nd\nquit\n"}};
    for (const auto& [file, arguments, answers] : transcripts) {
        CHECK(Sandbox().shell(std::string("lair ") + arguments, answers).out ==
              test_file(std::string("data/classic/") + file + ".txt"));
    }
}

TEST_CASE("case, spaces and line ends do not matter, and an empty line is no direction") {
    const std::string out = talk("monsters", "  S \r\n\n\tD").out;
    CHECK(occurrences(out, "There is no such direction!") == 1);
    CHECK(out.ends_with("Yay! You have found the gold.\nNumber of steps taken so far is 3.\n"
                        "Game Over!\nScore: 33\n"));
}

TEST_CASE("the map follows each entry of an empty room, also one seen before") {
    CHECK(occurrences(talk("monsters", "s\nw\nquit\n").out, "? ? ? ?\nWhat") == 3);
}

TEST_CASE("the commands cost no step") {
    const Finished done = talk("monsters", "help\nMAP\nhint\nhint\nhint\nodds\ns\nquit\nd\n");
    for (const char* part : {"3 monsters", "You need not guess", "A2 and B1 are certainly safe",
                             "A1 has no howl", "23%", "so far is 1."}) {
        CHECK(has(done.out, part));
    }
    CHECK_FALSE(has(done.out, "so far is 2."));
    CHECK(done.status == 0);
    CHECK(done.err.empty());
}

TEST_CASE("input that ends early gets a line on standard error, and status 0") {
    const Finished done = talk("wumpus", "u\ns\n");
    CHECK(done.status == 0);
    CHECK(occurrences(done.err, "\n") == 1);
}

TEST_CASE("an answer of a million characters is one unknown answer, and no escape is echoed") {
    const std::string out = talk("monsters", std::string(1'000'000, 's').append("\n\x1b[2J\n") +
                                                 std::string(1000, ' ') + "s\n")
                                .out;
    CHECK(occurrences(out, "no such direction") == 2);
    CHECK(has(out, "so far is 3.\nS ? ? ?\nP"));
    CHECK(out.size() < 1000);
    CHECK_FALSE(has(out, "\x1b"));
}

TEST_CASE("each ending of a hunt says what happened, who won, and shows the cave") {
    const std::vector<std::array<const char*, 3>> endings{
        {"r\nr\nr\n", "pit", "You lose.\n"},
        {"s\nu\n", "missed", "You lose.\n"},
        {"u\nu\nu\ns\nr\n", "slain", "You win!\n"},
        {"u\nr\nr\nr\nu\nu\nr\nr\n", "eaten", "You lose.\n"}};
    for (const auto& [answers, what, result] : endings) {
        const std::string out = talk("wumpus", answers).out;
        CHECK(has(out.substr(out.rfind("? ")), what));
        CHECK(out.ends_with(result + test_file("data/wumpusworld.txt")));
    }
    CHECK(has(talk("wumpus", "u\nu\nu\ns\nr\n", "--arrow adjacent").out, "missed"));
}

TEST_CASE("a hunt has its own messages, and asks again at either prompt") {
    const std::string out =
        talk("wumpus", "l\nx\ns\ncancel\nu\nr\nr\nr\nu\nu\nr\ns\n\ns\nhint\nr\n").out;
    for (const char* part :
         {"You bump into a wall.", "You feel a breeze.",
          "You smell something so bad it makes your stomach churn!", "You win!"}) {
        CHECK(has(out, part));
    }
    CHECK(occurrences(out, "not one of the choices") == 3);
}

TEST_CASE("the review gives every decision, its odds and the verdict as text") {
    const Finished done = Sandbox().shell("lair review '" + test_path("data/v1/lost.lair") + "'");
    for (const char* part : {"lost.lair", "Step 1, into A3: proved", "24%",
                             "Step 3, the shot right from B3: needless risk", "\nMistake: "}) {
        CAPTURE(done.out);
        CHECK(has(done.out, part));
    }
}

} // namespace lair::test
