// Everything that a player can do. A run's caves and its actions together rebuild it.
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

constexpr bool is_deadly(Mark mark) {
    return mark == Mark::Hazard || mark == Mark::Wumpus;
}

// In a cave:
struct Step {
    Direction direction;
};
struct Shoot {
    Direction direction;
};
struct Throw {
    Room room;
};
struct Fumble {}; ///< asks for a direction that does not exist
struct GiveUp {};
struct Descend {}; ///< goes on from a cave that is won

// In a run:
struct OpenDoor {
    int number; ///< from 1
};
struct ClimbOut {};
struct Marked {
    Room room;
    Mark mark;
};
struct Helped {}; ///< looked at a hint or the odds

using Action =
    std::variant<Step, Shoot, Throw, Fumble, GiveUp, Descend, OpenDoor, ClimbOut, Marked, Helped>;

/// The one grammar of records, speech and agents, without a line end: move DIRECTION,
/// shoot DIRECTION, throw ROOM, fumble, give-up, descend, door N, leave, mark ROOM MARK, helped.
std::string spelling(const Action& action);

/// Takes any case, any blanks between the words, and a bare direction for a move.
std::optional<Action> parse_action(std::string_view line);

} // namespace lair
