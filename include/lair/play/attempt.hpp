// One cave of a run: the game, and what the player did in it.
#pragma once

#include "lair/generate/expedition.hpp"
#include "lair/reason/clues.hpp"
#include "lair/reason/grounds.hpp"
#include "lair/reason/routine.hpp"
#include "lair/reason/verdict.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

namespace lair {

/// The notes that the player has made on the map. They are beliefs, and may be wrong.
using Marks = PerRoom<Mark>;

/// The unexplored rooms that the map shows to be safe or deadly. They have no marks, so that a mark
/// which the player cannot see never counts.
RoomSet settled_rooms(const Knowledge& known);

/// The mark that follows this one when the player cycles through the marks of a room.
Mark next_mark(const Rules& rules, Mark mark);
/// The unexplored rooms that have this mark.
RoomSet marked_as(Mark mark, const Marks& marks, const Knowledge& known);
/// The unexplored rooms that the map shows deadly, or that the player has marked so.
RoomSet held_deadly(const Marks& marks, const Knowledge& known);

/// The hazards that the player can point to: those that the map shows, and those that the player
/// has marked.
RoomSet placed_hazards(const Marks& marks, const Knowledge& known);
/// Finds a count or a tally whose rooms have more of the placed_hazards() than it allows, which
/// shows that a mark is wrong.
std::optional<Clue> overfull(const Marks& marks, const Knowledge& known);
/// The rooms that a chord enters. A chord is a command that trusts the marks: once placed_hazards()
/// accounts for all the hazards of a count, its other rooms are safe if the marks are right. With a
/// `room`, only the count in that room is used, and without one, every count and tally is. Counts
/// say nothing of the Wumpus, so the rooms that it may be in are left out.
RoomSet chorded(const Marks& marks, const Knowledge& known, std::optional<Room> room);

/// How wrong marks lead a chord into a deadly room.
struct MisledChord {
    Room deadly_room;
    /// A chord on the count in any of these rooms goes there. It is empty if only a tally does.
    RoomSet counts{};
    RoomSet wrong_marks{};
};

/// Finds the wrong marks by which a chord enters a room that is deadly in this layout. Returns
/// nothing if no chord enters it.
std::optional<MisledChord> misled_chord(const Marks& marks, const Knowledge& known,
                                        const Layout& layout, Room deadly_room);

/// The passages that were walked through. Its size does not grow with the number of steps.
class Trail {
public:
    /// Notes one step. The passage then counts as walked from both of its ends.
    void add(Room from, Direction direction);
    /// Whether the passage that leaves this room in this direction was walked.
    bool leads(Room from, Direction direction) const;

private:
    /// For each direction, the rooms from which a walked passage leads that way.
    std::array<RoomSet, all_directions.size()> exits_;
};

/// What a win owed to chance.
struct Luck {
    std::vector<Chance> risks; ///< For each gamble, the chance that it had of losing.
    bool all_counted = true;   ///< False if the risk of some move was too tangled to count.
};

/// The verdict on a finished cave, with its reason.
struct Assessment {
    Verdict verdict;
    /// A win has its Luck, and a death has the Judgement of the fatal move. A player who gave up
    /// gets the Advice that a hint would have given at that point.
    std::variant<Luck, Judgement, Advice> grounds;
};

/// A game in one cave, with what a review of it needs: the decisions, the marks and the trail.
class Attempt {
public:
    explicit Attempt(const Door& door, int door_number = 1, Exit exit = Exit::AtGoal,
                     Pack pack = {}, Assist assist = Assist::Silence);

    /// Passes the action to the game, and takes note of it. The game must allow it.
    Event act(const Action& action);

    const Game& game() const { return game_; }
    const Knowledge& known() const { return game_.known(); }
    const Plaque& plaque() const { return plaque_; }
    int door_number() const { return door_number_; }

    /// The shots, and the steps into unexplored rooms, in the order in which they were made.
    const std::vector<Decision>& decisions() const { return decisions_; }
    const Trail& trail() const { return trail_; }
    const Marks& marks() const { return marks_; }
    /// The marks as they stood before a decision, which must refer to an element of decisions().
    const Marks& marks_at(const Decision& decision) const;
    /// grounds_for() a decision that the player survived, which must refer to an element of
    /// decisions(). From Delver on they are kept, so it costs nothing to ask.
    std::optional<Grounds> grounds_of(const Decision& decision) const;
    /// If the player died in a room that a chord would have entered, this tells why it would. A
    /// record holds only the steps, so it is the same whether the player chorded or walked.
    std::optional<MisledChord> fatal_chord() const;
    /// Whether the player asked for help in this cave.
    bool helped() const { return helped_; }
    /// Whether a charm undid a move that lost.
    bool spared() const;

    /// The number of gems that the player has taken here.
    int gems() const { return (known().rules.gems & known().visited).size(); }
    /// Whether the gems of this cave earn a bonus when all are taken, and the player took all.
    bool took_hoard() const { return plaque_.hoard && known().gems_left().empty(); }

    /// Judges the game, which must be over. All its decisions share the one budget.
    Assessment assess(Budget budget) const;
    /// The result of assess() within what a player can wait for. It is worked out once, and then
    /// kept.
    const Assessment& assessment() const;
    Verdict verdict() const { return assessment().verdict; }

private:
    std::size_t index_of(const Decision& decision) const;
    bool keeps_proofs() const { return known().assist >= Assist::Routine; }
    void keep_what_was_proved();
    Assessment assess_win(Budget budget) const;
    void drop_settled_marks();

    Game game_;
    Plaque plaque_;
    int door_number_;
    std::vector<Decision> decisions_;
    Trail trail_;
    Marks marks_;
    RoomSet settled_; ///< This keeps settled_rooms(), so that a mark need not work them out.
    std::vector<Marks> past_marks_; ///< The marks before each of the decisions.
    /// The grounds for each of the decisions, if keeps_proofs().
    std::vector<std::optional<Grounds>> grounds_;
    /// The rooms that were entered plainly or by a proof, which the verdict need not judge again.
    RoomSet entered_surely_;
    bool helped_ = false;
    mutable std::optional<Assessment> assessment_;
};

} // namespace lair
