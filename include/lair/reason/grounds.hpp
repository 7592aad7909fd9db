// The grounds that a player had for a step into the unknown: a proof, one of an Expedition's
// promises, or only luck. The message after a step puts the grounds into words, and the rooms that
// the proof cleared count as worked out from then on.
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
    /// The index in `proof.links` of the link that took the thought. That is the last link whose
    /// reason is Overlap or harder. If no link is so hard, it is the last link.
    std::size_t crux = 0;
    /// All the rooms that the proof's last link clears of monsters and pits, the entered one among
    /// them. It is empty if that link is silence, which takes no inference.
    RoomSet cleared{};
};

using Grounds = std::variant<ByPromise, ByLuck, ByProof>;

/// The grounds for a step that the player survived. There are none for a shot, for a step that a
/// charm undid, or for a step that took no thought (see is_plain()). Nor are there any if counting
/// the layouts would exceed Budget::for_step(), and so keep the player waiting.
std::optional<Grounds> grounds_for(const Decision& decision);

/// ByProof::cleared for the step, or no rooms if its grounds were not a proof.
RoomSet rooms_cleared_by(const Decision& decision);

} // namespace lair
