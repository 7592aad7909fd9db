// Counts the knots of a cave: the stops at which routine opens no room, and the goal is not won.
#pragma once

#include "generate/mask.hpp"
#include "lair/engine/cave.hpp"
#include "lair/reason/routine.hpp"

namespace lair {

/// What is noted at a stop. It stays known, and routine goes on.
enum class Untying {
    Overlaps, ///< what two clues show together: a quick estimate
    Exact,    ///< all that is certain
};

/// How far a player gets who never guesses.
struct Knots {
    int to_goal = 0;
    int hard = 0; ///< those of them that one overlap does not untie, by the estimate
    int after_goal = 0;
    int to_gems = 0; ///< those of them that a gem lies behind
    bool won = false;
    Mask visited{};
};

/// Keeps what it knows of one map, to try many layouts in it.
class KnotCounter {
public:
    /// The cave must fit in a Mask.
    explicit KnotCounter(const Rules& rules);

    Knots count(const Layout& layout, const RoomSet& gems, Untying untying);

private:
    void follow_routine();
    void enter(Room room);
    bool goal_is_sure() const;
    bool leads_on() const;
    bool untie(Untying untying);
    bool note_overlaps();
    void note_certainties();

    Rules rules_;
    PerRoom<Mask> reach_;
    PerRoom<Mask> beside_;
    PerRoom<std::array<Mask, all_directions.size()>> flights_;
    std::vector<Mask> tallied_; ///< the whole cave, too

    // Of the layout that is being tried:
    Layout layout_;
    Mask hazards_;
    Routine<Mask> routine_;
    Mask frontier_;
    Knots knots_;
};

} // namespace lair
