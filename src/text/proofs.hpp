// Proofs as sentences that a newcomer can check against the map.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

inline constexpr std::string_view by_walls = "With the Wumpus walled in, that could not fail.";

/// One link about the monsters or pits. With a `room`, the link is told for that room's sake.
Remark explain(const Knowledge& known, const Link& link, std::optional<Room> room, Voice voice);

/// "A1, B2 and C3", or on a screen "the 14 lit rooms".
std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Voice voice);

/// "the howl in B1", "the howls in B1 and B2", or on a screen "the 9 lit howls".
std::string warnings_named(std::string_view warning, const RoomSet& rooms, Voice voice);

/// A remark for each link of a chain, and one in all for a short proof.
std::vector<Remark> explain(const Knowledge& known, const Proof& proof, Voice voice);

/// Why a room is deadly, or else its chances, which the outlook must have.
std::vector<Remark> why_not_safe(const Knowledge& known, const Outlook& outlook, Room room,
                                 Voice voice, ProofLength detail = ProofLength::Whole);

/// Why the room that was entered was certain death, if it was.
std::optional<Remark> why_fatal(const Knowledge& known, const Judgement& judgement, Voice voice,
                                ProofLength detail);

/// The links of a proof as one remark.
Remark at_once(std::vector<Remark> links, ProofLength detail);

Spotlight spotlight_on(const Move& gamble);

} // namespace lair::text
