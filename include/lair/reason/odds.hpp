// Exact odds: the share of layouts that kill, among all that agree with what was seen.
#pragma once

#include "lair/reason/counting.hpp"
#include "lair/reason/moves.hpp"

namespace lair {

/// A probability that is exactly 0 or 1 only when it is certain.
using Chance = double;

class Odds {
public:
    explicit Odds(const Knowledge& known);
    Odds(const Rules& rules, const Evidence& evidence);
    /// For a player who waits. Nothing if the position is too tangled to count.
    static std::optional<Odds> within_budget(const Knowledge& known);

    /// The chance that a monster or a pit is in the room, and that the Wumpus is.
    Chance hazard(Room room) const;
    Chance wumpus(Room room) const;

    /// The chance that entering the room kills.
    Chance risk(Room room) const;
    /// The chance that the shot misses.
    Chance risk(Shot shot) const;
    Chance risk(const Move& move) const;

    /// Where danger is in at least one layout.
    const Dangers& possible() const { return count_.possible; }

private:
    Rules rules_;
    LayoutCount count_;
};

} // namespace lair
