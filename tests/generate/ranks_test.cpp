// What the ranks above Novice promise of their caves.
#include "expeditions.hpp"
#include "generate/knots.hpp"
#include "generate/knotted_cave.hpp"
#include "generate/knotted_expedition.hpp"
#include "plain_knots.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace lair::test {
namespace {

constexpr std::array knotted_ranks{Rank::Delver, Rank::Hunter, Rank::Master};

const std::vector<Depth>& christmas_run(Rank rank) {
    return expedition_of(christmas_seed, rank);
}

/// Checks the plaques of a run against the rank's row, and its caves against the plaques.
void check_knots(const std::vector<Depth>& depths, const RankTraits& rank) {
    REQUIRE(depths.size() == run_depths);
    std::set<std::pair<std::string, int>> rich_mixes;
    for (std::size_t depth = 1; depth <= depths.size(); ++depth) {
        CAPTURE(depth);
        const Depth& doors = depths[depth - 1];
        const Door& safe = doors.at(0);
        const Door& rich = doors.at(1);
        CHECK(safe.plaque.knots == rank.knots.at(depth - 1));
        CHECK(rich.plaque.knots == safe.plaque.knots + 1);
        CHECK(rich.plaque.hoard == (depth >= 3 && depth <= 6));
        for (const Door& door : doors) {
            const PlainKnots counted = count_knots_plainly(door.cave);
            CHECK(counted.won);
            CHECK(counted.to_goal == door.plaque.knots);
            CHECK(counted.has_gem_behind_knot == door.plaque.hoard);
            CHECK(door.plaque.lair == (depth == run_depths));
            CHECK(door.cave.rules().size().fits_in({9, 6}));
        }
        rich_mixes.emplace(spelling(rich.cave.rules().twists, ','), rich.cave.rules().floods);
    }
    CHECK(rich_mixes.size() >= 4);
}

/// Checks that the generator's counter and the plain one both find so many knots before a win.
void check_both_counts(const Cave& cave, int knots) {
    KnotCounter counter(cave.rules());
    CHECK(counter.count(cave.layout(), cave.rules().gems, Untying::Exact).to_goal == knots);
    CHECK(count_knots_plainly(cave).to_goal == knots);
}

} // namespace

TEST_CASE("a knot is a stop that routine does not get past") {
    check_both_counts(sample("veins.txt"), 3);
    check_both_counts(sample("echo-corners-veins.txt"), 5);
    check_both_counts(sample("walled-in.txt"), 7);
    check_both_counts(cave_of("P00/000/M0G"), 0);

    const Cave unfair = cave_of("PM0/000/M0G");
    CHECK_FALSE(KnotCounter(unfair.rules()).count(unfair.layout(), {}, Untying::Exact).won);
    CHECK_FALSE(count_knots_plainly(unfair).won);
}

TEST_CASE("a door has the knots that it says, the rich one more, and a hoard lies behind another") {
    for (const Seed seed : {Seed{0}, Seed{1}, Seed{2}, christmas_seed}) {
        for (const Rank rank : knotted_ranks) {
            CAPTURE(seed);
            CAPTURE(traits_of(rank).name);
            check_knots(expedition_of(seed, rank), traits_of(rank));
        }
    }
}

TEST_CASE("a deep knot is a stop that no two clues get past") {
    const auto deep_knots_in = [](const char* file) {
        const PlainDeepKnots counted = count_deep_knots_plainly(sample(file));
        CHECK(counted.won);
        return counted.to_goal;
    };
    CHECK(deep_knots_in("deep-corners.txt") == 3);
    CHECK(deep_knots_in("deep-survey-veins.txt") == 3);
    CHECK(deep_knots_in("deep-corners-veins.txt") == 4);
    CHECK_FALSE(count_deep_knots_plainly(cave_of("PM0/000/M0G")).won);
}

TEST_CASE("a Sage's doors have the deep knots that they say, and few of its caves have corners") {
    for (const Seed seed : {Seed{0}, Seed{1}, Seed{2}, christmas_seed}) {
        CAPTURE(seed);
        int behind_safe_doors = 0;
        int behind_rich_doors = 0;
        int with_corners = 0;
        for (const Depth& doors : expedition_of(seed, Rank::Sage)) {
            for (const Door& door : doors) {
                CAPTURE(door.plaque.name);
                const PlainDeepKnots counted = count_deep_knots_plainly(door.cave);
                CHECK(counted.won);
                CHECK(counted.to_goal == door.plaque.knots);
                CHECK(counted.has_gem_behind_knot == door.plaque.hoard);
                CHECK_FALSE(counted.total_is_first_hub);
                if (door.cave.rules().twists.contains(Twist::Corners)) {
                    ++with_corners;
                }
            }
            behind_safe_doors += doors.at(0).plaque.knots;
            behind_rich_doors += doors.at(1).plaque.knots;
        }
        CHECK(behind_safe_doors >= 11);
        CHECK(behind_rich_doors >= 18);
        CHECK(with_corners <= 7);
    }
}

TEST_CASE("a rank's row may ask for more knots than there are sizes of cave") {
    RankTraits rank = traits_of(Rank::Delver);
    rank.knots.back() = 9;
    check_knots(knotted_expedition(1, rank, never_stop), rank);
}

TEST_CASE("hints take every gem and win, by proofs that a person can follow") {
    for (const Rank rank : knotted_ranks) {
        for (const Depth& doors : christmas_run(rank)) {
            for (const Door& door : doors) {
                const Attempt attempt = played_by_hints(door, rank);
                CHECK(attempt.verdict() == Verdict::WonByReasoning);
                CHECK(attempt.known().nothing_is_left());
                for (const Decision& decision : attempt.decisions()) {
                    const Proof proof = prove(decision.known, decision.move);
                    CHECK(difficulty(proof) != Reason::Cases);
                    CHECK(std::ranges::count(proof.links, Reason::Overlap, &Link::reason) <= 3);
                    CHECK(Odds::within_budget(decision.known));
                }
            }
        }
    }
}

TEST_CASE("the Lair's Wumpus is walled in by pits and rock") {
    for (const Rank rank : knotted_ranks) {
        for (const Door& door : christmas_run(rank).back()) {
            const Layout layout = door.cave.layout();
            CHECK(door.cave.rules().has_wumpus());
            CHECK(door.cave.rules().map.beside(layout.goal).within(layout.hazards));
        }
    }
}

TEST_CASE("a search that fails serves no easier cave") {
    const std::array sizes{Size{6, 4}};
    const CaveSpec impossible{.plaque = {.knots = 30}, .sizes = sizes};
    constexpr int most_maps = 2;
    CHECK_THROWS_AS(knotted_cave(impossible, 1, most_maps, never_stop), SearchFailed);
}

TEST_CASE("a seed draws three joined veins, at any size") {
    for (Seed seed = 0; seed < 60; ++seed) {
        Rules rules = Rules::sized(GameId::Wumpus, seed % 2 == 0 ? Size{3, 3} : Size{6, 5});
        rules.twists = {Twist::Veins};
        const Map map = generate(rules, {}, seed).rules().map;
        REQUIRE(veins_of(map).size() == 3);
        for (const Tally& vein : veins_of(map)) {
            CHECK(map.joined(vein.rooms.front(), vein.rooms) == vein.rooms);
            CHECK(map.vein_in(vein.rooms.front()) == vein.vein);
        }
    }
}

} // namespace lair::test
