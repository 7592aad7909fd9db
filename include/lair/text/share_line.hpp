// The line with which a player shows others how a Daily went. A Daily is a run that is the same for
// everyone on one day.
#pragma once

#include "lair/play/run.hpp"

#include <optional>
#include <string>

namespace lair::text {

/// A line of ASCII that names no room, and so spoils nothing: "Lair Daily 2026-12-25 Monsters'
/// World [#x-----] 1/7, 2 steps (gen 1)". Only a Daily that is over has one.
std::optional<std::string> share_line(const Run& run);

/// The share line as a screen shows it, or "" if there is none. If it would not fit a row of a page
/// in a window of 80 columns, it goes without words that it can spare, such as "Expedition".
std::string share_line_on_screen(const Run& run);

} // namespace lair::text
