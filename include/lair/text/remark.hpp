// Something that Lair says about a position, and the rooms to light with it.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lair::text {

/// Where the words will appear. Hints, proofs and reviews have one wording in every voice, apart
/// from how they point at rooms and how they offer more.
enum class Voice {
    /// Printed lines: the classic dialogue and the reports. A missed shot ends the game there in
    /// the classic game's own words, in which the Wumpus does not wake.
    Classic,
    /// The full screen. It lights the rooms, so a sentence may count them instead of naming them.
    Screen,
    /// Lines for a screen reader, whose player hears a hint and does not see it.
    Speech,
};

/// How much of a chained proof is told.
enum class ProofLength { Whole, LastLink };

/// A warning and the rooms that it speaks of. They share a number: the group's place, from 1.
struct Group {
    std::optional<Room> warning; ///< none for a column's tally
    RoomSet rooms;
};

struct Spotlight {
    RoomSet safe{};     ///< to enter, or to shoot from
    RoomSet chosen{};   ///< the gamble that is recommended, or the room that was asked about
    RoomSet danger{};   ///< where a hazard or the Wumpus must be
    RoomSet evidence{}; ///< visited rooms
    std::vector<Group> groups{}; ///< their warnings are evidence too, and their rooms danger
    std::optional<Shot> shot{};
    RoomSet deadly{}; ///< the rooms that the remark says certainly kill
};

struct Remark {
    std::string text;
    Spotlight lit{};
    std::string_view next{}; ///< what the following step of a hint tells, if there is one
};

} // namespace lair::text
