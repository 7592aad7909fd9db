// The advisor says what to do next, from the player's Knowledge alone. It advises the sure moves
// (those that cannot fail) if there are any, and otherwise the best gamble. Hints put its advice
// into words, autoplay follows it, and verdicts measure the player's moves against it.
#pragma once

#include "lair/reason/odds.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace lair {

/// A move, with its chances.
struct Gamble {
    Move move;
    Chance risk = 0; ///< The chance that the move loses at once.
    /// The chance to win the game by this move and best play after it. It is only worked out in a
    /// cave that is small enough to search.
    std::optional<Chance> to_win;
};

/// Nothing that the player can do wins.
struct NoWayOn {};

/// Counting the layouts would take more work than the budget allows, and the inferences that need
/// no count (see short_steps.hpp) show no sure move.
struct TooTangled {};

using Advice = std::variant<SureMoves, Gamble, NoWayOn, TooTangled>;

/// Which comes first among gambles that are equally good.
enum class Ties {
    /// The order of open_moves(). Autoplay breaks ties this way, so its result in each cave depends
    /// on this order. A verdict also uses it, to choose which safer move to name.
    FirstOnMap,
    /// The one with the shortest walk to it, which is the one that a hint names.
    Nearest,
};

/// The moves that are not certain to lose at once, safest first.
std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds,
                                    Ties ties = Ties::FirstOnMap);

/// Whether `risk` is greater than `than` by more than rounding could explain.
bool is_riskier(Chance risk, Chance than);

/// The sure moves, if the outlook shows any. Otherwise the best gamble: the one that wins most
/// often where best play can be searched, and the safest one elsewhere.
Advice advise(const Knowledge& known, const Outlook& outlook, Ties ties = Ties::FirstOnMap);

/// Autoplay's next move: the nearest sure one, or else the best gamble by the exact odds. There is
/// none if no way on is left.
std::optional<Move> choose_move(const Knowledge& known);

} // namespace lair
