// What an Expedition promises of a cave, beyond its clues. Odds, hints and knots do not use these
// promises. But the player is told them, and may reason from them, so a verdict must allow for it.
#pragma once

#include "lair/core/knowledge.hpp"

#include <optional>

namespace lair {

enum class Promise {
    WumpusWalledIn, ///< Only pits and rock lie beside the Wumpus of the Lair, the last cave.
    GemsReachable,  ///< Every gem has a way to it that passes no monster or pit.
};

/// The promise that makes the move sure. There is none if the clues alone make it sure, if it may
/// fail in spite of the promises, or if the position is too tangled to tell.
std::optional<Promise> promise_behind(const Knowledge& known, const Move& move);

} // namespace lair
