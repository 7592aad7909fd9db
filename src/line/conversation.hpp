// Hears the commands of the spoken dialogue and answers them, in a game or in a lesson.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"
#include "lair/text/hints.hpp"
#include "line/command.hpp"

#include <functional>

namespace lair::line {

struct Effect {
    std::optional<Event> event{}; ///< none if the action did not happen
    bool halts = false;           ///< a walk ends here
};

class Conversation {
public:
    /// `perform` gets each action that the run allows, and giving up at any time.
    Conversation(const Run& run, std::function<Effect(const Action&)> perform, Console& console)
        : run_(run), perform_(std::move(perform)), console_(console) {}

    /// Serves one command. False if it is `quit`. Throws InputEnded.
    bool take_turn();

    /// Said again whenever the player asks where they are: what a lesson wants of them.
    void set_task(std::string task) { task_ = std::move(task); }

private:
    void act(const Action& action);
    void go(Room room);
    void explore();
    void answer(const Question& question);
    void answer_in_cave(const Question& question);
    void give_help(const std::string& help);

    Effect walk(const std::vector<Direction>& steps);
    bool dares(Room room);
    bool in_cave();
    bool in_bounds(Room room);
    void refuse(std::string_view objection);
    void report(const Event& event);

    const Run& run_;
    std::function<Effect(const Action&)> perform_;
    Console& console_;
    std::string task_;
    text::Hinter hinter_{text::Voice::Speech, "Type hint again"};
};

} // namespace lair::line
