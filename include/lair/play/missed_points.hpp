// Where an Expedition's score fell short of the best possible.
#pragma once

#include "lair/play/run.hpp"

#include <optional>
#include <vector>

namespace lair {

/// Why points were missed.
enum class Miss {
    SafeDoor,  ///< The safe door was opened, and the rich one was worth more.
    RichDoor,  ///< The other way round, which takes a gift that outweighs the gems.
    Gems,      ///< Gems were left behind.
    Hoard,     ///< Those gems were part of a hoard, so its bonus was missed too.
    Tools,     ///< Tools were used. Each would have added a point to the prize.
    LostCave,  ///< A cave was lost, and with it its gift and, unless it was won first, its point.
    Unreached, ///< The run ended before this depth.
    Prize,     ///< The last cave was not won, so neither it nor the tools that were left paid.
    Halving,   ///< Death halved the score.
};

struct MissedPoints {
    Miss cause;
    int points = 0;
    /// It is empty for the prize and the halving, which belong to the whole run.
    std::optional<int> depth{};

    friend bool operator==(const MissedPoints&, const MissedPoints&) = default;
};

/// The most points that the cave behind a door can add to an Expedition's score. Its gift counts,
/// because each tool that is left at the end is worth a point.
int most_points_behind(const Door& door);
/// The same for the best door of a depth.
int most_points_at(const Depth& doors);

/// Accounts for every point between the score of a run that is over and its best possible score,
/// from the first depth down. The list is empty if the run has no best possible score.
std::vector<MissedPoints> missed_points(const Run& run);

} // namespace lair
