// Classic, fair and graded caves, checked against enumeration.
#include "lair/generate/grade.hpp"
#include "lair/store/world_file.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <set>

namespace lair::test {
namespace {

/// How many caves some rules allow, of each sort.
struct Figures {
    int all = 0;
    int winnable = 0;
    int fair = 0;
    std::map<int, int> grades; ///< The number of fair caves of each grade.
};

Figures figures_of(const Rules& rules) {
    Figures figures;
    for_each_cave(rules, [&](const Cave& cave) {
        ++figures.all;
        figures.winnable += cave.winnable() ? 1 : 0;
        if (const auto insights = grade(rules, cave.layout())) {
            ++figures.fair;
            ++figures.grades[*insights];
        }
    });
    return figures;
}

/// Checks by a chi-squared test that `kinds` different caves come up equally often.
void check_even(const Rules& rules, std::optional<int> least_grade, int kinds) {
    constexpr int expected = 20;
    std::map<std::string, int> seen;
    for (int seed = 0; seed < kinds * expected; ++seed) {
        ++seen[store::format_grid(generate(rules, least_grade, static_cast<Seed>(seed)))];
    }
    double chi_squared = 0;
    for (const auto& [cave, count] : seen) {
        chi_squared += std::pow(count - expected, 2) / expected;
    }
    CHECK(static_cast<int>(seen.size()) == kinds);
    CHECK(std::abs(chi_squared - kinds) < 4 * std::sqrt(2 * kinds));
}

} // namespace

TEST_CASE("the exact figures of Monsters' World") {
    const Figures figures = figures_of(classic_monsters);
    CHECK(figures.all == 5460);
    CHECK(figures.winnable == 5209);
    CHECK(figures.fair == 2041);
    CHECK(figures.grades == std::map<int, int>{{0, 1928}, {1, 107}, {2, 6}});
}

TEST_CASE("the exact figures of Hunt the Wumpus") {
    const Figures figures = figures_of(classic_wumpus);
    CHECK(figures.all == 168245);
    CHECK(count_caves(classic_wumpus) == 168245);
    CHECK(figures.winnable == 164792);
    CHECK(figures.fair == 54627);
    CHECK(figures.grades == std::map<int, int>{{0, 54150}, {1, 470}, {2, 7}});
}

TEST_CASE("the exact figures with the short arrow") {
    const Figures figures = figures_of(short_arrow_wumpus);
    CHECK(figures.all == 168245);
    CHECK(figures.winnable == 161135);
    CHECK(figures.fair == 54158);
}

TEST_CASE("caves are legal at every size") {
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        const Rules rules = random_rules(random, largest_cave);
        const Cave cave = generate(rules, {}, random.next());
        std::map<Tile, int> count;
        for (const Room room : rules.rooms()) {
            ++count[cave.at(room)];
        }
        REQUIRE(count[rules.traits().hazard] == rules.hazards);
        REQUIRE(count[rules.traits().goal] == 1);
        REQUIRE(cave.at(rules.start()) == Tile::Empty);
    }
}

TEST_CASE("Classic and Fair caves are drawn evenly") {
    check_even(classic_monsters, {}, 5460);
    check_even(classic_monsters, 0, 2041);
    check_even({GameId::Wumpus, Size{4, 3}, 2}, {}, 495);
}

TEST_CASE("grades equal those found by enumeration, in every mix of twists") {
    CHECK(grade(sample("echo-corners.txt").rules(), sample("echo-corners.txt").layout()) == 4);
    CHECK(grade(sample("survey.txt").rules(), sample("survey.txt").layout()) == 3);
    Random random(15);
    std::set<std::optional<int>> grades;
    for (int round = 0; round < 150; ++round) {
        const Cave cave = random_twisted_cave(random, {4, 4});
        const auto expected = Oracle(cave.rules()).grade(cave);
        REQUIRE(grade(cave.rules(), cave.layout()) == expected);
        grades.insert(expected);
    }
    CHECK(grades.size() >= 4);
}

TEST_CASE("a graded cave is of its grade by enumeration, or the search says that it failed") {
    const Rules echoing{
        .game = GameId::Wumpus, .map = Size{5, 4}, .hazards = 3, .twists = {Twist::Echo}};
    for (const Rules& rules : {classic_monsters, classic_wumpus, short_arrow_wumpus, echoing}) {
        const Oracle oracle(rules);
        for (const int least : {0, 1, 2}) {
            CHECK(oracle.grade(generate(rules, least, 6)) >= least);
        }
    }
    const Rules largest = Rules::sized(GameId::Monsters, largest_cave);
    CHECK(grade(largest, generate(largest, 2, 6).layout()) >= 2);
    CHECK_THROWS_AS(generate({GameId::Monsters, largest_cave, 1}, 9, 0), SearchFailed);
}

TEST_CASE("every cave of a Descent is fair and of its grade, and they vary") {
    for (const GameId game : all_games) {
        std::array<std::set<std::size_t>, run_depths> goals;
        for (Seed seed = 0; seed < 30; ++seed) {
            const auto caves = generate_descent(game, Arrow::Line, seed);
            REQUIRE(caves.size() == run_depths);
            for (std::size_t depth = 0; depth < caves.size(); ++depth) {
                const Level& level = descent_levels(game).at(depth);
                const Cave& cave = caves[depth];
                REQUIRE(cave.rules() == Rules{game, level.size, level.hazards});
                REQUIRE(grade(cave.rules(), cave.layout()) >= level.least_grade);
                goals.at(depth).insert(slot_of(cave.layout().goal));
            }
        }
        for (const auto& places : goals) {
            CHECK(places.size() >= 6);
        }
    }
}

TEST_CASE("the highest grade that a menu offers can be found, in every mix of reach and count") {
    for (const Twists twists : {Twists{},
                                {Twist::Echo},
                                {Twist::Corners},
                                {Twist::Tunnels},
                                {Twist::Echo, Twist::Tunnels}}) {
        CAPTURE(spelling(twists, ','));
        Rules rules = classic_monsters;
        rules.twists = twists;
        const int highest = highest_offered_grade(rules);
        CHECK(grade(rules, generate(rules, highest, 1).layout()) >= highest);
    }
}

} // namespace lair::test
