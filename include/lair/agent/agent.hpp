// A student's program as a player, beside the advisor. See docs/classroom.md.
#pragma once

#include "lair/agent/process.hpp"
#include "lair/play/run.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lair::agent {

/// A cave is given up after this many answers.
inline constexpr int most_steps = 1000;

/// The line of JSON for one turn. `cave` counts from 0.
std::string turn_line(const Game& game, std::uint64_t cave, bool bumped);

/// Only a bare direction, shoot DIRECTION and give-up.
std::optional<Action> parse_answer(std::string_view line);

/// Lets the program play a run of one cave to its end. Throws Fault.
void play(Process& program, Run& run, std::uint64_t cave);

/// After the last cave. Throws Fault if answers are left over: the program then answered out of
/// turn, and its moves were not the ones that it meant.
void dismiss(Process& program);

class Comparison {
public:
    /// `run` is the agent's, and is over. `cave` names it: "seed 12".
    void add(const Run& run, std::string_view cave, bool advisor_won);

    /// A table of both players' results, and the agent's first mistakes with their proofs.
    std::string report();

    /// By the exact odds. The run must be over.
    Verdict verdict_on(const Run& run);

private:
    struct JudgedLoss {
        Decision fatal;
        Verdict verdict;
    };

    std::vector<JudgedLoss> judged_;
    std::map<Verdict, std::uint64_t> agent_; ///< every win is Verdict::Won
    std::map<Verdict, std::uint64_t> advisor_;
    std::string proofs_;
};

} // namespace lair::agent
