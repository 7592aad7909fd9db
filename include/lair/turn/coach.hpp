// Takes a player through one lesson, on a real run that is never saved or scored.
#pragma once

#include "lair/play/run.hpp"
#include "lair/play/settings.hpp"
#include "lair/turn/lesson.hpp"

#include <variant>

namespace lair::turn {

/// How a front end is worked. Each is a clause that can follow "To walk, " and so on.
struct Controls {
    std::string walk;    ///< "press an arrow key"
    std::string explore; ///< "press Tab"
    std::string mark;    ///< "right-click it"
    std::string shoot;   ///< "press s and then an arrow key"
    std::string hint;    ///< "press i"
    std::string descend{};
    std::string chord{};
    std::string stone{};
};

/// A line on something that the lessons leave out, if the Expedition has come to one that is not
/// among those `met`. It then is.
std::optional<std::string> first_met(const Run& run, const Controls& controls, Names& met);

class Coach {
public:
    /// The lesson must outlive the coach.
    Coach(const Lesson& lesson, Controls controls, text::Voice voice);

    const Lesson& lesson() const { return *lesson_; }
    const Run& run() const { return run_; }
    /// From 0. A walk should stop when this changes, since the coach has something new to say.
    std::size_t stage() const { return stage_; }

    /// What to say now, in at most 150 characters besides the controls. Once done, the moral.
    text::Remark remark() const;

    /// What came of the action or, if it was a wrong move, why it was taken back; the run is then
    /// as it was. A move is wrong if it is not sure, and so is a mark on a room that may be safe.
    /// The run must allow the action.
    std::variant<Event, text::Remark> act(const Action& action);

    bool done() const { return run_.won(); }

    /// The rooms that this stage wants entered, and those that it still wants marked.
    const RoomSet& to_reach() const { return lesson_->stages.at(stage_).to_reach; }
    RoomSet unmarked() const;

private:
    const Lesson* lesson_;
    Controls controls_;
    text::Voice voice_;
    Run run_;
    std::size_t stage_ = 0;
};

} // namespace lair::turn
