// The generator's count of deep knots, and what it promises of a Sage's caves.
#include "expeditions.hpp"
#include "generate/deep_cave.hpp"
#include "generate/deep_knots.hpp"
#include "lair/reason/moves.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <vector>

namespace lair::test {
namespace {

DeepKnots deep_knots_of(const Cave& cave) {
    return DeepKnotCounter(cave.rules()).count(cave.layout(), cave.rules().gems);
}

std::vector<Door> some_sage_doors() {
    std::vector<Door> doors;
    for (const Seed seed : {Seed{0}, Seed{1}, christmas_seed}) {
        for (const Depth& depth : expedition_of(seed, Rank::Sage)) {
            doors.insert(doors.end(), depth.begin(), depth.end());
        }
    }
    return doors;
}

/// Enters every room that Tab would enter.
void walk_as_tab_does(Game& game, Knowledge& known) {
    while (!game.won() && !plainly_safe(known).empty()) {
        for (const Action& action : actions_for(known, plainly_safe(known).front())) {
            game.act(action);
        }
        const Proved proved = known.proved;
        known = game.known();
        known.assist = Assist::Pairs;
        known.proved = proved;
    }
}

bool has_sure_goal(const Knowledge& known) {
    return known.won || !sure_shots(known, assisted(known).wumpus_rooms).empty();
}

/// Plays a cave through the engine with Tab, and with just one hub step at each stop. Returns the
/// number of stops before the goal.
int count_stops_of_tab(const Cave& cave) {
    Game game(cave, Exit::ByStair);
    Knowledge known = game.known();
    known.assist = Assist::Pairs;
    int stops = 0;
    walk_as_tab_does(game, known);
    while (!has_sure_goal(known)) {
        ++stops;
        auto steps = hub_steps(assisted(known).needs, 2);
        if (steps.empty()) {
            steps = hub_steps(assisted(known).needs, 3);
        }
        REQUIRE_FALSE(steps.empty());
        known.proved.clear |= steps.back().clear;
        known.proved.deadly |= steps.back().deadly;
        walk_as_tab_does(game, known);
    }
    return stops;
}

} // namespace

TEST_CASE("the generator counts the deep knots of the sample caves") {
    CHECK(deep_knots_of(sample("deep-corners.txt")).to_goal == 3);
    CHECK(deep_knots_of(sample("deep-survey-veins.txt")).to_goal == 3);
    CHECK(deep_knots_of(sample("deep-corners-veins.txt")).to_goal == 4);
    CHECK_FALSE(deep_knots_of(cave_of("PM0/000/M0G")).won);
}

TEST_CASE("a Sage's Tab stops just as often as the door says") {
    for (const Door& door : some_sage_doors()) {
        CAPTURE(door.plaque.name);
        CHECK(count_stops_of_tab(door.cave) == door.plaque.knots);
    }
}

TEST_CASE("a Sage's knots are unlike, need the cave's twists, and end with the Lair's shot") {
    for (const Door& door : some_sage_doors()) {
        CAPTURE(door.plaque.name);
        const std::vector<DeepKnot> knots = deep_knots_of(door.cave).all;
        for (auto knot = knots.begin(); knot != knots.end(); ++knot) {
            for (auto earlier = knots.begin(); earlier != knot; ++earlier) {
                CHECK_FALSE(knot->is_like(*earlier));
            }
        }
        const auto needs = [&knots](ClueKind kind) {
            return std::ranges::any_of(knots, [kind](auto& knot) { return knot.must_use(kind); });
        };
        CHECK(needs(ClueKind::Vein) == door.cave.rules().twists.contains(Twist::Veins));
        CHECK(needs(ClueKind::Column) == door.cave.rules().twists.contains(Twist::Survey));
        CHECK_FALSE(knots.front().may_use(ClueKind::Total));
        if (door.plaque.lair) {
            CHECK(knots.back().makes_goal_sure);
        }
    }
}

TEST_CASE("hints win a Sage's caves and every gem with no gamble") {
    for (const Depth& doors : expedition_of(christmas_seed, Rank::Sage)) {
        for (const Door& door : doors) {
            const Attempt attempt = played_by_hints(door, Rank::Sage);
            CHECK(attempt.verdict() == Verdict::WonByReasoning);
            CHECK(attempt.known().nothing_is_left());
        }
    }
}

TEST_CASE("a search for deep knots that fails serves no easier cave") {
    const std::array sizes{Size{6, 4}};
    const CaveSpec impossible{.plaque = {.knots = 30}, .sizes = sizes};
    constexpr int most_maps = 2;
    CHECK_FALSE(deep_cave(impossible, 1, most_maps, never_stop).has_value());
}

} // namespace lair::test
