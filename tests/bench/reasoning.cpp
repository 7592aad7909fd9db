// The speed of odds, hints and searches. Each position is timed by itself, once, so the figures
// are percentiles over positions. See docs/performance.md.
#include "bench/samples.hpp"
#include "lair/generate/grade.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/odds_grid.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>

#include <set>

namespace lair::bench {
namespace {

void report(std::string_view work, const Samples& samples) {
    fmt::print("{:<36}{:>8}{:>10.4f}{:>10.4f}{:>10.4f}\n", work, samples.count(), samples.median(),
               samples.percentile(99), samples.worst());
}

/// A lucky player who digs corridors one room wide, towards warnings where there are any. That
/// leaves the longest and most tangled frontier.
std::vector<Knowledge> winding_positions(const Cave& cave, Random& random) {
    std::vector<Knowledge> positions{Game(cave).known()};
    while (true) {
        Knowledge known = positions.back();
        RoomSet open;
        for (const Room room : known.frontier()) {
            if (cave.at(room) == Tile::Empty &&
                (known.rules.map.beside(room) & known.visited).size() == 1) {
                open.insert(room);
            }
        }
        if (open.empty()) {
            return positions;
        }
        const RoomSet warned = open & cave.layout().hazards.neighbours();
        const Room next = random.one_of(warned.empty() ? open : warned);
        known.learn({next, cave.layout().warnings_in(known.rules, next)});
        positions.push_back(known);
    }
}

void autoplay_wumpus_all() {
    const test::Sandbox sandbox;
    Samples samples;
    for (int run = 0; run < 9; ++run) {
        samples.time([&] { sandbox.shell("lair autoplay wumpus --all"); });
    }
    report("lair autoplay wumpus --all", samples);
}

void odds_at_6x4() {
    const test::Oracle oracle(test::classic_wumpus);
    std::vector<Knowledge> positions;
    for (Seed seed = 0; seed < 300; ++seed) {
        const auto more = test::advised_positions(generate(test::classic_wumpus, {}, seed));
        positions.insert(positions.end(), more.begin(), more.end());
    }
    Samples counted;
    Samples enumerated;
    for (const Knowledge& known : positions) {
        counted.time([&] { Odds{known}; });
    }
    for (const Knowledge& known : positions) {
        enumerated.time([&] { oracle.count(known); });
    }
    report("odds at 6x4", counted);
    report("the same by plain enumeration", enumerated);
}

void odds_at_20x12(int hazards) {
    Samples samples;
    Random random(1);
    for (Seed seed = 0; seed < 100; ++seed) {
        const Cave cave = generate({all_games.at(seed % 2), largest_cave, hazards}, {}, seed);
        for (const auto& positions :
             {test::advised_positions(cave), test::wandered_positions(cave, random),
              winding_positions(cave, random)}) {
            for (const Knowledge& known : positions) {
                samples.time([&] { Odds{known}; });
            }
        }
    }
    report(fmt::format("odds at 20x12, {} hazards", hazards), samples);
}

/// Nothing is kept between hints, so each starts cold.
void best_play_hint(std::string_view label, const Rules& rules) {
    Samples samples;
    Random random(2);
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 20'000; ++seed) {
        for (const Knowledge& known : test::wandered_positions(generate(rules, {}, seed), random)) {
            if (sure_moves(known, Odds(known).possible()).empty() &&
                seen.insert(text::odds_grid(rules, Odds(known))).second) {
                samples.time([&] { text::hint_steps(known, text::Voice::Classic); });
            }
        }
    }
    report(fmt::format("best-play hint, {}", label), samples);
}

void whole_descent(GameId game) {
    Samples samples;
    int as_promised = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        std::vector<Cave> caves;
        samples.time([&] { caves = generate_descent(game, Arrow::Line, seed); });
        for (std::size_t depth = 0; depth < caves.size(); ++depth) {
            const int least = descent_levels(game).at(depth).least_grade;
            as_promised += grade(caves[depth].rules(), caves[depth].layout()) >= least ? 1 : 0;
        }
    }
    report(fmt::format("a Descent, {}", spelling(game)), samples);
    fmt::print("  caves that are fair and of their grade: {}\n", as_promised);
}

void failed_search() {
    Samples samples;
    for (const GameId game : all_games) {
        for (const Size size : {Size{3, 3}, Size{6, 4}, Size{20, 3}, Size{10, 7}, largest_cave}) {
            for (const int hazards : {1, most_hazards(size)}) {
                samples.time([&] {
                    test::error_of([&] { generate({game, size, hazards}, highest_grade, 0); });
                });
            }
        }
    }
    report("a search that fails", samples);
}

} // namespace

void measure() {
    fmt::print("{:<36}{:>8}{:>10}{:>10}{:>10}\n", "in ms", "samples", "median", "p99", "worst");
    autoplay_wumpus_all();
    odds_at_6x4();
    odds_at_20x12(30);
    odds_at_20x12(60);
    best_play_hint("monsters", test::classic_monsters);
    best_play_hint("wumpus", test::classic_wumpus);
    best_play_hint("short arrow", test::short_arrow_wumpus);
    for (const GameId game : all_games) {
        whole_descent(game);
    }
    failed_search();
}

} // namespace lair::bench
