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
    /// For a player who waits. Nothing if the position is too tangled to count, which one with the
    /// classic warnings never is.
    static std::optional<Odds> within_budget(const Knowledge& known,
                                             Budget budget = Budget::for_help()) {
        return paid_from(budget, known);
    }
    /// The same, for one of several counts that share a budget.
    static std::optional<Odds> paid_from(Budget& budget, const Knowledge& known);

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
    Odds(const Rules& rules, const LayoutCount& count) : rules_(rules), count_(count) {}

    Rules rules_;
    LayoutCount count_;
};

/// All that may be claimed of a position: what the odds say or, without them, the short steps.
class Outlook {
public:
    Outlook(const Knowledge& known, const std::optional<Odds>& odds);

    const std::optional<Odds>& odds() const { return odds_; }
    /// Where danger is not ruled out.
    const Dangers& possible() const { return possible_; }

    /// Whether a monster or a pit is certainly in the room, and whether the Wumpus is.
    bool has_hazard(Room room) const;
    bool has_wumpus(Room room) const { return possible_.wumpus_rooms == RoomSet{room}; }

    /// Without odds it is 0, 1 or unknown.
    std::optional<Chance> risk(const Move& move) const;

private:
    Rules rules_;
    std::optional<Odds> odds_;
    Dangers possible_;
    RoomSet deadly_; ///< by the short steps
};

} // namespace lair
