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
        const bool was_exploring = std::exchange(exploring, is_plain(decision));
        if (exploring) {
            keys += was_exploring ? 0 : 1;
        } else {
            keys += static_cast<int>(route(decision.known, place_of(decision.move))->size()) +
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
                if (!decision.known.won &&
                    !is_sure(cave.rules(), decision.move, Evidence(decision.known).dangers)) {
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

/// Whether to take the safe door.
struct Policy {
    std::string_view name;
    bool (*plays_safe)(const Run& run);
};

constexpr std::array<Policy, 5> policies{{
    {"always door 1", [](const Run&) { return true; }},
    {"always door 2", [](const Run&) { return false; }},
    {"door 1 at depth 1", [](const Run& run) { return run.depth() == 1; }},
    {"door 1 to depth 3", [](const Run& run) { return run.depth() <= 3; }},
    {"door 1 with no tool",
     [](const Run& run) { return run.pack().size() == 0 && run.depth() < run_depths; }},
}};

/// The score of a player who never errs, and gambles for a hoard only with a tool in hand.
int greedy_score(const Plan& plan, const Policy& policy) {
    Run run(plan);
    while (!run.over()) {
        if (run.phase() == Phase::Doors) {
            run.act(OpenDoor{policy.plays_safe(run) ? 1 : 2});
        }
        std::vector<Action> actions = advised_actions(run);
        if (std::holds_alternative<Descend>(actions.front()) && run.pack().size() > 0) {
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

} // namespace

void measure() {
    Figures figures;
    std::array<double, policies.size()> mean_score{};
    std::array<int, policies.size()> times_best{};
    for (Seed seed = 0; seed < seeds; ++seed) {
        std::optional<Plan> plan;
        figures.milliseconds.time([&] { plan = make_plan(Order::expedition(seed), 0, {}); });
        Run run(*plan);
        play_by_hints(run);
        figures.add(run);
        if (seed < seeds_for_doors) {
            std::array<int, policies.size()> scores{};
            for (std::size_t i = 0; i < scores.size(); ++i) {
                scores.at(i) = greedy_score(*plan, policies.at(i));
                mean_score.at(i) += static_cast<double>(scores.at(i)) / seeds_for_doors;
            }
            for (std::size_t i = 0; i < scores.size(); ++i) {
                times_best.at(i) += scores.at(i) == std::ranges::max(scores) ? 1 : 0;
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
    for (std::size_t i = 0; i < mean_score.size(); ++i) {
        fmt::print("{:<24}mean score {:.1f}, best or level on {} of {} seeds\n",
                   policies.at(i).name, mean_score.at(i), times_best.at(i), seeds_for_doors);
    }
}

} // namespace lair::bench
