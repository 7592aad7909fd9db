// The screen on which a cave is played.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The run's cave must be in play, and the run must outlive the screen.
Open play_screen(Run& run, KeyScheme scheme);

/// Grants a request that leaves the run, but asks first if that would throw it away.
Reply leave(const Run& run, const Request& request);

} // namespace lair::ui
