// An agent is a student's program that plays in place of a person. Lair sends it a line of JSON for
// each turn, and reads one action back. Afterwards its results are compared with those of the
// advisor, which is Lair's own player (see reason/advisor.hpp). docs/classroom.md describes the
// protocol for those who write an agent.
#pragma once

#include "lair/agent/process.hpp"
#include "lair/play/run.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::agent {

/// The most answers that an agent may give in one cave. Lair then gives the cave up for it, so that
/// it cannot wander for ever.
inline constexpr int most_steps = 1000;

/// The line of JSON for one turn. `cave` counts the caves from 0, and `bumped` says whether the
/// last step ran into a wall.
std::string turn_line(const Game& game, std::uint64_t cave, bool bumped);

/// Reads an agent's answer, which may only be a bare direction, "shoot DIRECTION" or "give-up".
std::optional<Action> parse_answer(std::string_view line);

/// Lets the program play a run of one cave to its end. Throws Fault if it breaks the protocol.
void play(Process& program, Run& run, std::uint64_t cave);

/// Ends the program's input, after the last cave. Throws Fault if an answer is left over: the
/// program then answered out of turn, and its moves were not the ones that it meant.
void dismiss(Process& program);

/// Judges many runs, by the exact odds and with no budget.
class Verdicts {
public:
    /// The verdict on a run that is over.
    Verdict on(const Run& run);

private:
    /// A move that lost, with the verdict that it got.
    struct JudgedLoss {
        Decision fatal;
        Verdict verdict;
    };

    std::vector<JudgedLoss> judged_; ///< The losses that need not be judged again.
};

/// How many of a player's caves ended in each way.
struct Results {
    std::uint64_t won = 0;
    std::uint64_t bad_luck = 0;
    std::uint64_t mistakes = 0;
    std::uint64_t gave_up = 0;
    std::uint64_t not_finished = 0; ///< The caves that a fault kept an agent from finishing.
};

/// Counts how the agent and the advisor fared in the same caves.
class Comparison {
public:
    /// Adds one cave. `run` is the agent's, which is over unless a fault cut it short. `cave` names
    /// it, as in "seed 12".
    void add(const Run& run, std::string_view cave, bool advisor_won);

    /// A table of both players' results, and the agent's first mistakes with their proofs.
    std::string report() const;

    const Results& agents_results() const { return agent_; }
    const Results& advisors_results() const { return advisor_; }

private:
    Verdicts verdicts_;
    Results agent_;
    Results advisor_;
    std::string proofs_; ///< A paragraph for each of the agent's first mistakes.
};

} // namespace lair::agent
