// What comes of an action.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <variant>

namespace lair {

/// What the player hears and smells in a room. The default value is silence.
struct Warnings {
    /// This is 1 for a howl or a breeze. With the echo twist, it is the number of hazards in reach.
    int hazard = 0;
    bool stench = false;  ///< The Wumpus is in a room beside this one.
    bool flooded = false; ///< The room is under water, which hides both kinds of warning.

    friend constexpr bool operator==(Warnings, Warnings) = default;
};

/// How a cave ends.
enum class Fate { FoundGold, SlewWumpus, EatenByMonster, EatenByWumpus, FellInPit, Missed, GaveUp };

template <>
inline constexpr WordList<7> spellings<Fate>{"gold", "slain",  "monster", "wumpus",
                                             "pit",  "missed", "gave-up"};

constexpr bool is_win(Fate fate) {
    return fate == Fate::FoundGold || fate == Fate::SlewWumpus;
}

/// The cave is over.
struct Ending {
    Fate fate;
    Room room;                     ///< The player was in this room at the end.
    std::optional<Direction> shot; ///< The arrow flew this way, if a shot ended the cave.
};

/// The action is done and there is nothing to tell, as after a mark, a hint or an opened door.
struct Done {};

/// The player walked into a room and lives.
struct Entered {
    Room room;
    Warnings warnings;
    bool gem = false; ///< The player picked up a gem with this step.
};

/// The player walked into a wall or into rock, and did not move.
struct Bumped {};

/// The player asked for a direction that does not exist, and lost a step.
struct Fumbled {};

/// A thrown stone showed what a room holds.
struct Sounded {
    Room room;
    Tile tile; ///< The danger in the room, or Tile::Empty if the room is safe to enter.
};

/// A move would have lost, and one of the player's charms was spent to undo it.
struct Spared {
    Ending undone; ///< The cave would have ended this way without the charm.
};

/// The goal is reached, in a cave that goes on until the player descends.
struct Won {
    Ending win;
};

using Event = std::variant<Done, Entered, Bumped, Fumbled, Sounded, Spared, Won, Ending>;

} // namespace lair
