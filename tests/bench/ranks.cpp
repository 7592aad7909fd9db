// What the Expedition's ranks take to make and to play.
#include "bench/samples.hpp"
#include "generate/knots.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/reason/proof.hpp"
#include "lair/turn/referee.hpp"

#include <fmt/format.h>

#include <map>

namespace lair::bench {
namespace {

constexpr Seed seeds = 300;

struct Figures {
    Samples milliseconds;
    std::map<std::string, int> mixes;
    int flawless = 0; ///< caves won with every gem, and with no gamble or tool
    int surveys = 0;
    int empty_first_columns = 0;
    int runs_with_tunnels = 0;
    int with_hard_knot = 0;
    int safe_door_best = 0;
    int inputs = 0;
    int untying = 0;
    int tangled = 0;

    /// With Tab and clicks. A shot takes a click and two keys, and the doors and the revealed
    /// cave a key each.
    void play(const Order& order, const Door& door) {
        Run run({order, Origin::Fresh, {{door, door}}});
        run.act(OpenDoor{1});
        turn::Referee referee(run, {});
        for (inputs += 2; !run.over(); ++inputs) {
            const Knowledge& known = run.known();
            if (!referee.insist(turn::Explore{}).deeds.empty()) {
                continue;
            }
            tangled += Odds::within_budget(known) ? 0 : 1;
            const Move move = simplest_proof(known, sure_moves(known, Odds(known).possible())).move;
            untying += is_routine(known, move) ? 0 : 1;
            inputs += is_shot(move) ? 2 : 0;
            for (const Action& action : actions_for(known, move)) {
                referee.insist(action);
            }
        }
        const bool whole = run.known().nothing_is_left();
        flawless += whole && run.verdict() == Verdict::WonByReasoning ? 1 : 0;
    }

    void add(const Plan& plan) {
        bool tunnels = false;
        for (const Depth& doors : plan.depths) {
            safe_door_best += !doors[1].plaque.hoard && doors[0].plaque.gift.size() > 2 ? 1 : 0;
            for (const Door& door : doors) {
                const Rules& rules = door.cave.rules();
                const Layout layout = door.cave.layout();
                ++mixes[spelling(rules.twists, ',') + (rules.floods > 0 ? ",floods" : "")];
                tunnels = tunnels || rules.twists.contains(Twist::Tunnels);
                if (rules.twists.contains(Twist::Survey)) {
                    ++surveys;
                    empty_first_columns += rules.map.column(0).meets(layout.hazards) ? 0 : 1;
                }
                const Knots knots = KnotCounter(rules).count(layout, rules.gems, Untying::Overlaps);
                with_hard_knot += knots.hard > 0 ? 1 : 0;
                play(plan.order, door);
            }
        }
        runs_with_tunnels += tunnels ? 1 : 0;
    }
};

/// A Novice's hoards lie beyond proof, so the advisor plays these runs for their goals.
void measure_first_rank() {
    Samples milliseconds;
    int won = 0;
    for (Seed seed = 0; seed < seeds; ++seed) {
        std::optional<Run> run;
        milliseconds.time([&] { run.emplace(make_plan(Order::expedition(seed), 0, {})); });
        play_by_hints(run.value());
        won += run->verdict() == Verdict::WonByReasoning ? 1 : 0;
    }
    fmt::print("Novice: generating takes {:.0f} ms at the median, and {:.0f} at most\n"
               "  {} of {} runs are won by reasoning\n",
               milliseconds.median(), milliseconds.worst(), won, seeds);
}

} // namespace

void measure() {
    measure_first_rank();
    for (const Rank rank : {Rank::Delver, Rank::Hunter, Rank::Master}) {
        Figures all;
        for (Seed seed = 0; seed < seeds; ++seed) {
            std::optional<Plan> plan;
            all.milliseconds.time([&] { plan = make_plan(Order::expedition(seed, rank), 0, {}); });
            all.add(plan.value());
        }
        const auto& commonest =
            *std::ranges::max_element(all.mixes, {}, [](const auto& mix) { return mix.second; });
        fmt::print("{}: generating takes {:.0f} ms at the median, and {:.0f} at most\n"
                   "  of {} caves, {} are won whole by reasoning, {} have a hard knot, {} are {}\n"
                   "  {} of {} inputs untie a knot, and {} positions are too tangled\n"
                   "  {} runs have tunnels, and {} of {} surveys an empty first column\n"
                   "  the safe door scores more at {} depths\n",
                   traits_of(rank).name, all.milliseconds.median(), all.milliseconds.worst(),
                   seeds * 2 * run_depths, all.flawless, all.with_hard_knot, commonest.second,
                   commonest.first, all.untying, all.inputs, all.tangled, all.runs_with_tunnels,
                   all.empty_first_columns, all.surveys, all.safe_door_best);
        std::fflush(stdout);
    }
}

} // namespace lair::bench
