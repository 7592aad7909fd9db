// One cave of a run: the game, and what the player did in it.
#pragma once

#include "lair/engine/game.hpp"
#include "lair/reason/verdict.hpp"

#include <vector>

namespace lair {

/// The player's own note on an unexplored room. The rules ignore it.
enum class Mark { None, Hazard, Wumpus, Unsure, Safe };

template <>
inline constexpr auto spellings<Mark> = spelled("none", "hazard", "wumpus", "unsure", "safe");

constexpr bool is_deadly(Mark mark) {
    return mark == Mark::Hazard || mark == Mark::Wumpus;
}

Mark next_mark(const Rules& rules, Mark mark);

/// The doorways that were walked through. Its size does not grow with the number of steps.
class Trail {
public:
    void add(Room from, Direction direction);
    bool leads(Room from, Direction direction) const;

private:
    std::array<RoomSet, all_directions.size()> exits_;
};

class Attempt {
public:
    explicit Attempt(const Cave& cave) : game_(cave) {}

    Event act(const Action& action);

    bool can_mark(Room room) const;
    void mark(Room room, Mark mark) { marks_[room] = mark; }

    const Game& game() const { return game_; }
    const Knowledge& known() const { return game_.known(); }
    const std::vector<Decision>& decisions() const { return decisions_; }
    const Trail& trail() const { return trail_; }
    const PerRoom<Mark>& marks() const { return marks_; }

    /// The game must be over.
    Verdict verdict() const;

private:
    Game game_;
    std::vector<Decision> decisions_;
    Trail trail_;
    PerRoom<Mark> marks_;
};

} // namespace lair
