// The real program's generate, odds, scores and review --summary.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {

TEST_CASE_FIXTURE(Sandbox, "generate prints the caves of seeds in a row, and play has the same") {
    CHECK(shell("lair generate wumpus --seed 18446744073709551615 --count 2").out ==
          store::format_grid(generate(classic_wumpus, {}, UINT64_MAX)) + '\n' +
              store::format_grid(generate(classic_wumpus, {}, 0)));
    CHECK(shell("lair wumpus --seed 5 --fair --size 7x5", "s\nl\n")
              .out.ends_with(shell("lair generate wumpus --seed 5 --fair --size 7x5").out));
    CHECK(occurrences(shell("lair generate monsters --daily").out, "P") == run_depths);
    CHECK(std::filesystem::is_empty(home()));
}

TEST_CASE_FIXTURE(Sandbox, "odds prints the grid, a blank line and the hint") {
    write("cave", test_file("data/two-breezes.txt"));
    CHECK(shell("lair odds wumpus --world cave --moves uDr")
              .out.starts_with(
                  "0.200000 0.200000 0.200000 0.200000 0.200000 0.200000\n"
                  "0.261538 0.200000 0.200000 0.200000 0.200000 0.200000\n"
                  "0.000000 0.876923 0.200000 0.200000 0.200000 0.200000\n"
                  "0.000000 0.000000 0.261538 0.200000 0.200000 0.200000\n\nNo move is sure."));
    check_fails(*this, "lair odds wumpus --world cave --moves ux", 2, "unknown key 'x'");
    check_fails(*this, "lair odds wumpus --world cave --moves ur", 2, "ends the game");
    check_fails(*this, "lair odds wumpus --world cave --moves su", 2, "ends the game");
}

TEST_CASE_FIXTURE(Sandbox, "odds says in a sentence that memory ran out") {
    // A sanitizer cannot start under the limit, and macOS does not enforce it.
    const std::string limited = "ulimit -v 60000; lair ";
    if (shell(limited + "--version").status == 0 && shell("test $(uname) = Linux").status == 0) {
        write("cave", test_file("data/tangle.txt"));
        check_fails(*this, limited + "odds wumpus --world cave --moves rrururururururr", 1,
                    "memory ran out: this position is too tangled to count exactly");
    }
}

TEST_CASE_FIXTURE(Sandbox, "generate names the seed that it drew, and warns of repeats") {
    const Finished drawn = shell("lair generate wumpus --count 2");
    REQUIRE(drawn.err.starts_with("lair: seed "));
    const Finished again = shell("lair generate wumpus --count 2 --seed " + drawn.err.substr(11));
    CHECK(again.out == drawn.out);
    CHECK(shell("lair generate wumpus --seed 1 --count 5").err.empty());
    CHECK(shell("lair generate wumpus --daily").err.empty());

    // These rules have 56 caves.
    const Finished many = shell("lair generate monsters --size 3x3 --seed 1 --count 60");
    CHECK(many.status == 0);
    CHECK(many.err.starts_with("lair: caves repeat: seed "));
    CHECK(occurrences(many.err, "\n") == 1);
}

TEST_CASE_FIXTURE(Sandbox, "odds finds the same cave by its seed as in its world file") {
    for (const char* shape : {"--seed 3", "--seed 3 --twists echo,survey --size 7x5 --fair"}) {
        shell(fmt::format("lair generate wumpus {} >cave", shape));
        const Finished by_seed = shell(fmt::format("lair odds wumpus {}", shape));
        CHECK(by_seed.status == 0);
        CHECK(by_seed.out == shell("lair odds wumpus --world cave").out);
    }
    CHECK(read("cave").starts_with("twists: echo survey\n"));
}

TEST_CASE_FIXTURE(Sandbox, "odds --why explains one room") {
    write("cave", test_file("data/two-breezes.txt"));
    const std::string said = shell("lair odds wumpus --world cave --moves udr --why b3").out;
    CHECK(has(said.substr(said.find("\n\n")), "B3"));
    CHECK(has(said, "88%"));
    check_fails(*this, "lair odds wumpus --world cave --why G1", 2, "outside this 6x4 cave");
}

TEST_CASE_FIXTURE(Sandbox, "generate expedition prints 14 world files that load") {
    const std::string caves = shell("lair generate expedition --seed 1").out;
    CHECK(caves.starts_with("# depth 1 door 1"));
    CHECK(occurrences(caves, "\n\n# depth") == 13);
    const std::string last = caves.substr(caves.find("# depth 7 door 2"));
    write("cave", last);
    const char* game = has(last, "(wumpus)") ? "wumpus" : "monsters";
    CHECK(shell(fmt::format("lair odds {} --world cave", game)).status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "review --summary gives a line a record, and goes on past a bad one") {
    write("a\tb.lair", test_file("data/v1/lost.lair"));
    write("bad.lair", "my homework\n");
    write("open.lair", test_file("data/v1/unfinished.lair"));
    shell("lair autoplay wumpus --fair --seed 8 --count 1 --records .");
    const Finished done = shell("lair review --summary a*b.lair bad.lair advisor* open.lair");
    CHECK(done.status == 1);
    CHECK(done.err.starts_with("lair: bad.lair"));
    const auto lines = split_lines(done.out);
    REQUIRE(lines.size() == 3);
    for (const std::string_view line : lines) {
        CHECK(occurrences(line, "\t") == 5);
    }
    CHECK(lines[1].starts_with("advisor-seed-8.lair\twumpus\tseed 8\tWon by reasoning\t"));
    CHECK(lines[2].starts_with(
        "open.lair\tmonsters\tseed 18446744073709551615\tNot finished\t3 steps\t"));
    CHECK(has(lower(lines[2]), "hint"));
    CHECK(lines[1].ends_with("\tUnaided."));
}

TEST_CASE_FIXTURE(Sandbox, "review --summary keeps its released word for climbing out") {
    write("out.lair", test_file("data/v2/daily-expedition.lair"));
    CHECK(has(shell("lair review --summary out.lair").out, "\tGave up\t"));
}

TEST_CASE_FIXTURE(Sandbox, "review --summary --world notes each record of another cave") {
    shell(
        "lair generate wumpus --seed 1 >cave; lair autoplay wumpus --seed 1 --count 2 --records .");
    write("open.lair", test_file("data/v1/unfinished.lair"));
    write("run.lair", test_file("data/v2/expedition.lair"));
    const std::string out = shell("lair review --summary --world cave *.lair").out;
    CHECK(split_lines(out).at(0).ends_with("\tUnaided."));
    CHECK(occurrences(out, "Another cave.\n") == 3);
    CHECK(has(out, "\tNot finished\t"));
    write("bad", "0 0 w\n0 Z 0\n0 0 0\n");
    check_fails(*this, "lair review --summary --world bad open.lair", 1,
                "bad: line 2: unknown symbol 'Z'");
    check_fails(*this, "lair review --world cave open.lair", 2, "add --summary");
}

TEST_CASE_FIXTURE(Sandbox, "scores fails on a damaged file, and leaves it") {
    const Path scores = write(state() / "scores", "scribble\n");
    check_fails(*this, "lair scores", 1, "scores");
    CHECK(shell("lair scores").out.empty());
    CHECK(read(scores) == "scribble\n");
}

} // namespace lair::test
