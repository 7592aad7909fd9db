// What the Expedition's ranks take to make and to play.
//
// Two environment variables make it shorter. LAIR_BENCH_SEEDS=20 takes 20 seeds instead of 300, and
// LAIR_BENCH_RANKS=4,5 takes only those ranks.
#include "bench/samples.hpp"
#include "lair/core/system.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/reason/proof.hpp"
#include "lair/turn/referee.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace lair::bench {
namespace {

Seed seeds_wanted() {
    constexpr Seed usual_seeds = 300;
    const std::string wanted(environment_variable("LAIR_BENCH_SEEDS"));
    if (wanted.empty()) {
        return usual_seeds;
    }
    return std::stoull(wanted);
}

bool is_wanted(Rank rank) {
    const std::string wanted(environment_variable("LAIR_BENCH_RANKS"));
    const std::string number = std::to_string(ordinal(rank) + 1);
    return wanted.empty() || wanted.find(number) != std::string::npos;
}

/// The longest time that some kind of work has taken, and the seed in whose run it was.
struct Slowest {
    double milliseconds = 0;
    Seed seed = 0;

    template <typename Work>
    void time(Seed seed_of_run, Work work) {
        const auto start = Clock::now();
        work();
        const double taken = milliseconds_since(start);
        if (taken > milliseconds) {
            milliseconds = taken;
            seed = seed_of_run;
        }
    }

    std::string in_words() const { return fmt::format("{:.1f} ms (seed {})", milliseconds, seed); }
};

enum class Hints { None, AtEveryStop };

/// Plays caves with Tab and, where that stops, with the sure move that is simplest to prove.
class Player {
public:
    /// Returns whether the cave was won with every gem, and with no gamble or tool.
    bool play(Seed seed, Rank rank, const Door& door, Hints hints) {
        Run run({Order::expedition(seed, rank), Origin::Fresh, {{door, door}}});
        run.act(OpenDoor{1});
        turn::Referee referee(run, {});
        while (!run.over()) {
            bool explored = false;
            tab.time(seed, [&] { explored = !referee.insist(turn::Explore{}).deeds.empty(); });
            if (explored) {
                continue;
            }
            if (hints == Hints::AtEveryStop) {
                ask_for_whole_hint(seed, referee);
            }
            make_simplest_move(seed, run, referee);
        }
        return run.known().nothing_is_left() && run.verdict() == Verdict::WonByReasoning;
    }

    Slowest step; ///< The step that wins a cave is timed with its verdict.
    Slowest tab;
    Slowest hint;

private:
    void ask_for_whole_hint(Seed seed, turn::Referee& referee) {
        constexpr int steps_of_a_hint = 3;
        for (int asked = 0; asked < steps_of_a_hint; ++asked) {
            hint.time(seed, [&] { referee.insist(turn::Hint{}); });
        }
    }

    void make_simplest_move(Seed seed, const Run& run, turn::Referee& referee) {
        const Knowledge& known = run.known();
        const Move move = simplest_proof(known, sure_moves(known, Odds(known).possible())).move;
        for (const Action& action : actions_for(known, move)) {
            step.time(seed, [&] {
                referee.insist(action);
                if (run.over()) {
                    run.verdict();
                }
            });
        }
    }
};

/// Makes the runs of the first seeds, and prints how long that takes. A seed that fails throws.
std::vector<Plan> generate_runs(Rank rank, Seed seeds) {
    Samples milliseconds;
    std::vector<Plan> plans;
    for (Seed seed = 0; seed < seeds; ++seed) {
        milliseconds.time(
            [&] { plans.push_back(make_plan(Order::expedition(seed, rank), 0, {})); });
    }
    fmt::print("{}: generating takes {:.0f} ms at the median, and {:.0f} at most\n",
               traits_of(rank).name, milliseconds.median(), milliseconds.worst());
    return plans;
}

/// A Novice's hoards lie beyond proof, so the advisor plays these runs for their goals.
void play_for_goals(const std::vector<Plan>& plans) {
    int won = 0;
    for (const Plan& plan : plans) {
        Run run(plan);
        play_by_hints(run);
        if (run.verdict() == Verdict::WonByReasoning) {
            ++won;
        }
    }
    fmt::print("  {} of {} runs are won by reasoning\n", won, plans.size());
}

/// Plays the cave behind every door twice: alone, and then with hints, which change what a step has
/// to work out.
void play_every_cave(Rank rank, const std::vector<Plan>& plans) {
    Player player;
    int caves = 0;
    int flawless = 0;
    for (const Plan& plan : plans) {
        const Seed seed = plan.order.seed().value();
        for (const Depth& doors : plan.depths) {
            for (const Door& door : doors) {
                ++caves;
                if (player.play(seed, rank, door, Hints::None)) {
                    ++flawless;
                }
                player.play(seed, rank, door, Hints::AtEveryStop);
            }
        }
    }
    fmt::print("  {} of {} caves are won with every gem, and with no gamble or tool\n"
               "  the slowest step takes {}, Tab {}, and hint {}\n",
               flawless, caves, player.step.in_words(), player.tab.in_words(),
               player.hint.in_words());
}

} // namespace

void measure() {
    for (const Rank rank : all_ranks) {
        if (!is_wanted(rank)) {
            continue;
        }
        const std::vector<Plan> plans = generate_runs(rank, seeds_wanted());
        if (rank == Rank::Novice) {
            play_for_goals(plans);
        } else {
            play_every_cave(rank, plans);
        }
        std::fflush(stdout);
    }
}

} // namespace lair::bench
