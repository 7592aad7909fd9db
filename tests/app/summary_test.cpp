// What the real program's review --summary makes of odd names, forged caves and unusual rules.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {
namespace {

/// Lets the advisor play the cave of these options, and keeps its record under the name given.
void hand_in(const Sandbox& sandbox, std::string_view name, std::string_view options) {
    const std::string command =
        fmt::format("lair autoplay {} --count 1 --records new && mv new/* {}", options, name);
    REQUIRE(sandbox.shell(command).status == 0);
}

/// The last field of each line of the records' summary.
Words notes_on(const Sandbox& sandbox, std::string_view records) {
    const std::string out = sandbox.shell(fmt::format("lair review --summary {}", records)).out;
    Words notes;
    for (const std::string_view line : split_lines(out)) {
        notes.emplace_back(line.substr(line.rfind('\t') + 1));
    }
    return notes;
}

/// The notes on a copy of the record that a sed script has changed.
Words notes_on_forged(const Sandbox& sandbox, std::string_view record, std::string_view script) {
    sandbox.shell(fmt::format("sed '{}' {} >forged", script, record));
    return notes_on(sandbox, "forged");
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "a summary keeps a name as text for a spreadsheet") {
    for (const char* name : {"=1+1.lair", "@a.lair", "+a.lair", "-a.lair", "\"a.lair", " =a"}) {
        write(name, test_file("data/v1/lost.lair"));
        CHECK(shell(fmt::format("lair review --summary -- '{}'", name))
                  .out.starts_with(fmt::format("./{}\t", name)));
    }
    write("a=b.lair", test_file("data/v1/lost.lair"));
    CHECK(shell("lair review --summary a=b.lair").out.starts_with("a=b.lair\t"));
}

TEST_CASE_FIXTURE(Sandbox, "a summary notes a cave that is not its seed's, whatever its options") {
    for (const char* options :
         {"wumpus", "wumpus --fair", "wumpus --grade 1", "wumpus --grade 2 --arrow adjacent",
          "monsters --size 7x5 --hazards 4", "monsters --size 6x5 --grade 2",
          "wumpus --twists veins,echo --grade 1", "monsters --twists survey,corners"}) {
        CAPTURE(options);
        hand_in(*this, "honest", fmt::format("{} --seed 7", options));
        CHECK(notes_on(*this, "honest") == Words{"Unaided."});
        const Words forged{"This is not the cave of seed 8."};
        CHECK(notes_on_forged(*this, "honest", "s/^seed 7/seed 8/") == forged);
        CHECK(notes_on_forged(*this, "honest", "s/^seed 7/seed 8/; /^play/q") == forged);
    }
}

TEST_CASE_FIXTURE(Sandbox, "a summary checks the seed of a Descent and of an Expedition") {
    write("descent", test_file("data/v1/daily.lair"));
    hand_in(*this, "expedition", "expedition --seed 7");
    hand_in(*this, "delver", "expedition --rank 2 --seed 7");
    CHECK(notes_on(*this, "descent expedition delver") == Words(3, "Unaided."));
    CHECK(notes_on_forged(*this, "expedition", "s/^name .*/name the Pit/") == Words{"Unaided."});
    CHECK(has(notes_on_forged(*this, "descent", "s/^date 2026/date 2025/").at(0),
              "These are not the caves of seed 20251225."));
    CHECK(has(notes_on_forged(*this, "expedition", "s/charms 0/charms 9/; /^play/q").at(0),
              "These are not the caves of seed 7."));
}

TEST_CASE_FIXTURE(Sandbox, "a forged grade or generator does not escape a summary's note") {
    hand_in(*this, "honest", "wumpus --grade 1 --seed 7");
    CHECK(notes_on_forged(*this, "honest", "s/^grade 1/grade 99/") ==
          Words{"This is not the cave of seed 7."});
    CHECK(notes_on_forged(*this, "honest", "s/^generator 1/generator 2/") ==
          Words{"The seed cannot be checked: it is of generator 2."});
}

TEST_CASE_FIXTURE(Sandbox, "a summary notes rules that differ from the others'") {
    hand_in(*this, "usual", "wumpus --grade 1 --seed 7");
    hand_in(*this, "short", "wumpus --grade 1 --seed 7 --arrow adjacent");
    hand_in(*this, "easy", "wumpus --hazards 1 --seed 7");
    hand_in(*this, "elsewhere", "wumpus --seed 8");
    const std::string unaided = "Unaided.";
    CHECK(notes_on(*this, "short") == Words{unaided});
    CHECK(notes_on(*this, "short usual") == Words{"Another arrow: adjacent.", unaided});
    CHECK(notes_on(*this, "short short usual") == Words{unaided, unaided, "Another arrow: line."});
    CHECK(notes_on(*this, "easy usual usual elsewhere") ==
          Words{"Other rules: 6x4 with 1 pit.", unaided, unaided, unaided});
}

} // namespace lair::test
