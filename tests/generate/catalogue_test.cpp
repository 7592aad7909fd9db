// The seed catalogue. It must hold under every compiler and standard library.
#include "expeditions.hpp"
#include "lair/store/world_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// The fourteen caves of a seed at one rank, as world files.
std::string caves_of_seed(Seed seed, Rank rank) {
    std::string caves;
    for (const Depth& doors : expedition_of(seed, rank)) {
        for (const Door& door : doors) {
            caves += store::to_world_file(door.cave);
        }
    }
    return caves;
}

std::string christmas_caves(Rank rank) {
    return caves_of_seed(christmas_seed, rank);
}

} // namespace

TEST_CASE("Classic seeds keep their caves for good") {
    CHECK(generate(classic_monsters, {}, 0) == cave_of("P000/00M0/MG00/00M0"));
    CHECK(generate(classic_monsters, {}, 1) == cave_of("P000/00M0/MM00/000G"));
    CHECK(generate(classic_wumpus, {}, 0) == cave_of("0000w0/0p00p0/000000/00p0p0"));
    CHECK(generate(classic_wumpus, {}, 48213) == cave_of("0p0000/0wp000/000000/000p0p"));
    CHECK(generate(classic_wumpus, {}, UINT64_MAX) == cave_of("0p0000/00pw00/p00000/0000p0"));
    CHECK(generate({GameId::Monsters, Size{7, 3}, 5}, {}, 42) ==
          cave_of("P00000G/MMM0000/0000MM0"));
}

TEST_CASE("other seeds keep theirs within a generator version") {
    REQUIRE(generator_version == 1);
    CHECK(generate(classic_monsters, 0, 1) == cave_of("P000/000G/0M00/MM00"));
    CHECK(generate(classic_wumpus, 0, 1) == cave_of("pp0p00/00000p/000000/0000w0"));
    CHECK(generate(classic_monsters, 2, 1) == cave_of("P00M/000G/M0M0/0000"));
    CHECK(generate(classic_wumpus, 2, 1) == cave_of("000p0w/pp0000/00000p/000000"));
    CHECK(generate(short_arrow_wumpus, 1, 9) ==
          cave_of("pp00pw/000000/000000/00000p", Arrow::Adjacent));
    CHECK(generate_descent(GameId::Wumpus, Arrow::Line, 20261225).back() ==
          cave_of("000p000p0/p00000000/00000000p/pp0000000/000000p00/000000pw0"));
    const std::string record = test_file("data/v1/daily.lair");
    std::string caves;
    for (const Cave& cave : generate_descent(GameId::Monsters, Arrow::Line, 20261225)) {
        caves += "cave " + name(cave.rules().size()) + '\n' + store::format_grid(cave);
    }
    CHECK(has(record, "seed 20261225\n" + caves + "play\n"));
}

TEST_CASE("a Novice's seed keeps its caves within a generator version") {
    CHECK(christmas_caves(Rank::Novice) == test_file("data/expedition-20261225.txt"));
}

TEST_CASE("a rank's seed keeps its caves, and has other caves at each rank") {
    const std::string caves = christmas_caves(Rank::Delver) + christmas_caves(Rank::Hunter) +
                              christmas_caves(Rank::Master);
    CHECK(caves == test_file("data/ranks-20261225.txt"));
}

TEST_CASE("a Sage's seeds keep their caves") {
    const std::string caves =
        caves_of_seed(0, Rank::Sage) + caves_of_seed(1, Rank::Sage) + christmas_caves(Rank::Sage);
    CHECK(caves == test_file("data/sage-seeds.txt"));
}

} // namespace lair::test
