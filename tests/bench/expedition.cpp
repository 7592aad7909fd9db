// What an Expedition takes to make and to play, and what each choice of doors is worth.
#include "bench/samples.hpp"
#include "lair/generate/grade.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/reason/proof.hpp"
#include "support/caves.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace lair::bench {
namespace {

constexpr Seed seeds = 1000;
constexpr Seed seeds_for_doors = 200;

/// Keys at the full screen: a Tab for each stretch of exploring, an arrow for each other step,
/// three for a shot, and one each to open a door, go down and leave the revealed cave.
int keys_for(const Attempt& attempt) {
    int keys = 3;
    bool exploring = false;
    for (const Decision& decision : attempt.decisions()) {
        const bool was_exploring = std::exchange(exploring, effort_of(decision) == Effort::Silence);
        if (exploring) {
            keys += was_exploring ? 0 : 1;
        } else {
            keys += static_cast<int>(route_to(decision.known, decision.move).size()) +
                    (std::holds_alternative<Shot>(decision.move) ? 3 : 0);
        }
    }
    return keys;
}

struct Figures {
    Samples milliseconds;
    Samples grades;
    Samples keys;
    Samples steps;
    Samples kinds;
    std::array<int, ordinal(Reason::Cases) + 1> links{};
    int insights = 0;
    int won_by_reasoning = 0;

    void add(const Run& run) {
        int grade_sum = 0;
        int key_sum = 0;
        std::set<Reason> used;
        for (const Attempt& attempt : run.attempts()) {
            const Cave cave = attempt.game().revealed();
            grade_sum += grade(cave.rules(), cave.layout()).value();
            key_sum += keys_for(attempt);
            for (const Decision& decision : attempt.decisions()) {
                if (!decision.known.won && effort_of(decision) == Effort::Insight) {
                    ++insights;
                    for (const Link& link : prove(decision.known, decision.move).links) {
                        ++links.at(ordinal(link.reason));
                        used.insert(link.reason);
                    }
                }
            }
        }
        used.erase(Reason::OneWumpus);
        grades.add(grade_sum);
        keys.add(key_sum);
        steps.add(run.steps_in_caves_won());
        kinds.add(static_cast<double>(used.size()));
        won_by_reasoning += run.verdict() == Verdict::WonByReasoning ? 1 : 0;
    }
};

/// The safest room on a shortest way to the gem that is left.
std::optional<Room> towards_gem(const Knowledge& known, const Odds& odds) {
    RoomSet near = known.gems_left();
    for (RoomSet before; before != near;) {
        before = near;
        std::optional<Room> best;
        for (const Room room : known.rules.map.beside(near) - known.visited) {
            near |= odds.risk(room) < 1 ? RoomSet{room} : RoomSet{};
            if (known.frontier().contains(room) &&
                odds.risk(room) < (best ? odds.risk(*best) : 1)) {
                best = room;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

/// A player who never errs, takes the safe door down to `last_safe_depth`, and spends tools on
/// hoards.
int greedy_score(const Plan& plan, int last_safe_depth) {
    Run run(plan);
    while (!run.over()) {
        if (run.phase() == Phase::Doors) {
            run.act(OpenDoor{run.depth() <= last_safe_depth ? 1 : 2});
        }
        std::vector<Action> actions = advised_actions(run);
        if (std::holds_alternative<Descend>(actions.front()) && run.pack() != Pack{}) {
            if (const auto room = towards_gem(run.known(), Odds(run.known()))) {
                actions = run.pack().stones > 0 ? std::vector<Action>{Throw{*room}}
                                                : actions_for(run.known(), *room);
            }
        }
        for (const Action& action : actions) {
            run.act(action);
        }
    }
    return run.score();
}

void measure() {
    Figures figures;
    std::array<double, run_depths + 1> mean_score{};
    std::array<int, run_depths + 1> times_best{};
    for (Seed seed = 0; seed < seeds; ++seed) {
        std::optional<Plan> plan;
        figures.milliseconds.time([&] { plan = make_plan(Order::expedition(seed), 0, {}); });
        Run run(*plan);
        play_by_hints(run);
        figures.add(run);
        if (seed < seeds_for_doors) {
            std::array<int, run_depths + 1> scores{};
            for (std::size_t safe = 0; safe < scores.size(); ++safe) {
                scores.at(safe) = greedy_score(*plan, static_cast<int>(safe));
                mean_score.at(safe) += static_cast<double>(scores.at(safe)) / seeds_for_doors;
            }
            for (std::size_t safe = 0; safe < scores.size(); ++safe) {
                times_best.at(safe) += scores.at(safe) == std::ranges::max(scores) ? 1 : 0;
            }
        }
    }
    const auto show = [](std::string_view label, const Samples& samples) {
        fmt::print("{:<24}least {:>6.1f}  median {:>6.1f}  most {:>7.1f}\n", label,
                   samples.percentile(0), samples.median(), samples.worst());
    };
    show("ms for 14 caves", figures.milliseconds);
    show("sum of the grades", figures.grades);
    show("keys with Tab", figures.keys);
    show("steps", figures.steps);
    show("kinds of link", figures.kinds);
    const auto links = [&](Reason reason) { return figures.links.at(ordinal(reason)); };
    fmt::print("won by reasoning: {} of {}\n{} steps to a goal took an insight. Their links: only "
               "place {}, all found {}, overlap {}, counting {}, cases {}\n",
               figures.won_by_reasoning, seeds, figures.insights, links(Reason::OnlyPlace),
               links(Reason::AllFound), links(Reason::Overlap), links(Reason::Counting),
               links(Reason::Cases));
    for (std::size_t safe = 0; safe < mean_score.size(); ++safe) {
        fmt::print("{} safe doors first: mean score {:.1f}, best on {} of {} seeds\n", safe,
                   mean_score.at(safe), times_best.at(safe), seeds_for_doors);
    }
}

} // namespace
} // namespace lair::bench

int main() {
    const std::string error = lair::test::error_of(lair::bench::measure);
    std::fputs(error.c_str(), stderr);
    return error.empty() ? 0 : 1;
}
