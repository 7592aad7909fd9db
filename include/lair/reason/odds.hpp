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
    Chance risk(Room room) const { return risks_[room]; }
    /// The chance that the shot misses, in a hunt.
    Chance risk(Shot shot) const;
    Chance risk(const Move& move) const;

    /// Where danger is in at least one layout. These are never wider than the simple clues.
    const Clues& possible() const { return possible_; }

private:
    Rules rules_;
    PerRoom<Chance> risks_;
    Clues possible_;
};

} // namespace lair
