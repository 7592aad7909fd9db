// What comes of an action.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <variant>

namespace lair {

/// What a room gives to the senses. Warnings{} is silence.
struct Warnings {
    int hazard = 0; ///< a howl or a breeze: 1 or, under echo, how many
    bool stench = false;
    bool flooded = false; ///< the water hides both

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

struct Ending {
    Fate fate;
    Room room; ///< where the player was then
    std::optional<Direction> shot;
};

/// Nothing to tell: a mark, a hint, or a step from one depth to the next.
struct Done {};
struct Entered {
    Room room;
    Warnings warnings;
    bool gem = false; ///< picked one up just now
};
struct Bumped {};
struct Fumbled {};

/// A stone landed on a monster, a pit, the Wumpus, or Tile::Empty for anything harmless.
struct Sounded {
    Room room;
    Tile tile;
};
/// A charm was spent, and this ending did not happen.
struct Spared {
    Ending undone;
};
/// The goal is reached in a cave that goes on until the player descends.
struct Won {
    Ending win;
};

using Event = std::variant<Done, Entered, Bumped, Fumbled, Sounded, Spared, Won, Ending>;

} // namespace lair
