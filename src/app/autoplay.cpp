// `lair autoplay`: the advisor on many caves, alone or beside a student's program.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/agent/agent.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <unistd.h>

namespace lair::app {
namespace {

constexpr std::uint64_t usual_count = 1000;
constexpr double most_caves = 2'000'000;

/// Counts the games. If they take long, it shows how far they are on standard error's terminal.
class Progress {
public:
    explicit Progress(std::uint64_t total, bool wanted = true)
        : total_(total), on_terminal_(wanted && ::isatty(STDERR_FILENO) != 0) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { show(""); }

    std::uint64_t played() const { return played_; }
    std::uint64_t games_like(const Run& run) const { return run.won() ? won_ : played_ - won_; }
    bool done() const { return played_ == total_; }

    void count(bool won) {
        ++played_;
        won_ += won ? 1U : 0U;
        if (on_terminal_ && Clock::now() >= next_) {
            show(fmt::format("played {} of {}", played_, total_));
            next_ = Clock::now() + interval;
        }
    }

    /// Clears the terminal's line for the report, and returns the report's last line.
    std::string finish() {
        show("");
        return fmt::format("won {} of {} ({:.2f}%)", won_, played_,
                           100 * static_cast<double>(won_) / static_cast<double>(played_));
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{250};

    void show(const std::string& line) {
        if (!line.empty() || shown_ > 0) {
            std::fputs(('\r' + std::string(shown_, ' ') + '\r' + line).c_str(), stderr);
        }
        shown_ = line.size();
    }

    std::uint64_t total_;
    bool on_terminal_;
    std::uint64_t played_ = 0;
    std::uint64_t won_ = 0;
    Clock::time_point next_ = Clock::now() + interval;
    std::size_t shown_ = 0;
};

/// "seed 12" or, for a cave that has none, its number as the agent knows it: "cave 0".
std::string label_of(const Plan& plan, std::uint64_t number, char between = ' ') {
    const auto seed = plan.order.seed();
    return fmt::format("{}{}{}", seed ? "seed" : "cave", between, seed.value_or(number));
}

/// Has `play` play the plan to its end, and keeps the record if --records asks for it.
void play_and_keep(const Arguments& arguments, const Plan& plan, std::uint64_t number,
                   std::string_view player, const std::function<void(Run&)>& play) {
    std::string record;
    Run run = arguments.record_folder ? store::run_recorded_in(record, plan) : Run(plan);
    play(run);
    if (arguments.record_folder) {
        store::save_record(*arguments.record_folder,
                           fmt::format("{}-{}", player, label_of(plan, number, '-')), record);
    }
}

/// Plays each cave that it is given with the advisor and, if there is one, with the agent.
class Match {
public:
    Match(const Arguments& arguments, std::uint64_t total, line::Console& console)
        : arguments_(arguments), console_(console), progress_(total, !arguments.json) {
        if (arguments.agent) {
            agent_.emplace(*arguments.agent, arguments.timeout);
        }
    }

    /// Has `caves` hand each one to play(). It reports on those that were played, also if one
    /// fails, and before it waits for the agent to exit.
    void hold(const std::function<void(Match&)>& caves) try {
        try {
            caves(*this);
        } catch (const std::runtime_error&) {
            report();
            throw;
        }
        report();
        if (agent_) {
            label_ = out_of_turn_.value_or(label_);
            agent::dismiss(*agent_);
        }
    } catch (const agent::Fault& fault) {
        const bool earlier = out_of_turn_ && out_of_turn_ != label_;
        throw std::runtime_error(
            fmt::format("{}: the agent {}{}", label_, fault.what(),
                        earlier ? "; it first spoke out of turn in " + *out_of_turn_ : ""));
    }

    void play(const Cave& cave, SeedSource seed_source = FromWorldFile{}) {
        const std::uint64_t number = progress_.played();
        const bool advisor_won = advisor_.wins(cave);
        if (arguments_.record_folder || (arguments_.json && !agent_)) {
            play_and_keep(arguments_, plan_for(cave, seed_source), number, "advisor",
                          [&](Run& run) {
                              play_by_hints(run);
                              if (arguments_.json && !agent_) {
                                  print_json(run, "");
                              }
                          });
        }
        if (!agent_) {
            progress_.count(advisor_won);
            return;
        }
        const Plan plan = plan_for(cave, seed_source);
        label_ = label_of(plan, number);
        play_and_keep(arguments_, plan, number, "agent", [&](Run& run) {
            agent::play(*agent_, run, number);
            if (arguments_.json) {
                print_json(run, fmt::format(R"(,"advisor_won":{})", advisor_won));
            } else {
                comparison_.add(run, label_, advisor_won);
            }
            progress_.count(run.won());
            // To answer ahead is no fault unless answers are left over, and only the end shows
            // that. An agent that answers last lines does so at its first win or its first loss.
            if (!out_of_turn_ && !progress_.done() &&
                agent_->volunteers(/*patiently=*/progress_.games_like(run) == 1)) {
                out_of_turn_ = label_;
            }
        });
    }

private:
    Plan plan_for(const Cave& cave, SeedSource seed_source) const {
        Plan plan{arguments_.order, Origin::TypedSeed, {Depth{Door{cave}}}};
        plan.order.seed_source = seed_source;
        return plan.order.seed() ? plan : plan_for_world(cave);
    }

    void print_json(const Run& run, std::string_view more) {
        // A seed is a string, since many readers of JSON round a number of 64 bits.
        const auto seed = run.order().seed();
        console_.say(fmt::format(
            R"({{"cave":{},"seed":{},"won":{},"verdict":"{}","fate":"{}","steps":{}{}}})",
            progress_.played(), seed ? fmt::format(R"("{}")", *seed) : "null", run.won(),
            text::name(comparison_.verdict_on(run)), spelling(run.game().ending().value().fate),
            run.game().steps(), more));
        console_.flush();
    }

    void report() {
        if (!arguments_.json && progress_.played() > 0) {
            console_.say((agent_ ? comparison_.report() : "") + progress_.finish());
            console_.flush();
        }
    }

    const Arguments& arguments_;
    line::Console& console_;
    Progress progress_;
    Autoplayer advisor_;
    std::optional<agent::Process> agent_;
    agent::Comparison comparison_;
    std::string label_;                      ///< of the agent's latest cave
    std::optional<std::string> out_of_turn_; ///< of the first after whose last line it spoke
};

int gambles_in(const Run& run) {
    int gambles = 0;
    for (const Attempt& attempt : run.attempts()) {
        for (const Decision& decision : attempt.decisions()) {
            Budget exact = Budget::unlimited();
            gambles += risk_taken(decision, exact) == 0 ? 0 : 1;
        }
    }
    return gambles;
}

int tools_used_in(const Run& run) {
    Pack had = run.order().traits().first_pack;
    for (const Attempt& attempt : run.attempts()) {
        had = had + (attempt.game().lost() ? Pack{} : attempt.plaque().gift);
    }
    return had.size() - run.pack().size();
}

} // namespace

void autoplay_caves(const Arguments& arguments, line::Console& console) {
    const Order& order = arguments.order;
    const auto hold_match = [&](std::string_view what, std::string_view which, std::uint64_t total,
                                const std::function<void(Match&)>& caves) {
        console.print(arguments.json ? "" : fmt::format("{}: {}\n", what, which));
        console.flush();
        Match(arguments, total, console).hold(caves);
    };
    if (arguments.world) {
        const auto caves =
            store::load_worlds(*arguments.world, order.rules.game, order.rules.arrow, warn);
        const std::string first = text::describe(caves.front().rules());
        const bool alike = std::ranges::all_of(
            caves, [&](const Cave& cave) { return text::describe(cave.rules()) == first; });
        hold_match(alike ? first : text::title_of(order), printable(*arguments.world), caves.size(),
                   [&](Match& match) {
                       std::ranges::for_each(caves, [&](const Cave& cave) { match.play(cave); });
                   });
    } else if (!arguments.all) {
        const Seed first = order.seed().value_or(fresh_seed());
        const std::uint64_t total = arguments.count.value_or(usual_count);
        hold_match(text::describe(order.rules), fmt::format("from seed {}", first), total,
                   [&](Match& match) {
                       for (Seed seed = first; seed != first + total; ++seed) {
                           match.play(generate(order.rules, order.least_grade, seed), seed);
                       }
                   });
    } else if (const double total = count_caves(order.rules); total <= most_caves) {
        hold_match(text::describe(order.rules), "every cave", static_cast<std::uint64_t>(total),
                   [&](Match& match) {
                       for_each_cave(order.rules, [&](const Cave& cave) { match.play(cave); });
                   });
    } else {
        throw UsageError("--all plays at most 2,000,000 caves, and these rules have more; use "
                         "--count, or a smaller cave");
    }
}

void autoplay_expeditions(const Arguments& arguments, line::Console& console) {
    const Seed first = arguments.order.seed().value_or(fresh_seed());
    console.say(fmt::format("{}: from seed {}", text::title_of(arguments.order), first));
    console.flush();
    Progress progress(arguments.count.value_or(usual_count));
    std::int64_t gambles = 0;
    std::int64_t tools = 0;
    while (!progress.done()) {
        const Seed seed = first + progress.played();
        const Plan plan =
            make_plan(Order::expedition(seed, arguments.order.traits().rank), seed, today());
        play_and_keep(arguments, plan, progress.played(), "advisor", [&](Run& run) {
            play_by_hints(run);
            gambles += gambles_in(run);
            tools += tools_used_in(run);
            progress.count(run.won());
        });
    }
    console.say(
        fmt::format("gambles taken: {}\ntools used: {}\n{}", gambles, tools, progress.finish()));
}

} // namespace lair::app
