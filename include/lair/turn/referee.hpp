// What a turn does, decided once for the screen and for speech. A front end only parses its input
// into a Wish, and shows the Turn that comes back:
//
//     Wish --> take() --+--> refused, with a note that says why
//                       +--> a question --(the player says yes)--> insist() --+
//                       +-----------------------------------------------------+--> carried out
#pragma once

#include "lair/play/settings.hpp"
#include "lair/text/hints.hpp"
#include "lair/turn/coach.hpp"
#include "lair/turn/open_warnings.hpp"
#include "lair/turn/turn.hpp"
#include "lair/turn/wish.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lair::turn {

/// What the Referee needs to know about the player whom it speaks to.
struct Audience {
    text::Voice voice = text::Voice::Screen;
    Controls controls{};
    /// This tells the player how to ask for more of a hint: "Press i again".
    std::string_view again{};
    /// Whether the game will count in the player's scores. A question that only guards a score,
    /// such as "Give up?", is asked only then.
    bool scored = true;
    /// The names of the tips that the player has had. If this is null, no tips are given.
    Names* met = nullptr;
};

class Referee {
public:
    /// Referees a run, which must outlive the referee.
    Referee(Run& run, Audience audience);
    /// Referees a lesson, on a new run that is never saved or scored. The lesson must outlive the
    /// referee.
    Referee(const Lesson& lesson, Audience audience);

    const Run& run() const { return *run_; }
    const Knowledge& known() const { return run_->known(); }
    /// Whether the run is over, or the player has left the lesson.
    bool over() const { return run_->over() || left_lesson_; }

    /// Refuses the wish, asks a question about it, or carries it out. A refusal or a question
    /// changes nothing and costs nothing.
    Turn take(const Wish& wish);
    /// Carries out a wish, once the player has said yes to the question that take() asked about it.
    Turn insist(const Wish& wish);

    /// What the player is to do next, if that needs saying: a lesson's task, or how to leave a cave
    /// that is won.
    std::optional<text::Remark> task() const;
    /// The player has pinned the clue in this room, or has asked to hear it. That is no move, but a
    /// lesson may be waiting for it. Returns whether there is a new task.
    bool study(Room room);
    /// A tip on something that the player meets for the first time. It is given only once. A turn
    /// brings its own tips as notes, so a front end calls this only on arriving in a cave or at the
    /// doors.
    std::optional<std::string> take_tip() const;
    /// Why the player cannot look at this room, as a clause. Given no room, it is about the whole
    /// cave. Returns nothing if the player can look.
    std::optional<std::string> out_of_sight(std::optional<Room> room) const;
    /// What pointing at a room means: to Aim at it if the map shows the Wumpus there, to Chord
    /// around it if that would enter any room, and otherwise to walk to it.
    Wish pointed_at(Room room) const;
    /// The shot that reaches this room after the shortest walk, if any from a visited room does.
    std::optional<Shot> shot_at(Room room) const;
    /// The rooms that a chord could enter next.
    RoomSet rooms_opened_by(Chord around) const;
    /// Whether a step this way enters an unexplored room that is not plainly safe, which is to say
    /// one that Lair has not shown the player to be safe.
    bool is_risky(Direction direction) const;

    // The next two may tell the player that a room is deadly. The referee remembers that, and asks
    // before the player steps into such a room.

    /// The odds, for a player whose wish to see them was granted. There are none if the position
    /// is too tangled to count.
    const std::optional<Odds>& odds();
    /// Calls find_open_warnings(), for a front end that will tell the player the result.
    OpenWarnings read_warnings(std::optional<Room> touching);

    /// Makes the next hint start from its first step.
    void forget_hint();

private:
    /// What the referee remembers about the cave in play. It is forgotten when that cave ends.
    struct CaveMemory {
        text::Hinter hinter;
        /// A hint, the odds or a list of warnings has told the player that these rooms kill.
        RoomSet named_deadly{};
        /// What the latest hint had to say about a wrong or unproved mark. It is kept so that the
        /// next hint does not repeat it.
        std::string last_doubt{};
        /// The latest odds, and the position that they were counted for.
        std::optional<Odds> odds{};
        std::optional<Knowledge> odds_position{};
        /// Whether the latest action was a step into a wall.
        bool just_bumped = false;
    };

    struct Question {
        std::string text;
        RoomSet rooms{}; ///< See Turn::asked_about.
    };

    /// Whether a walk of several steps may go on after one of them.
    enum class Walk { GoesOn, Stops };

    // Carrying out a wish, in referee.cpp.
    CaveMemory fresh_memory() const;
    void carry_out(const Wish& wish, Turn& turn);
    void do_action(const Action& action, Turn& turn);
    void give_up(Turn& turn);
    Walk play_in_cave(const Action& action, Turn& turn);
    Deed act(const Action& action);
    std::size_t lesson_stage() const;
    void reflect_on_venture(Turn& turn);
    void add_tip(Turn& turn) const;

    // Wishes that take several steps, in walks.cpp.
    Walk walk_to(Room room, Turn& turn);
    void explore(Turn& turn);
    RoomSet rooms_to_explore() const;
    void chord(Chord around, Turn& turn);
    std::optional<std::string> clash_of_marks() const;
    void take_aim(Room room, Turn& turn);

    // Hints, in help.cpp.
    void accept_help();
    void give_hint(const Hint& asked, Turn& turn);
    text::Remark whole_explanation(Room room);
    text::Remark next_hint(std::optional<Room> room);

    // Why a wish is refused, as a clause, in refusals.cpp. Each returns nothing if the wish is
    // allowed.
    std::optional<std::string> refusal_of(const Wish& wish) const;
    std::optional<std::string> refusal_of_action(const Action& action) const;
    std::optional<std::string> refusal_of_mark(Marked marked) const;
    std::optional<std::string> refusal_of_walk(Room room) const;
    std::optional<std::string> refusal_of_drift(Direction direction) const;
    std::optional<std::string> refusal_of_exploring() const;
    std::optional<std::string> refusal_of_chord(Chord around) const;
    std::optional<std::string> refusal_of_aim(Room room) const;

    // What to ask before a wish is carried out, in questions.cpp. Each returns nothing if there is
    // no need to ask.
    std::optional<Question> question_on(const Wish& wish) const;
    std::optional<Question> question_on_action(const Action& action) const;
    std::optional<Question> question_on_step(Direction direction) const;
    std::optional<Question> question_on_entering(Room room) const;
    std::optional<Question> question_on_ending_run() const;
    std::optional<Question> question_on_chord() const;
    std::optional<Question> question_on_help() const;

    /// A lesson's run has no other owner, so this keeps it alive. It is used only through `run_`.
    std::unique_ptr<Run> lesson_run_;
    Run* run_;
    Audience audience_;
    std::optional<Coach> coach_; ///< Only a lesson has a coach.
    CaveMemory memory_;
    bool left_lesson_ = false;
};

} // namespace lair::turn
