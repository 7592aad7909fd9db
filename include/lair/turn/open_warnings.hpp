// A warning is open if it still points at a room that may be deadly. A player who cannot see the
// map asks for a list of the open warnings.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/reason/clues.hpp"

#include <optional>
#include <vector>

namespace lair::turn {

struct OpenWarnings {
    /// The howls, breezes and tallies. Each keeps only those of its rooms that may hold a hazard,
    /// or that the player has marked as holding one.
    std::vector<Clue> hazards{};
    /// The stenches, each with only the rooms that silence has not cleared. There are none if the
    /// Wumpus is tracked.
    std::vector<Clue> stenches{};
    /// Whether Lair keeps track of where the Wumpus may be, so that the player need not read the
    /// stenches one by one. It does so once the Wumpus is found, and in any cave where it makes the
    /// one-clue inferences for the player (Assist::Routine).
    bool wumpus_is_tracked = false;
    /// The rooms that one of these warnings, taken by itself, shows to be deadly.
    RoomSet deadly{};
};

/// Finds all the open warnings or, given a room, those that were met in it or are about it.
OpenWarnings find_open_warnings(const Attempt& attempt,
                                std::optional<Room> touching = std::nullopt);

} // namespace lair::turn
