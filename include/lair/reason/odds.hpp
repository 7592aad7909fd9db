// Exact odds: the share of Classic layouts that kill, among all that agree with what was seen.
#pragma once

#include "lair/reason/clues.hpp"

namespace lair {

/// A probability that is exactly 0 or 1 only when it is certain.
using Chance = double;

class Odds {
public:
    explicit Odds(const Knowledge& known);

    /// The chance that entering the room kills.
    Chance risk(Room room) const;
    /// The chance that the shot misses.
    Chance risk(Shot shot) const;
    Chance risk(const Move& move) const;

    /// Where danger is in at least one layout. These are never wider than the simple clues.
    const Clues& possible() const { return possible_; }

private:
    void add_layouts(const Knowledge& known, RoomSet suspects, const RoomSet& lairs);
    Chance share(double part, bool never, bool always) const;

    Rules rules_;
    double layouts_ = 0;
    PerRoom<double> with_hazard_;
    PerRoom<double> with_wumpus_;
    Clues possible_;
    RoomSet maybe_harmless_;
};

} // namespace lair
