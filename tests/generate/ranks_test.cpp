#include "generate/carve.hpp"
#include "generate/knots.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/world_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

namespace lair::test {
namespace {

constexpr std::array knotted_ranks{Rank::Delver, Rank::Hunter, Rank::Master};

const std::vector<Depth>& christmas_run(Rank rank) {
    static std::map<Rank, std::vector<Depth>> runs;
    if (!runs.contains(rank)) {
        runs[rank] = generate_expedition(20261225, rank);
    }
    return runs[rank];
}

Knots knots_of(const Cave& cave) {
    return KnotCounter(cave.rules()).count(cave.layout(), cave.rules().gems, Untying::Exact);
}

/// Plays one door by the hints, until the player goes down.
Attempt followed_at(Rank rank, const Door& door) {
    Run run({Order::expedition(Seed{0}, rank), Origin::Fresh, {{door, door}}});
    play_by_hints(run);
    return run.attempt();
}

} // namespace

TEST_CASE("a knot is a stop that routine does not get past") {
    CHECK(knots_of(sample("veins.txt")).to_goal == 3);
    CHECK(knots_of(sample("echo-corners-veins.txt")).to_goal == 5);
    CHECK(knots_of(sample("walled-in.txt")).to_goal == 7);
    CHECK(knots_of(cave_of("P00/000/M0G")).to_goal == 0);
    CHECK_FALSE(knots_of(cave_of("PM0/000/M0G")).won);
}

TEST_CASE("a door has the knots that it says, the rich one more, and a hoard lies behind another") {
    for (const Rank rank : knotted_ranks) {
        std::set<std::pair<std::string, int>> rich_mixes;
        std::size_t depth = 0;
        for (const Depth& doors : christmas_run(rank)) {
            CHECK(doors[0].plaque.knots == traits_of(rank).knots.at(depth));
            CHECK(doors[1].plaque.knots > doors[0].plaque.knots);
            ++depth;
            CHECK(doors[1].plaque.hoard == (depth >= 3 && depth <= 6));
            for (const auto& [cave, plaque] : doors) {
                CHECK(knots_of(cave).to_goal == plaque.knots);
                CHECK((knots_of(cave).to_gems > 0) == plaque.hoard);
                CHECK(plaque.lair == (depth == run_depths));
                CHECK(cave.rules().size().fits_in({9, 6}));
            }
            const Rules& rich = doors[1].cave.rules();
            rich_mixes.emplace(spelling(rich.twists, ','), rich.floods);
        }
        CHECK(rich_mixes.size() >= 4);
    }
}

TEST_CASE("hints take every gem and win, by proofs that a person can follow") {
    for (const Rank rank : knotted_ranks) {
        for (const Depth& doors : christmas_run(rank)) {
            for (const Door& door : doors) {
                const Attempt attempt = followed_at(rank, door);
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
    const Pattern impossible{.sizes = sizes, .plaque = {.knots = 30}, .most_maps = 2};
    CHECK_THROWS_AS(tie(impossible, 1), SearchFailed);
}

TEST_CASE("a rank's seed keeps its caves, and has other caves at each rank") {
    std::string caves;
    for (const Rank rank : knotted_ranks) {
        for (const Depth& doors : christmas_run(rank)) {
            caves += store::to_world_file(doors[0].cave) + store::to_world_file(doors[1].cave);
        }
    }
    CHECK(caves == test_file("data/ranks-20261225.txt"));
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
