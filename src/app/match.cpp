#include "app/match.hpp"

#include "lair/agent/json.hpp"
#include "lair/store/files.hpp"
#include "lair/text/verdicts.hpp"

#include <stdexcept>

namespace lair::app {
namespace {

/// Thrown to leave the first round, so that no caves are made for an agent that has been ended.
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
      progress_(caves_.count, arguments.agent ? "judged" : "played") {
    if (arguments.json) {
        progress_.hide();
    }
}

void Match::play() {
    if (arguments_.record_folder) {
        prepare_record_folder(*arguments_.record_folder);
    }
    if (arguments_.agent) {
        let_agent_play();
    }
    judge_and_report();
    if (agent_) {
        agent_->wait_for_exit();
    }

    if (saving_error_) {
        throw std::runtime_error(*saving_error_);
    }
    if (agent_ && agent_->failure()) {
        throw std::runtime_error(agent_->failure()->text);
    }
}

/// The first round.
void Match::let_agent_play() {
    agent_.emplace(*arguments_.agent, arguments_.timeout);
    Progress progress(caves_.count, "played");
    const auto play_cave = [&](const Cave& cave, std::optional<Seed> seed) {
        const std::uint64_t number = progress.played();
        agent_->play(cave, {.number = number, .label = label_of(seed, number)});
        if (agent_->failure()) {
            throw AgentHasFailed();
        }
        progress.advance();
    };
    try {
        caves_.for_each(play_cave);
        agent_->end_games();
    } catch (const SearchFailed&) {
        agent_->end_games(); // the second round comes to the same seed, and reports it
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
    if (agent_) {
        judge_agent(plan_for(cave, seed, arguments_.order), advisor_won);
    } else {
        progress_.count(advisor_won);
    }
}

/// The lines of --json describe the agent's games or, if there is no agent, the advisor's.
bool Match::prints_advisors_json() const {
    return arguments_.json && !agent_;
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

void Match::judge_agent(const Plan& plan, bool advisor_won) {
    const std::uint64_t number = progress_.played();
    KeptRun kept(plan, arguments_.record_folder);
    Run& run = kept.run();
    agent_->replay(number, run);
    if (arguments_.json) {
        print_agents_json(run, advisor_won);
    } else {
        agent_->comparison().add(run, label_of(plan.order.seed(), number), advisor_won);
    }
    if (run.over()) {
        save(kept, "agent");
    }
    progress_.count(run.won());
}

void Match::print_agents_json(const Run& run, bool advisor_won) {
    const std::uint64_t number = progress_.played();
    std::optional<Verdict> verdict;
    if (run.over()) {
        verdict = verdicts_.on(run);
    }
    agent::JsonObject line = json_of(run, number, verdict);
    line.add("advisor_won", advisor_won);
    const std::optional<agent::Failure>& failure = agent_->failure();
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
    if (agent_) {
        console_.print(agent_->comparison().report());
        if (const std::optional<agent::Failure>& failure = agent_->failure()) {
            console_.say("Fault, " + failure->text + ".\n");
        }
    }
    console_.say(progress_.result());
    console_.flush();
}

} // namespace lair::app
