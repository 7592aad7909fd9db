// What came of a wish: all that the Referee hands back for a front end to show.
#pragma once

#include "lair/play/run.hpp"
#include "lair/text/remark.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lair::turn {

/// One action that was done in a cave, and what came of it.
struct Deed {
    Action action;
    Event event;
    Room from;     ///< The player stood here before the action.
    bool ventured; ///< The action was a shot, or a step into an unexplored room.
};

enum class Tone {
    Notice,  ///< The note tells what happened, or why nothing did.
    Thought, ///< The note comments on the player's reasoning.
};

/// A line for the player to read.
struct Note {
    std::string text;
    Tone tone = Tone::Notice;
    std::vector<text::Citation> clues{}; ///< The screen tags these, which praise for a knot cites.
};

/// What is said when a cave is over.
struct CaveResult {
    std::string outcome; ///< This tells how the cave ended, and what the player gained.
    std::string verdict; ///< This tells what the ending owed to reasoning, and what to luck.
};

/// The result of the run's latest cave, which must be over.
CaveResult result_of(const Run& run, text::Voice voice);

/// The members are in the order in which a front end should show them.
struct Turn {
    /// If there is a question, nothing was done. Ask it, and on a yes call Referee::insist().
    std::optional<std::string> question{};
    /// The rooms that the question is about. There are none if it is not about the map.
    RoomSet asked_about{};
    /// If the wish was refused, nothing was done, and the one note says why.
    bool refused = false;
    std::vector<Deed> deeds{};
    std::vector<Note> notes{};
    /// This is a hint, or the coach's reason for stopping a move.
    std::optional<text::Remark> remark{};
    /// After a wish to Aim, the way to shoot from where the player stands.
    std::optional<Direction> aim{};
    /// Whether the position or the task has changed, so that any earlier remark is out of date.
    bool news = false;
    /// This is set if the cave ended in this turn.
    std::optional<CaveResult> result{};
};

} // namespace lair::turn
