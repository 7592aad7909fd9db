// What a turn does, decided once for the screen and for speech. They only parse and show.
#pragma once

#include "lair/text/hints.hpp"
#include "lair/turn/coach.hpp"
#include "lair/turn/open_warnings.hpp"

namespace lair::turn {

/// A walk through visited rooms, into any room beside them.
struct Go {
    Room room;
};
/// A step by a key that is held down, which takes no risk.
struct Drift {
    Direction direction;
};
struct Explore {};
/// Into the rooms that the marks clear: of the count in `room` or, without one, of all counts.
struct Chord {
    std::optional<Room> room{};
};
/// The next step of the hint or, with a room, of why that is safe or not.
struct Hint {
    std::optional<Room> room{};
    bool at_once = false; ///< all the steps about the room
};
struct SeeOdds {};

/// What the player wants.
using Wish = std::variant<Action, Go, Drift, Explore, Chord, Hint, SeeOdds>;

struct Deed {
    Action action;
    Event event;
    Room from;
    bool ventured; ///< a shot, or a step into an unexplored room
};

enum class Tone { Notice, Thought };

struct Note {
    std::string text;
    Tone tone = Tone::Notice;
};

struct CaveResult {
    std::string outcome; ///< with the gems, the gift and the prize
    std::string verdict;
};

/// The run's latest cave must be over.
CaveResult result_of(const Run& run, text::Voice voice);

/// What came of a wish, in the order in which to show it.
struct Turn {
    std::optional<std::string> question{}; ///< nothing was done: ask, and on a yes insist
    bool refused = false;                  ///< nothing was done, and the note says why
    std::vector<Deed> deeds{};
    std::vector<Note> notes{};
    std::optional<text::Remark> remark{}; ///< a hint, or why the coach took a move back
    bool news = false;                    ///< any earlier remark is out of date
    std::optional<CaveResult> result{};
};

struct Audience {
    text::Voice voice = text::Voice::Screen;
    Controls controls{};
    std::string_view again{}; ///< how to ask for more of a hint: "Press i again"

    /// Whether the game will count in the player's scores. A question that only guards a score,
    /// such as "Give up?", is asked only then.
    bool scored = true;
    Names* met = nullptr; ///< what it has been introduced to. With null, nothing is introduced
};

class Referee {
public:
    /// The run or the lesson must outlive the referee.
    Referee(Run& run, Audience audience);
    Referee(const Lesson& lesson, Audience audience);

    const Run& run() const { return coach_ ? coach_->run() : *run_; }
    const Knowledge& known() const { return run().known(); }
    /// The run is over, or the lesson was left.
    bool over() const { return run().over() || left_lesson_; }

    Turn take(const Wish& wish);
    /// The same, once the player has said yes to its question.
    Turn insist(const Wish& wish);

    /// What the player is to do now, if that needs saying: a lesson's task, or to go down.
    std::optional<text::Remark> task() const;
    /// A line on something new to the player, which is never given again. A turn has one as a note.
    std::optional<std::string> first_met() const;
    /// Why the player cannot look at this room, or at the cave, as a clause.
    std::optional<std::string> out_of_sight(std::optional<Room> room) const;
    /// What pointing at a room means: a chord if that enters any room, and otherwise a walk.
    Wish pointed_at(Room room) const;
    /// Whether a held key stops before this step.
    bool is_risky(Direction direction) const;
    /// For a player who was granted SeeOdds. Nothing if the position is too tangled.
    const std::optional<Odds>& odds();

    /// The open warnings, for a front end that is about to tell them.
    OpenWarnings read_warnings(std::optional<Room> touching);

    /// The next hint starts from its first step.
    void forget_hint() { cave_.hinter = fresh_memory().hinter; }
    /// A front end has told the player that these rooms kill, so a step into one asks first.
    void name_deadly(const RoomSet& rooms) { cave_.named_deadly |= rooms; }

private:
    /// What is forgotten at the next cave.
    struct Memory {
        text::Hinter hinter;
        RoomSet named_deadly{};
        RoomSet untied{};    ///< free of hazards, by the same inference as a room that was entered
        std::string doubt{}; ///< the last that was cast on a mark
        std::optional<Knowledge> counted{};
        std::optional<Odds> odds{};
        bool at_wall = false; ///< the last step was a bump
    };

    Memory fresh_memory() const;
    RoomSet rooms_of(Chord chord) const;
    /// Safe by a knot that is untied already. However many rooms one opens, it is untied once.
    RoomSet opened(const Knowledge& known) const;

    // rulings.cpp
    std::optional<std::string> clash_of_marks() const;
    std::optional<std::string> refusal_of(const Wish& wish) const;
    std::optional<std::string> refusal_of(const Action& action) const;
    std::optional<std::string> question_on(const Wish& wish) const;
    std::optional<std::string> question_on(const Action& action) const;
    std::optional<std::string> question_on_entering(Room room) const;
    // referee.cpp
    bool act(const Action& action, Turn& turn);
    bool walk(const std::vector<Direction>& steps, Turn& turn);
    bool enter_all(const std::function<RoomSet()>& wanted, Turn& turn);
    void explore(Turn& turn);
    void chord(Chord chord, Turn& turn);
    void give_up(Turn& turn);
    void accept_help();
    text::Remark hint(const Hint& asked);

    Run* run_ = nullptr;
    std::optional<Coach> coach_;
    Audience audience_;
    Memory cave_;
    bool left_lesson_ = false;
};

} // namespace lair::turn
