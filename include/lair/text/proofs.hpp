// Proofs as sentences that a newcomer can check against the map.
#pragma once

#include "lair/reason/proof.hpp"

#include <string>

namespace lair::text {

/// A screen lights up the rooms, and so may shorten a long list of them. Line mode may not.
enum class Lists { Whole, Shortened };

/// The rooms that a remark is about.
struct Spotlight {
    RoomSet safe;     ///< to enter, or to shoot from
    RoomSet risky;    ///< to gamble on, or where the danger must be
    RoomSet evidence; ///< visited rooms
    std::optional<Shot> shot;
};

struct Remark {
    std::string text;
    Spotlight lit;
};

Remark explain(const Knowledge& known, const Proof& proof, Lists lists);

/// "A1, B2 and C3", or "the 14 lit rooms".
std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Lists lists);

} // namespace lair::text
