// One cave of a run: the game, and what the player did in it.
#pragma once

#include "lair/generate/expedition.hpp"
#include "lair/reason/clues.hpp"
#include "lair/reason/routine.hpp"
#include "lair/reason/verdict.hpp"

#include <vector>

namespace lair {

using Marks = PerRoom<Mark>;

Mark next_mark(const Rules& rules, Mark mark);
/// The unexplored rooms that have this mark.
RoomSet marked_as(Mark mark, const Marks& marks, const Knowledge& known);
/// The unexplored rooms that the map shows deadly, or that the player has marked so.
RoomSet held_deadly(const Marks& marks, const Knowledge& known);

/// The monsters or pits that the map shows, or that the player has marked.
RoomSet placed_hazards(const Marks& marks, const Knowledge& known);
/// A count or a tally that has fewer hazards than are placed in its rooms, so a mark is wrong.
std::optional<Clue> overfull(const Marks& marks, const Knowledge& known);
/// The other rooms of the count in `room` or, without one, of every count and tally, where the
/// marks account for it. No count speaks of the Wumpus, so a room that it may be in is left out.
RoomSet chorded(const Marks& marks, const Knowledge& known, std::optional<Room> room);

/// The passages that were walked through. Its size does not grow with the number of steps.
class Trail {
public:
    void add(Room from, Direction direction);
    bool leads(Room from, Direction direction) const;

private:
    std::array<RoomSet, all_directions.size()> exits_;
};

/// What a win owed to chance.
struct Luck {
    std::vector<Chance> risks; ///< of the gambles
    bool all_counted = true;   ///< or else there may have been more
};

struct Assessment {
    Verdict verdict;
    /// Of a win, of the fatal move, or what was open to a player who gave up.
    std::variant<Luck, Judgement, Advice> grounds;
};

class Attempt {
public:
    explicit Attempt(const Door& door, int door_number = 1, Exit exit = Exit::AtGoal,
                     Pack pack = {}, Assist assist = Assist::Silence)
        : game_(door.cave, exit, pack, assist, door.plaque.lair), plaque_(door.plaque),
          door_number_(door_number) {}

    Event act(const Action& action);

    const Game& game() const { return game_; }
    const Knowledge& known() const { return game_.known(); }
    const Plaque& plaque() const { return plaque_; }
    int door_number() const { return door_number_; }

    const std::vector<Decision>& decisions() const { return decisions_; }
    const Trail& trail() const { return trail_; }
    const Marks& marks() const { return marks_; }
    /// As they stood before one of decisions().
    const Marks& marks_at(const Decision& decision) const {
        return past_marks_.at(static_cast<std::size_t>(&decision - decisions_.data()));
    }
    bool helped() const { return helped_; }
    bool spared() const; ///< by a charm

    int gems() const { return (known().rules.gems & known().visited).size(); }
    bool took_hoard() const { return plaque_.hoard && known().gems_left().empty(); }

    /// For these the game must be over. All its decisions share the one budget.
    Assessment assess(Budget budget) const;
    /// Within Budget::for_help(), and worked out only once.
    const Assessment& assessment() const;
    Verdict verdict() const { return assessment().verdict; }

private:
    Game game_;
    Plaque plaque_;
    int door_number_;
    std::vector<Decision> decisions_;
    Trail trail_;
    Marks marks_;
    std::vector<Marks> past_marks_; ///< one for each decision
    bool helped_ = false;
    mutable std::optional<Assessment> assessment_;
};

} // namespace lair
