// The grounds that a player had for a step into the unknown: a proof, one of an Expedition's
// promises, or only luck. The message after a step puts the grounds into words, and all that the
// proof showed stays on the map.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/reason/verdict.hpp"

#include <cstddef>
#include <optional>
#include <variant>

namespace lair {

/// The clues left a risk, but a promise ruled it out.
struct ByPromise {
    Promise promise;
};

/// The room might have been deadly.
struct ByLuck {
    Chance risk = 0;
};

/// The clues proved the room safe.
struct ByProof {
    Proof proof;
    /// The index in `proof.links` of the link that took the thought. That is the last of the
    /// hardest links, or simply the last link if none is as hard as an Overlap.
    std::size_t crux = 0;
};

using Grounds = std::variant<ByPromise, ByLuck, ByProof>;

/// The grounds for a step that the player survived. There are none for a shot, for a step that a
/// charm undid, or for a step that took no thought (see is_plain()). Nor are there any if counting
/// the layouts would exceed Budget::for_step(), and so keep the player waiting.
std::optional<Grounds> grounds_for(const Decision& decision);

/// The proof of a shot that unties a knot. There is none for a gamble, for a shot that Lair had
/// shown to be sure, or past Budget::for_step().
std::optional<Proof> proof_of_shot(const Decision& decision);

/// All that the links of a proof show, on the way to its move as well as at the end.
Proved shown_by(const Proof& proof);

} // namespace lair
