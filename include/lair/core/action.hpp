// Everything that a player can do. A run can be played again from just its caves and its actions.
#pragma once

#include "lair/core/rules.hpp"

#include <optional>
#include <string>
#include <variant>

namespace lair {

/// The player's own note on an unexplored room. The rules ignore it.
enum class Mark { None, Hazard, Wumpus, Unsure, Safe };

template <>
inline constexpr WordList<5> spellings<Mark>{"none", "hazard", "wumpus", "unsure", "safe"};

/// Whether the mark says that entering its room kills.
constexpr bool is_deadly(Mark mark) {
    return mark == Mark::Hazard || mark == Mark::Wumpus;
}

/// Walks one room in a direction.
struct Step {
    Direction direction;
};

/// Shoots the arrow from the room where the player stands.
struct Shoot {
    Direction direction;
};

/// Throws a stone into an unexplored room, to find out whether it is safe.
struct Throw {
    Room room;
};

/// Asks for a direction that does not exist, which costs a step in Monsters' World.
struct Fumble {};

/// Ends the cave as a loss.
struct GiveUp {};

/// Goes on from a cave that is won.
struct Descend {};

/// Chooses an Expedition's next cave. Each cave on offer lies behind a door.
struct OpenDoor {
    int number; ///< Doors are numbered from 1.
};

/// Ends an Expedition between two caves, instead of opening a door, and keeps its score.
struct ClimbOut {};

/// Puts a mark on an unexplored room. Mark::None takes the mark off.
struct Marked {
    Room room;
    Mark mark;
};

/// Records that the player looked at a hint or at the odds, so the game sets no best score.
struct Helped {};

using Action =
    std::variant<Step, Shoot, Throw, Fumble, GiveUp, Descend, OpenDoor, ClimbOut, Marked, Helped>;

/// Writes the action in the grammar that records, speech and agents share, with no line end:
/// move DIRECTION, shoot DIRECTION, throw ROOM, fumble, give-up, descend, door N, leave,
/// mark ROOM MARK or helped.
std::string spelling(const Action& action);

/// Reads what spelling() writes, or returns nothing if the line is no action. Case and extra blanks
/// do not matter, and a direction by itself is a move.
std::optional<Action> parse_action(std::string_view line);

} // namespace lair
