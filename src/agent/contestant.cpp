#include "lair/agent/contestant.hpp"

#include <fmt/format.h>

#include <memory>
#include <variant>

namespace lair::agent {
namespace {

// The answers are numbered: first the steps, then the shots, and then giving up.
constexpr std::size_t first_shot = all_directions.size();
constexpr std::size_t giving_up = first_shot + all_directions.size();

std::size_t number_of(const Action& answer) {
    if (const Step* step = std::get_if<Step>(&answer)) {
        return ordinal(step->direction);
    }
    if (const Shoot* shot = std::get_if<Shoot>(&answer)) {
        return first_shot + ordinal(shot->direction);
    }
    return giving_up;
}

Action answer_numbered(std::size_t number) {
    if (number < first_shot) {
        return Step{static_cast<Direction>(number)};
    }
    if (number < giving_up) {
        return Shoot{static_cast<Direction>(number - first_shot)};
    }
    return GiveUp{};
}

} // namespace

/// Adds each action of a run to a list of answers.
class Contestant::AnswerJournal : public Journal {
public:
    explicit AnswerJournal(std::vector<Answer>& answers) : answers_(answers) {}

    void record(const Action& action, const Run& /*run*/) override {
        answers_.push_back(static_cast<Answer>(number_of(action)));
    }
    std::optional<std::string> location() const override { return std::nullopt; }

private:
    std::vector<Answer>& answers_;
};

Contestant::Contestant(const std::string& command, Process::Duration patience)
    : command_(command), program_(std::in_place, command, patience) {}

void Contestant::play(const Cave& cave, const CaveName& name) {
    latest_cave_ = name;
    Run run(plan_for_world(cave));
    run.report_to(std::make_unique<AnswerJournal>(answers_.emplace_back()));
    try {
        agent::play(program_.value(), run, name.number);
        listen_after_last_line(run, name);
    } catch (const Fault& fault) {
        fail(fault, name);
    }
}

void Contestant::end_games() {
    if (!program_) {
        return;
    }
    try {
        dismiss(*program_);
    } catch (const Fault& fault) {
        fail(fault, first_out_of_turn_.value_or(latest_cave_));
    }
}

void Contestant::wait_for_exit() {
    if (program_) {
        program_->wait_for_exit();
        program_.reset();
    }
}

void Contestant::replay(std::uint64_t cave, Run& run) const {
    if (cave >= answers_.size()) {
        return;
    }
    for (const Answer answer : answers_[cave]) {
        run.act(answer_numbered(answer));
    }
}

/// A common bug is to answer a cave's last line, which puts every later answer one turn late. But
/// an agent may also answer ahead on purpose, and only answers that are left over at the end tell
/// the two apart. So this only notes the first cave in which it happened, for the error message.
void Contestant::listen_after_last_line(const Run& run, const CaveName& name) {
    if (first_out_of_turn_) {
        return;
    }
    // That bug shows at the first win or the first loss, so only those two games wait for a stray
    // answer.
    bool& had_this_result = run.won() ? has_won_ : has_lost_;
    const Wait wait = had_this_result ? Wait::NotAtAll : Wait::AsForAnAnswer;
    had_this_result = true;
    if (program_->volunteers(wait)) {
        first_out_of_turn_ = name;
    }
}

/// Notes the fault, and ends the program.
void Contestant::fail(const Fault& fault, const CaveName& blamed) {
    std::string text = fmt::format("{}: the agent {}", blamed.label, fault.what());
    if (first_out_of_turn_ && first_out_of_turn_->number != blamed.number) {
        text += fmt::format("; it first spoke out of turn in {}", first_out_of_turn_->label);
    }
    failure_ = Failure{.cave = blamed.number, .text = text};
    program_.reset();
}

} // namespace lair::agent
