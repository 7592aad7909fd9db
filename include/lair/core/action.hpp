// Actions go into the engine, and events come out.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <variant>

namespace lair {

struct Step {
    Direction direction;
};
struct Shoot {
    Direction direction;
};
struct Fumble {}; ///< asks for a direction that does not exist
struct GiveUp {};

using Action = std::variant<Step, Shoot, Fumble, GiveUp>;

struct Warnings {
    bool hazard = false; ///< a howl or a breeze
    bool stench = false;

    friend constexpr bool operator==(Warnings, Warnings) = default;
};

enum class Fate { FoundGold, SlewWumpus, EatenByMonster, EatenByWumpus, FellInPit, Missed, GaveUp };

constexpr bool is_win(Fate fate) {
    return fate == Fate::FoundGold || fate == Fate::SlewWumpus;
}

struct Entered {
    Room room;
    Warnings warnings;
};
struct Bumped {};
struct Fumbled {};
struct Ending {
    Fate fate;
    Room room; ///< where the player was at the end
    std::optional<Direction> shot;
};

using Event = std::variant<Entered, Bumped, Fumbled, Ending>;

} // namespace lair
