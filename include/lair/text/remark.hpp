// Something that Lair says about a position, and the rooms to light on the map while it is shown.
#pragma once

#include "lair/core/rules.hpp"
#include "lair/text/citation.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// Where the words will appear. Hints, proofs and reviews have one wording in every voice, apart
/// from how they point at rooms and how they offer more.
enum class Voice {
    /// Printed lines: the classic dialogue and the reports. The message for a missed shot is the
    /// classic game's own, in which the Wumpus does not wake.
    Classic,
    /// The full screen. It lights the rooms, so a sentence may count them instead of naming them.
    Screen,
    /// Lines for a screen reader, whose player hears a hint and does not see it.
    Speech,
};

/// How much is told of a proof that is a chain of several links. A link is one inference.
enum class ProofLength { Whole, LastLink };

/// The clues that a remark rests on, and the rooms that it speaks of.
struct Spotlight {
    RoomSet safe{};   ///< rooms that are safe to enter, or to shoot from
    RoomSet chosen{}; ///< the gamble that is recommended, or the room that was asked about
    /// The clues that the remark cites, which the screen tags. A proof leaves out of each the rooms
    /// that its earlier steps have cleared.
    std::vector<Citation> clues{};
    std::optional<Shot> shot{}; ///< a shot whose flight is to be drawn
    RoomSet deadly{};           ///< rooms that certainly kill, according to the remark
};

/// A sentence or a few, with the rooms to light.
struct Remark {
    std::string text;
    Spotlight lit{};
    /// What asking again would tell, such as "where" or "why". It is empty in a hint's last step.
    std::string_view next{};
};

} // namespace lair::text
