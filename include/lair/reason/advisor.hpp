// What to do next, from Knowledge alone.
#pragma once

#include "lair/reason/odds.hpp"
#include "lair/reason/proof.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace lair {

/// All the moves that cannot fail.
struct SureMoves {
    RoomSet rooms;
    std::vector<Shot> shots;

    bool empty() const { return rooms.empty() && shots.empty(); }
};

struct Gamble {
    Move move;
    Chance risk = 0;
    std::optional<Chance> to_win; ///< with best play from then on, where that is searched
};

/// Nothing that the player can do wins.
struct NoWayOn {};

using Advice = std::variant<SureMoves, Gamble, NoWayOn>;

SureMoves sure_moves(const Knowledge& known, const Clues& clues);

/// The simplest proof of any of the moves, of which there is at least one.
Proof simplest_proof(const Knowledge& known, const SureMoves& sure);

/// The moves that might not lose at once, safest first.
std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds);

/// Risks that differ only by rounding are the same.
bool is_riskier(Chance risk, Chance than);

Advice advise(const Knowledge& known);

/// A move that advise() names, found without counting when the simple proofs are enough.
std::optional<Move> choose_move(const Knowledge& known);

} // namespace lair
