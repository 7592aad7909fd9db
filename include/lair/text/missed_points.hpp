// Tells where an Expedition's missing points were: those between its score and the best possible.
#pragma once

#include "lair/play/missed_points.hpp"

#include <string>
#include <vector>

namespace lair::text {

/// Adds the points up by their cause: "You missed 9 points: 6 for safe doors and 3 for gems left."
/// All that an early end or a death cost is told as one sum. It is empty if none were missed.
std::string missed_by_cause(const std::vector<MissedPoints>& missed);

/// The points that were missed in one part of a run.
struct MissedThere {
    std::string place;  ///< "Depth 4", "Depths 5 to 7" or "At the end"
    std::string points; ///< "1 for a gem left and 5 for a gem bonus"
};

/// Tells the points depth by depth. The depths that the run did not reach are told as one place.
std::vector<MissedThere> missed_by_depth(const std::vector<MissedPoints>& missed);

} // namespace lair::text
