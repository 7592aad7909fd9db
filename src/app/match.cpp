#include "app/match.hpp"

#include "app/kept_run.hpp"
#include "lair/text/names.hpp"
#include "lair/text/verdicts.hpp"

#include <fmt/format.h>

namespace lair::app {
namespace {

/// A plan for a cave that is already made. Its record names the seed, if there is one.
Plan plan_for(const Cave& cave, std::optional<Seed> seed, Order order) {
    if (!seed) {
        return plan_for_world(cave);
    }
    order.seed_source = *seed;
    return {.order = order, .origin = Origin::TypedSeed, .depths = {Depth{Door{cave}}}};
}

} // namespace

Match::Match(const Arguments& arguments, CaveSeries caves, line::Console& console)
    : arguments_(arguments), caves_(std::move(caves)), console_(console), progress_(caves_.count) {
    if (arguments.json) {
        progress_.hide();
    } else {
        console_.say(caves_.title);
        console_.flush();
    }
    if (arguments.agent) {
        agent_.emplace(*arguments.agent, arguments.timeout);
    }
}

void Match::play() {
    try {
        play_and_report();
        // Dismissing the agent may wait for it to exit, so that comes after the report. It throws
        // if answers are left over, and those are blamed on the cave in which the agent first spoke
        // out of turn.
        if (agent_) {
            blamed_cave_ = first_out_of_turn_.value_or(blamed_cave_);
            agent::dismiss(*agent_);
        }
    } catch (const agent::Fault& fault) {
        throw std::runtime_error(describe(fault));
    }
}

/// The lines of --json describe the agent's games or, if there is no agent, the advisor's.
bool Match::prints_advisors_json() const {
    return arguments_.json && !agent_;
}

void Match::play_and_report() {
    try {
        caves_.for_each(
            [this](const Cave& cave, std::optional<Seed> seed) { play_cave(cave, seed); });
    } catch (const std::runtime_error&) {
        print_report();
        throw;
    }
    print_report();
}

void Match::play_cave(const Cave& cave, std::optional<Seed> seed) {
    // To learn only who wins is much quicker than to play a whole run.
    const bool advisor_won = advisor_.wins(cave);
    const bool needs_advisors_run = arguments_.record_folder || prints_advisors_json();
    if (needs_advisors_run) {
        play_advisor(plan_for(cave, seed, arguments_.order));
    }
    if (agent_) {
        play_agent(plan_for(cave, seed, arguments_.order), advisor_won);
    } else {
        progress_.count(advisor_won);
    }
}

void Match::play_advisor(const Plan& plan) {
    KeptRun kept(plan, arguments_.record_folder);
    play_by_hints(kept.run());
    if (prints_advisors_json()) {
        print_json(kept.run(), std::nullopt);
    }
    kept.save("advisor", label_of(plan, progress_.played()));
}

void Match::play_agent(const Plan& plan, bool advisor_won) {
    const std::string label = label_of(plan, progress_.played());
    blamed_cave_ = label;
    KeptRun kept(plan, arguments_.record_folder);
    Run& run = kept.run();
    agent::play(*agent_, run, progress_.played());
    if (arguments_.json) {
        print_json(run, advisor_won);
    } else {
        comparison_.add(run, label, advisor_won);
    }
    progress_.count(run.won());
    listen_after_last_line(run);
    kept.save("agent", label);
}

/// A common bug is to answer a cave's last line, which puts every later answer one turn late. But
/// an agent may also answer ahead on purpose, and only answers that are left over at the end tell
/// the two apart. So this only notes the first cave in which it happened, for the error message.
void Match::listen_after_last_line(const Run& run) {
    if (first_out_of_turn_) {
        return;
    }
    if (progress_.done()) {
        return; // after the last cave, dismissing the agent finds any stray answer
    }
    // That bug shows at the first win or the first loss, so only those two games wait for a stray
    // answer.
    const std::uint64_t games_with_this_result = run.won() ? progress_.won() : progress_.lost();
    const bool is_first_win_or_loss = games_with_this_result == 1;
    const auto wait = is_first_win_or_loss ? agent::Wait::AsForAnAnswer : agent::Wait::NotAtAll;
    if (agent_->volunteers(wait)) {
        first_out_of_turn_ = blamed_cave_;
    }
}

void Match::print_json(const Run& run, std::optional<bool> advisor_won) {
    // A seed is a string, since many readers of JSON round a number of 64 bits.
    const auto seed = run.order().seed();
    const std::string seed_value = seed ? fmt::format(R"("{}")", *seed) : "null";
    std::string fields = fmt::format(
        R"("cave":{},"seed":{},"won":{},"verdict":"{}","fate":"{}","steps":{})", progress_.played(),
        seed_value, run.won(), text::name(comparison_.verdict_on(run)),
        spelling(run.game().ending().value().fate), run.game().steps());
    if (advisor_won) {
        fields += fmt::format(R"(,"advisor_won":{})", *advisor_won);
    }
    console_.say('{' + fields + '}');
    console_.flush();
}

void Match::print_report() {
    if (arguments_.json || progress_.played() == 0) {
        return;
    }
    progress_.erase();
    if (agent_) {
        console_.print(comparison_.report());
    }
    console_.say(progress_.result());
    console_.flush();
}

std::string Match::describe(const agent::Fault& fault) const {
    if (first_out_of_turn_ && first_out_of_turn_ != blamed_cave_) {
        return fmt::format("{}: the agent {}; it first spoke out of turn in {}", blamed_cave_,
                           fault.what(), *first_out_of_turn_);
    }
    return fmt::format("{}: the agent {}", blamed_cave_, fault.what());
}

} // namespace lair::app
