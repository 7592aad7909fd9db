// One agent in a match, with all that belongs to it: its program, its answers, its fault and its
// results. It first plays all the caves, and is then judged on each.
#pragma once

#include "lair/agent/agent.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lair::agent {

/// A cave of a match, as the agent and the report know it.
struct CaveName {
    std::uint64_t number = 0; ///< It counts from 0.
    std::string label;        ///< "seed 12" or, for a cave that has no seed, "cave 0"
};

/// A fault of the agent, and the cave in which it was made.
struct Failure {
    std::uint64_t cave = 0;
    std::string text; ///< "seed 4: the agent exited with status 1"
};

class Contestant {
public:
    /// Starts the program. Process explains the arguments.
    Contestant(const std::string& command, Process::Duration patience);

    /// Lets the agent play the next cave, and remembers its answers. A fault ends the program, and
    /// it must then be given no more caves.
    void play(const Cave& cave, const CaveName& name);
    /// Tells the agent that there are no more caves. An answer that is left over is a fault.
    void end_games();
    /// Gives the program its time to exit, after end_games(), and then ends it. Only one
    /// program can run at a time, so this must come before the next Contestant is made.
    void wait_for_exit();

    const std::string& command() const { return command_; }
    const std::optional<Failure>& failure() const { return failure_; }

    /// Repeats the agent's game in a new run of the cave with this number. The run is then over,
    /// unless a fault kept the agent from finishing that cave.
    void replay(std::uint64_t cave, Run& run) const;

    Comparison& comparison() { return comparison_; }
    const Comparison& comparison() const { return comparison_; }

private:
    /// One of the few answers that there are, by its place among them. It is kept this small
    /// because a match may have millions of caves.
    using Answer = std::uint8_t;
    class AnswerJournal;

    void listen_after_last_line(const Run& run, const CaveName& name);
    void fail(const Fault& fault, const CaveName& blamed);

    std::string command_;
    std::optional<Process> program_;           ///< There is none after a fault or its exit.
    std::vector<std::vector<Answer>> answers_; ///< For each cave that the agent began.
    CaveName latest_cave_;
    bool has_won_ = false;
    bool has_lost_ = false;
    /// The first cave after which the agent spoke unasked. The line that ends a cave takes no
    /// answer.
    std::optional<CaveName> first_out_of_turn_;
    std::optional<Failure> failure_;
    Comparison comparison_;
};

} // namespace lair::agent
