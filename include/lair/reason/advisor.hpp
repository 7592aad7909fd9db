// What to do next, from Knowledge alone.
#pragma once

#include "lair/reason/odds.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace lair {

struct Gamble {
    Move move;
    Chance risk = 0;
    std::optional<Chance> to_win; ///< with best play from then on, where that is searched
};

/// Nothing that the player can do wins.
struct NoWayOn {};

/// The short steps show no sure move, and the count is beyond its budget.
struct TooTangled {};

using Advice = std::variant<SureMoves, Gamble, NoWayOn, TooTangled>;

/// Which of several equal gambles to name. The classic dialogue and autoplay go by the map.
enum class Ties { FirstOnMap, Nearest };

/// The moves that might not lose at once, safest first.
std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds,
                                    Ties ties = Ties::FirstOnMap);

/// Risks that differ only by rounding are the same.
bool is_riskier(Chance risk, Chance than);

Advice advise(const Knowledge& known, const Outlook& outlook, Ties ties = Ties::FirstOnMap);

/// A move that advise() names by the exact odds, found without counting when the simple proofs are
/// enough.
std::optional<Move> choose_move(const Knowledge& known);

} // namespace lair
