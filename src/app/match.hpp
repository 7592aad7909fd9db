// A match: the advisor, which follows Lair's own hints, plays a series of caves. With --agent, a
// student's program, called the agent, plays them too.
#pragma once

#include "app/arguments.hpp"
#include "app/progress.hpp"
#include "lair/agent/agent.hpp"
#include "lair/line/console.hpp"
#include "lair/play/autoplay.hpp"

#include <functional>

namespace lair::app {

/// The caves of a match. There may be millions, so they are made one at a time.
struct CaveSeries {
    using Visitor = std::function<void(const Cave& cave, std::optional<Seed> seed)>;

    std::string title; ///< "Hunt the Wumpus, 6x4 with 4 pits: from seed 1"
    std::uint64_t count = 0;
    std::function<void(const Visitor&)> for_each;
};

class Match {
public:
    /// Starts the agent, if there is one.
    Match(const Arguments& arguments, CaveSeries caves, line::Console& console);

    /// Plays every cave and prints the report. If something fails on the way, it reports on the
    /// caves that were played, and then throws.
    void play();

private:
    bool prints_advisors_json() const;
    void play_and_report();
    void play_cave(const Cave& cave, std::optional<Seed> seed);
    void play_advisor(const Plan& plan);
    void play_agent(const Plan& plan, bool advisor_won);
    void listen_after_last_line(const Run& run);
    void print_json(const Run& run, std::optional<bool> advisor_won);
    void print_report();
    std::string describe(const agent::Fault& fault) const;

    const Arguments& arguments_;
    CaveSeries caves_;
    line::Console& console_;
    Progress progress_;
    Autoplayer advisor_;
    std::optional<agent::Process> agent_;
    agent::Comparison comparison_;
    /// The label of the cave on which a fault of the agent is blamed.
    std::string blamed_cave_;
    /// The label of the first cave in which the agent spoke out of turn: it answered the line that
    /// ends the cave, which needs no answer.
    std::optional<std::string> first_out_of_turn_;
};

} // namespace lair::app
