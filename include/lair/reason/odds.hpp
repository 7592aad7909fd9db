// Exact odds. The risk of a move is the share of layouts in which it loses, among all the layouts
// that agree with what the player has seen.
#pragma once

#include "lair/reason/counting.hpp"
#include "lair/reason/moves.hpp"

#include <optional>

namespace lair {

/// A probability that is exactly 0 or 1 only when it is certain.
using Chance = double;

/// The odds of every room and shot in one position.
class Odds {
public:
    /// These two count with no limit, which can take seconds in a tangled position.
    explicit Odds(const Knowledge& known);
    Odds(const Rules& rules, const Evidence& evidence);

    /// Counts for a player who is waiting. There are no odds if the position is too tangled to
    /// count within the budget, which never happens in a cave with only classic clues.
    static std::optional<Odds> within_budget(const Knowledge& known,
                                             Budget budget = Budget::for_help()) {
        return paid_from(budget, known);
    }
    /// Like within_budget(), but takes the work out of a budget that several counts share.
    static std::optional<Odds> paid_from(Budget& budget, const Knowledge& known);

    /// The chance that a monster or a pit is in the room.
    Chance hazard(Room room) const;
    /// The chance that the Wumpus is in the room.
    Chance wumpus(Room room) const;

    /// The chance that entering the room kills.
    Chance risk(Room room) const;
    /// The chance that the shot misses.
    Chance risk(Shot shot) const;
    Chance risk(const Move& move) const;

    /// The rooms that hold danger in at least one layout.
    const Dangers& possible() const { return count_.possible; }

private:
    Odds(const Rules& rules, const LayoutCount& count) : rules_(rules), count_(count) {}

    Rules rules_;
    LayoutCount count_;
};

/// All that may be claimed of a position. With odds, that is whatever they say. Where the position
/// was too tangled to count, it is only what the "short steps" show for certain. Those are the
/// inferences that look at one clue or two (see short_steps.hpp).
class Outlook {
public:
    Outlook(const Knowledge& known, const std::optional<Odds>& odds);

    const std::optional<Odds>& odds() const { return odds_; }
    /// The rooms in which danger is not ruled out.
    const Dangers& possible() const { return possible_; }

    /// Whether a monster or a pit is certainly in the room.
    bool has_hazard(Room room) const;
    /// Whether the Wumpus is certainly in the room.
    bool has_wumpus(Room room) const { return possible_.wumpus_rooms == RoomSet{room}; }

    /// The chance that the move loses at once. Without odds it is known only if it is 0 or 1.
    std::optional<Chance> risk(const Move& move) const;

private:
    bool must_fail(const Move& move) const;

    Rules rules_;
    std::optional<Odds> odds_;
    Dangers possible_;
    RoomSet deadly_; ///< The hazards that the short steps show. It is empty if there are odds.
};

} // namespace lair
