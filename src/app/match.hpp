// A match: the advisor, which follows Lair's own hints, plays a series of caves. With --agent, a
// student's program, called an agent, plays them too. Several agents are called a class.
//
// An agent could read whatever Lair writes, and even a word about a finished cave may give a later
// one away: a series may hold one cave twice, and one seed tells the next. So a match has two
// rounds. In the first the agents play every cave, one agent after another, and nothing is written.
// In the second the advisor plays, and the games are judged, printed and recorded.
#pragma once

#include "app/arguments.hpp"
#include "app/kept_run.hpp"
#include "app/progress.hpp"
#include "lair/agent/contestant.hpp"
#include "lair/line/console.hpp"
#include "lair/play/autoplay.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lair::app {

/// The caves of a match. There may be millions, so they are made one at a time.
struct CaveSeries {
    using Visitor = std::function<void(const Cave& cave, std::optional<Seed> seed)>;

    std::string title; ///< "Hunt the Wumpus, 6x4 with 4 pits: from seed 1"
    std::uint64_t count = 0;
    /// Visits the same caves at every call. Throws SearchFailed at a seed that has no cave.
    std::function<void(const Visitor&)> for_each;
};

class Match {
public:
    Match(const Arguments& arguments, CaveSeries caves, line::Console& console);

    /// Plays every cave and prints the report. If an agent made a fault, or a record could not be
    /// saved, it then throws. If a seed has no cave, it reports on the caves before it, and throws.
    void play();

private:
    bool is_class() const { return arguments_.agents.size() > 1; }
    void let_agents_play();
    void let_play(agent::Contestant& agent);
    void judge_and_report();
    void judge_cave(const Cave& cave, std::optional<Seed> seed);
    bool prints_advisors_json() const;
    void play_advisor(const Plan& plan);
    bool judge_agent(std::size_t index, const Plan& plan, bool advisor_won);
    void print_agents_json(const agent::Contestant& agent, const Run& run, bool advisor_won);
    std::string name_in_records(std::size_t index) const;
    void save(const KeptRun& kept, std::string_view player);
    void print_report();
    void throw_if_an_agent_failed() const;

    const Arguments& arguments_;
    CaveSeries caves_;
    line::Console& console_;
    Progress progress_; ///< It counts the second round.
    Autoplayer advisor_;
    agent::Verdicts verdicts_; ///< For the lines of --json.
    std::deque<agent::Contestant>
        agents_; ///< A Contestant cannot be moved, as a vector would need.
    std::optional<std::string> saving_error_; ///< Why a record could not be saved.
};

} // namespace lair::app
