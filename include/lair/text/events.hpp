// What happened, in the words that both front ends use.
#pragma once

#include "lair/play/run.hpp"

#include <string>
#include <vector>

namespace lair::text {

/// One sentence for each thing that the player notices.
std::vector<std::string> messages_for(const Rules& rules, const Event& event);

/// The warnings where the player stands, as if just entered.
Event standing(const Knowledge& known);

/// "Depth 2 of 7: the Root Cellars, 4x4 with 3 monsters."
std::string arrival(const Run& run);

/// For a Descent that is over: how far it went.
std::string descent_summary(const Run& run);

/// For a Daily that is over: a line to share that spoils nothing.
std::optional<std::string> share_line(const Run& run);

} // namespace lair::text
