// monstersworld.txt: when the real program writes it, and that it never destroys the user's own.
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {
namespace {

constexpr std::string_view hand_made = "P\n0\n0\nG\n0\n0\n0\n0\nM\nM\nM\n0\n0\n0\n0\n0";
constexpr std::string_view how_to_play_it = "lair monsters --world monstersworld.txt";

} // namespace

TEST_CASE_FIXTURE(Sandbox, "a new 4x4 Monsters' World writes its cave as a column") {
    write("cave", test_file("data/count-the-monsters.txt"));
    write(state() / "playing/a.lair", test_file("data/v1/unfinished.lair"));
    for (const char* call :
         {"wumpus", "wumpus --size 4x4", "monsters --size 5x4", "monsters --descent",
          "monsters --no-world-file", "monsters --world cave", "resume", "generate monsters"}) {
        CHECK(shell(fmt::format("lair {}", call)).status == 0);
        CHECK_FALSE(store::is_there(home() / "monstersworld.txt"));
    }
    shell("lair monsters --seed 1");
    shell("lair monsters --seed 0");
    CHECK(read("monstersworld.txt") == "P\n0\n0\n0\n0\n0\nM\n0\nM\nG\n0\n0\n0\n0\nM\n0\n");
}

TEST_CASE_FIXTURE(Sandbox, "a game from a pipe leaves a hand-made world file alone, and says so") {
    SUBCASE("in a folder where Lair has never played") {}
    SUBCASE("over the file that Lair wrote") {
        shell("lair monsters --seed 1");
    }
    write("monstersworld.txt", hand_made);
    const Finished done = shell("lair monsters --seed 0", "s\ns\n");
    CHECK(read("monstersworld.txt") == hand_made);
    CHECK(has(done.err, how_to_play_it));
    CHECK(has(done.out, "Game Over!"));
}

TEST_CASE_FIXTURE(Sandbox, "the full screen leaves a hand-made world file alone, and says so") {
    write("monstersworld.txt", hand_made);
    Pty game(*this, Words{lair_program(), "monsters", "--seed", "0"});
    CHECK(game.sees("Lair left your monstersworld.txt"));
    game.send("q");
    CHECK(game.status() == 0);
    CHECK(read("monstersworld.txt") == hand_made);
}

TEST_CASE_FIXTURE(Sandbox, "a link named monstersworld.txt stays, wherever it leads") {
    shell("lair monsters --seed 1 && mv monstersworld.txt kept.txt");
    const std::string kept = read("kept.txt");
    for (const char* target : {"kept.txt", "nowhere.txt"}) {
        shell(fmt::format("ln -sf {} monstersworld.txt", target));
        CHECK(has(shell("lair monsters --seed 0").err, how_to_play_it));
        CHECK(std::filesystem::read_symlink(home() / "monstersworld.txt") == target);
    }
    CHECK(read("kept.txt") == kept);
    CHECK_FALSE(store::is_there(home() / "nowhere.txt"));
}

TEST_CASE_FIXTURE(Sandbox, "once the user's file is moved away, Lair writes its own again") {
    shell("lair monsters --seed 1 && echo mine >> monstersworld.txt && lair monsters --seed 2");
    shell("mv monstersworld.txt mine.txt");
    CHECK_FALSE(has(shell("lair monsters --seed 3 && lair monsters --seed 0").err, "left your"));
    CHECK(read("monstersworld.txt").size() == 32);
}

TEST_CASE_FIXTURE(Sandbox, "games that start at once in one folder all know Lair's own file") {
    const Finished done =
        shell("for seed in 1 2 3 4 5 6 7 8; do lair monsters --seed $seed & done; "
              "wait; lair monsters --seed 0");
    CHECK_FALSE(has(done.err, "monstersworld.txt"));
    CHECK(read("monstersworld.txt") == "P\n0\n0\n0\n0\n0\nM\n0\nM\nG\n0\n0\n0\n0\nM\n0\n");
}

TEST_CASE_FIXTURE(Sandbox, "if the world file cannot be written, the game goes on") {
    shell("lair monsters --seed 1 && chmod a-w monstersworld.txt");
    const Finished done = shell("lair monsters --seed 0", "s\ns\n");
    CHECK(has(done.err, "Could not write monstersworld.txt: the file is read-only"));
    CHECK(has(done.out, "Game Over!"));
}

} // namespace lair::test
