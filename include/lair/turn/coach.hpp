// Takes a player through one lesson. The coach watches a real run in the lesson's cave, says what
// to do next, and objects to wrong moves before they are made. It never acts on the run itself.
#pragma once

#include "lair/play/run.hpp"
#include "lair/turn/controls.hpp"
#include "lair/turn/lesson.hpp"

#include <cstddef>
#include <optional>

namespace lair::turn {

class Coach {
public:
    /// The run must be in the lesson's cave. Both must outlive the coach.
    Coach(const Lesson& lesson, const Run& run, Controls controls, text::Voice voice);

    const Lesson& lesson() const { return *lesson_; }
    /// Which of the lesson's stages the player is at, counted from 0.
    std::size_t stage() const { return stage_; }
    bool done() const { return run_->won(); }

    /// What the coach says at this stage, or the lesson's closing words once it is done. It is at
    /// most 150 characters long, not counting the words for the controls.
    text::Remark remark() const;

    /// Why the action is wrong and must not be done. Returns nothing if the action is allowed. A
    /// move is wrong if it has any risk, and a mark is wrong if it calls a room deadly that may be
    /// safe.
    std::optional<text::Remark> correction_of(const Action& action) const;

    /// Moves on past every stage whose goal the player has reached. Call it after each action.
    void catch_up();
    /// Notes that the player has pinned the clue in this room, or has asked to hear it, and catches
    /// up. A room that is not yet visited has no clue, and does not count.
    void study(Room room);

    /// The rooms that this stage wants entered.
    const RoomSet& to_reach() const { return lesson_->stages.at(stage_).to_reach; }
    /// The rooms that this stage wants marked, and that do not have the right mark yet.
    RoomSet unmarked() const;

private:
    bool stage_is_complete() const;

    const Lesson* lesson_;
    const Run* run_;
    Controls controls_;
    text::Voice voice_;
    std::size_t stage_ = 0;
    RoomSet studied_;
};

} // namespace lair::turn
