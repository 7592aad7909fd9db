#include "lair/reason/advisor.hpp"
#include "lair/reason/counting.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace lair::test {
namespace {

void check_against(const Oracle& oracle, const Knowledge& known) {
    const Census census = oracle.count(known);
    const Odds odds(known);
    for (const Room room : known.rules.rooms()) {
        REQUIRE(odds.risk(room) == doctest::Approx(census.risk(room)).epsilon(1e-12));
        REQUIRE((odds.risk(room) == 0) == (census.deadly(room) == 0));
        REQUIRE(odds.wumpus(room) * census.caves == doctest::Approx(census.wumpus[room]));
        REQUIRE(odds.hazard(room) * census.caves == doctest::Approx(census.hazard[room]));
        REQUIRE((odds.risk(room) == 1) == (census.deadly(room) == census.caves));
    }
    std::size_t certain_moves = 0;
    for (const Move& move : open_moves(known)) {
        if (const auto* shot = std::get_if<Shot>(&move)) {
            int hits = 0;
            for (const Room room : known.rules.flight(*shot)) {
                hits += census.wumpus[room];
            }
            REQUIRE(1 - odds.risk(*shot) == doctest::Approx(1.0 * hits / census.caves));
            REQUIRE((odds.risk(*shot) == 0) == (hits == census.caves));
        }
        certain_moves += odds.risk(move) == 0 ? 1U : 0U;
    }
    const SureMoves sure = sure_moves(known, odds.possible());
    REQUIRE(static_cast<std::size_t>(sure.rooms.size()) + sure.shots.size() == certain_moves);
}

} // namespace

TEST_CASE("two breezes") {
    const Odds odds(played(sample("two-breezes.txt"), "udr").known());
    CHECK(odds.risk(room("B3")) == doctest::Approx(0.876923));
    CHECK(odds.risk(room("A2")) == doctest::Approx(0.261538));
    CHECK(odds.risk(room("F1")) == doctest::Approx(0.2));
    CHECK(odds.risk(room("A3")) == 0);
}

TEST_CASE("the odds equal plain enumeration at the classic sizes") {
    Random random(1);
    for (const Rules& rules : {classic_monsters, classic_wumpus}) {
        const Oracle oracle(rules);
        for (Seed seed = 0; seed < 10; ++seed) {
            for (const Knowledge& known : wandered_positions(generate(rules, {}, seed), random)) {
                check_against(oracle, known);
            }
        }
    }
}

TEST_CASE("the odds equal plain enumeration under other rules, however crowded") {
    Random random(2);
    for (int round = 0; round < 60; ++round) {
        Rules rules = random_rules(random, {4, 4});
        rules.hazards = random.below(rules.size().area() - 1); // as a world file may have it
        const Oracle oracle(rules);
        for (int game = 0; game < 4; ++game) {
            for (const auto& known :
                 wandered_positions(generate(rules, {}, random.next()), random)) {
                check_against(oracle, known);
            }
        }
    }
}

TEST_CASE("the odds equal plain enumeration in every mix of twists, with stones and charms") {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        const Cave cave = random_twisted_cave(random, {round % 20 == 0 ? 5 : 4, 4});
        const Oracle oracle(cave.rules());
        for (const Knowledge& known : reckless_positions(cave, random)) {
            check_against(oracle, known);
        }
    }
}

TEST_CASE("tunnels across the widest twisted cave keep their clues apart") {
    const Rules rules{.map = largest_twisted_cave, .hazards = 2, .twists = {Twist::Tunnels}};
    const Oracle oracle(rules);
    Random random(8);
    const auto positions = wandered_positions(generate(rules, {}, 3), random);
    for (std::size_t i = 0; i < positions.size(); i += 8) {
        check_against(oracle, positions[i]);
    }
}

TEST_CASE("in the largest caves the risks add up to what the cave holds, and never lie") {
    Random random(3);
    for (int round = 0; round < 6; ++round) {
        const Rules rules{all_games.at(round % 2 == 0 ? 0 : 1), largest_cave, 60};
        const Cave cave = generate(rules, 0, random.next());
        for (const Knowledge& known : wandered_positions(cave, random)) {
            const Odds odds(known);
            double total = 0;
            for (const Room room : rules.rooms()) {
                total += odds.risk(room);
            }
            REQUIRE(total == doctest::Approx(60 + (rules.has_wumpus() ? 1 : 0)).epsilon(1e-9));
            REQUIRE(cave.layout().hazards.within(odds.possible().suspects));
        }
    }
}

TEST_CASE("counts of over 190 bits are right") {
    const RoomSet rooms = RoomSet::all(largest_cave);
    const double expected = std::exp(std::lgamma(241) - std::lgamma(61) - std::lgamma(181));
    CHECK(expected > std::ldexp(1, 190));
    CHECK(count_layouts(Sweep({}, 60), {rooms, {}}, 60).layouts ==
          doctest::Approx(expected).epsilon(1e-9));
}

TEST_CASE("the fewest hazards that explain the warnings") {
    const auto fewest = [](const RoomSet& suspects) {
        std::vector<Clue> clues;
        for (const Room warning : {room("A2"), room("B1"), room("E1")}) {
            clues.push_back({RoomSet::adjacent_to(warning) & suspects, {1, any_number}});
        }
        const Sweep sweep(clues, any_number);
        return sweep.succeeds() ? std::optional(sweep.nodes().back().placed.least) : std::nullopt;
    };
    CHECK(fewest({room("B2"), room("A3"), room("F1")}) == 2);
    CHECK(fewest({room("C1"), room("A3"), room("F1")}) == 3);
    CHECK_FALSE(fewest({room("B2")}));
}

} // namespace lair::test
