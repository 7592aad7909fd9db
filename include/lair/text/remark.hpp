// Something that Lair says about a position, and the rooms to light with it.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lair::text {

/// Who is spoken to.
enum class Voice {
    Classic, ///< line mode and `lair odds`, whose sentences never change
    Screen,  ///< lights the rooms, and so may shorten a long list of them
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
