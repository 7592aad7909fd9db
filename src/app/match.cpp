#include "app/match.hpp"

#include "lair/agent/class_report.hpp"
#include "lair/agent/json.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"
#include "lair/text/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace lair::app {
namespace {

/// Thrown to leave an agent's games, so that no caves are made for one that has been ended.
struct AgentHasFailed : std::exception {};

/// A plan for a cave that is already made. Its record names the seed, if there is one.
Plan plan_for(const Cave& cave, std::optional<Seed> seed, Order order) {
    if (!seed) {
        return plan_for_world(cave);
    }
    order.seed_source = *seed;
    return {.order = order, .origin = Origin::TypedSeed, .depths = {Depth{Door{cave}}}};
}

/// The fields of --json that the advisor's games share with the agent's. A run that is not over has
/// no verdict.
agent::JsonObject json_of(const Run& run, std::uint64_t cave, std::optional<Verdict> verdict) {
    agent::JsonObject line;
    line.add("cave", cave);
    if (const auto seed = run.order().seed()) {
        // A seed is a string, since many readers of JSON round a number of 64 bits.
        line.add("seed", agent::json_string(std::to_string(*seed)));
    } else {
        line.add("seed", agent::json_null);
    }
    line.add("won", run.won());
    if (verdict) {
        line.add("verdict", agent::json_string(text::name(*verdict)));
        line.add("fate", agent::json_string(spelling(run.game().ending().value().fate)));
    } else {
        line.add("verdict", agent::json_string("Not finished"));
        line.add("fate", agent::json_null);
    }
    line.add("steps", run.game().steps());
    return line;
}

} // namespace

Match::Match(const Arguments& arguments, CaveSeries caves, line::Console& console)
    : arguments_(arguments), caves_(std::move(caves)), console_(console),
      progress_(caves_.count, arguments.agents.empty() ? "played" : "judged") {
    if (arguments.json) {
        progress_.hide();
    }
}

void Match::play() {
    if (arguments_.record_folder) {
        prepare_record_folder(*arguments_.record_folder);
    }
    let_agents_play();
    judge_and_report();
    if (!agents_.empty()) {
        agents_.back().wait_for_exit();
    }

    if (saving_error_) {
        throw std::runtime_error(*saving_error_);
    }
    throw_if_an_agent_failed();
}

/// The first round. Each agent has exited before the next starts. The last is left to exit while
/// the games are judged, so that the report need not wait for it.
void Match::let_agents_play() {
    for (const std::string& command : arguments_.agents) {
        if (!agents_.empty()) {
            agents_.back().wait_for_exit();
        }
        agents_.emplace_back(command, arguments_.timeout);
        let_play(agents_.back());
    }
}

/// Lets the agent that was started last play every cave, or until its fault.
void Match::let_play(agent::Contestant& agent) {
    const std::string verb = is_class() ? fmt::format("agent {} played", agents_.size()) : "played";
    Progress progress(caves_.count, verb);
    const auto play_cave = [&](const Cave& cave, std::optional<Seed> seed) {
        const std::uint64_t number = progress.played();
        agent.play(cave, {.number = number, .label = label_of(seed, number)});
        if (agent.failure()) {
            throw AgentHasFailed();
        }
        progress.advance();
    };
    try {
        caves_.for_each(play_cave);
        agent.end_games();
    } catch (const SearchFailed&) {
        agent.end_games(); // the second round comes to the same seed, and reports it
    } catch (const AgentHasFailed&) {
        return;
    }
}

/// The second round.
void Match::judge_and_report() {
    if (!arguments_.json) {
        console_.say(caves_.title);
        console_.flush();
    }
    try {
        caves_.for_each(
            [this](const Cave& cave, std::optional<Seed> seed) { judge_cave(cave, seed); });
    } catch (const SearchFailed&) {
        print_report();
        throw;
    }
    print_report();
}

void Match::judge_cave(const Cave& cave, std::optional<Seed> seed) {
    // To learn only who wins is much quicker than to play a whole run.
    const bool advisor_won = advisor_.wins(cave);
    const bool needs_advisors_run = arguments_.record_folder || prints_advisors_json();
    if (needs_advisors_run) {
        play_advisor(plan_for(cave, seed, arguments_.order));
    }
    if (agents_.empty()) {
        progress_.count(advisor_won);
        return;
    }
    const Plan plan = plan_for(cave, seed, arguments_.order);
    if (is_class()) {
        for (std::size_t index = 0; index < agents_.size(); ++index) {
            judge_agent(index, plan, advisor_won);
        }
        progress_.advance();
    } else {
        const bool agent_won = judge_agent(0, plan, advisor_won);
        progress_.count(agent_won);
    }
}

/// The lines of --json describe the agents' games or, if there is no agent, the advisor's.
bool Match::prints_advisors_json() const {
    return arguments_.json && agents_.empty();
}

void Match::play_advisor(const Plan& plan) {
    KeptRun kept(plan, arguments_.record_folder);
    Run& run = kept.run();
    play_by_hints(run);
    if (prints_advisors_json()) {
        console_.say(json_of(run, progress_.played(), verdicts_.on(run)).text());
        console_.flush();
    }
    save(kept, "advisor");
}

/// Judges and records one agent's game in the current cave. Returns whether the agent won.
bool Match::judge_agent(std::size_t index, const Plan& plan, bool advisor_won) {
    agent::Contestant& agent = agents_[index];
    const std::uint64_t number = progress_.played();
    KeptRun kept(plan, arguments_.record_folder);
    Run& run = kept.run();
    agent.replay(number, run);
    if (arguments_.json) {
        print_agents_json(agent, run, advisor_won);
    } else {
        agent.comparison().add(run, label_of(plan.order.seed(), number), advisor_won);
    }
    if (run.over()) {
        save(kept, name_in_records(index));
    }
    return run.won();
}

/// "agent" or, in a class, "agent-3", with the number that the agent has in the report.
std::string Match::name_in_records(std::size_t index) const {
    if (is_class()) {
        return fmt::format("agent-{}", index + 1);
    }
    return "agent";
}

void Match::print_agents_json(const agent::Contestant& agent, const Run& run, bool advisor_won) {
    const std::uint64_t number = progress_.played();
    std::optional<Verdict> verdict;
    if (run.over()) {
        verdict = verdicts_.on(run);
    }
    agent::JsonObject line = json_of(run, number, verdict);
    line.add("advisor_won", advisor_won);
    if (is_class()) {
        line.add("agent", agent::json_string(agent.command()));
    }
    const std::optional<agent::Failure>& failure = agent.failure();
    if (failure && number >= failure->cave) {
        line.add("fault", agent::json_string(failure->text));
    }
    console_.say(line.text());
    console_.flush();
}

/// A record that cannot be saved ends the saving, but not the match, whose figures must cover all
/// the caves.
void Match::save(const KeptRun& kept, std::string_view player) {
    if (saving_error_) {
        return;
    }
    try {
        kept.save(player, progress_.played());
    } catch (const store::FileError& error) {
        saving_error_ = error.what();
    }
}

void Match::print_report() {
    if (arguments_.json || progress_.played() == 0) {
        return;
    }
    progress_.erase();
    if (is_class()) {
        console_.print(agent::class_report(agents_));
        console_.flush();
        return;
    }
    if (!agents_.empty()) {
        const agent::Contestant& agent = agents_.front();
        console_.print(agent.comparison().report());
        if (const std::optional<agent::Failure>& failure = agent.failure()) {
            console_.say("Fault, " + failure->text + ".\n");
        }
    }
    console_.say(progress_.result());
    console_.flush();
}

/// An error is one line, so in a class it counts the faults and gives only the first.
void Match::throw_if_an_agent_failed() const {
    const auto has_failed = [](const agent::Contestant& agent) {
        return agent.failure().has_value();
    };
    const auto first = std::ranges::find_if(agents_, has_failed);
    if (first == agents_.end()) {
        return;
    }
    const std::string& fault = first->failure().value().text;
    if (!is_class()) {
        throw std::runtime_error(fault);
    }
    throw std::runtime_error(fmt::format("{} of {} agents failed; the first was {}, in {}",
                                         std::ranges::count_if(agents_, has_failed), agents_.size(),
                                         quote(first->command()), fault));
}

} // namespace lair::app
