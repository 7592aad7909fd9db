// What a player can ask of the Referee. A wish may come to several actions, or to none.
#pragma once

#include "lair/core/action.hpp"

#include <optional>
#include <variant>

namespace lair::turn {

/// Walk through visited rooms to this room, which may be an unexplored one beside them.
struct Go {
    Room room;
};

/// Take a step because a key is held down. Unlike a Step, this is refused if it has any risk.
struct Drift {
    Direction direction;
};

/// Enter one room after another, for as long as any is plainly safe.
struct Explore {};

/// Trust the player's marks. A count is a warning that gives the number of hazards in some rooms.
/// Where that many of those rooms are marked, enter the others. Tallies are used in the same way.
struct Chord {
    std::optional<Room> room{}; ///< Use only the count in this room. Without one, use every count.
};

/// Walk to the nearest visited room from which an arrow reaches this room. The arrow is not shot:
/// Turn::aim tells which way to shoot it.
struct Aim {
    Room room;
};

/// Tell the next step of the hint.
struct Hint {
    std::optional<Room> room{}; ///< Tell instead why this room is safe, or why it is not.
    bool at_once = false;       ///< Tell all the steps together. This needs a room.
};

/// Allow the player to look at the odds, which Referee::odds() then gives.
struct SeeOdds {};

using Wish = std::variant<Action, Go, Drift, Explore, Chord, Aim, Hint, SeeOdds>;

} // namespace lair::turn
