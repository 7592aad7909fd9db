// The speed of odds, hints and searches. Each position is timed by itself, once, so the figures
// are percentiles over positions. See docs/performance.md.
#include "bench/samples.hpp"
#include "lair/generate/grade.hpp"
#include "lair/text/hints.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <set>
#include <sys/resource.h>

namespace lair::bench {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

void report(State& state, const Samples& samples) {
    state.counters["n"] = samples.count();
    state.SetLabel(fmt::format("median {:.4f} ms, p99 {:.4f} ms, worst {:.4f} ms", samples.median(),
                               samples.percentile(99), samples.worst()));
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

/// Runs first, because a child's peak memory starts from its parent's.
void autoplay_wumpus_all(State& state) {
    const test::Sandbox sandbox;
    while (state.KeepRunning()) {
        state.SetLabel(sandbox.shell("lair autoplay wumpus --all | tail -n 1 | tr -d '\\n'").out);
    }
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void odds_at_6x4(State& state) {
    const test::Oracle oracle(test::classic_wumpus);
    std::vector<Knowledge> positions;
    for (Seed seed = 0; seed < 300; ++seed) {
        const auto more = test::advised_positions(generate(test::classic_wumpus, {}, seed));
        positions.insert(positions.end(), more.begin(), more.end());
    }
    Samples counted;
    Samples enumerated;
    while (state.KeepRunning()) {
        for (const Knowledge& known : positions) {
            counted.time([&] { DoNotOptimize(Odds(known)); });
        }
        for (const Knowledge& known : positions) {
            enumerated.time([&] { DoNotOptimize(oracle.count(known)); });
        }
    }
    report(state, counted);
    state.counters["enumeration_ms"] = enumerated.median();
    state.counters["times_faster"] = enumerated.median() / counted.median();
}

void odds_at_20x12(State& state, int hazards) {
    Samples samples;
    Random random(1);
    while (state.KeepRunning()) {
        for (Seed seed = 0; seed < 100; ++seed) {
            const Cave cave = generate({all_games.at(seed % 2), largest_cave, hazards}, {}, seed);
            for (const auto& positions :
                 {test::advised_positions(cave), test::wandered_positions(cave, random),
                  winding_positions(cave, random)}) {
                for (const Knowledge& known : positions) {
                    samples.time([&] { DoNotOptimize(Odds(known)); });
                }
            }
        }
    }
    report(state, samples);
}

/// Nothing is kept between hints, so each starts cold.
void best_play_hint(State& state, Rules rules) {
    Samples samples;
    Random random(2);
    std::set<std::string> seen;
    while (state.KeepRunning()) {
        for (Seed seed = 0; seed < 20'000; ++seed) {
            for (const Knowledge& known :
                 test::wandered_positions(generate(rules, {}, seed), random)) {
                if (sure_moves(known, Odds(known).possible()).empty() &&
                    seen.insert(text::odds_grid(known)).second) {
                    samples.time(
                        [&] { DoNotOptimize(text::hint_steps(known, text::Voice::Classic)); });
                }
            }
        }
    }
    report(state, samples);
}

void whole_descent(State& state, GameId game) {
    Samples samples;
    int as_promised = 0;
    while (state.KeepRunning()) {
        for (Seed seed = 0; seed < 1000; ++seed) {
            std::vector<Cave> caves;
            samples.time([&] { caves = generate_descent(game, Arrow::Line, seed); });
            for (std::size_t depth = 0; depth < caves.size(); ++depth) {
                const int least = descent_levels(game).at(depth).least_grade;
                as_promised += grade(caves[depth].rules(), caves[depth].layout()) >= least ? 1 : 0;
            }
        }
    }
    report(state, samples);
    state.counters["fair_and_graded"] = as_promised;
}

void failed_search(State& state) {
    Samples samples;
    while (state.KeepRunning()) {
        for (const GameId game : all_games) {
            for (const Size size :
                 {Size{3, 3}, Size{6, 4}, Size{20, 3}, Size{10, 7}, largest_cave}) {
                for (const int hazards : {1, most_hazards(size)}) {
                    samples.time([&] {
                        test::error_of([&] { generate({game, size, hazards}, highest_grade, 0); });
                    });
                }
            }
        }
    }
    report(state, samples);
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(autoplay_wumpus_all)->Apply(once);
BENCHMARK(odds_at_6x4)->Apply(once);
BENCHMARK_CAPTURE(odds_at_20x12, 30_hazards, 30)->Apply(once);
BENCHMARK_CAPTURE(odds_at_20x12, 60_hazards, 60)->Apply(once);
BENCHMARK_CAPTURE(best_play_hint, monsters, test::classic_monsters)->Apply(once);
BENCHMARK_CAPTURE(best_play_hint, wumpus, test::classic_wumpus)->Apply(once);
BENCHMARK_CAPTURE(best_play_hint, short_arrow, test::short_arrow_wumpus)->Apply(once);
BENCHMARK_CAPTURE(whole_descent, monsters, GameId::Monsters)->Apply(once);
BENCHMARK_CAPTURE(whole_descent, wumpus, GameId::Wumpus)->Apply(once);
BENCHMARK(failed_search)->Apply(once);

} // namespace
} // namespace lair::bench
