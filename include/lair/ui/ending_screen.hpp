// The revealed cave: after a game, between two depths, and the finale of a Descent.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The run's cave must have ended, and the run must outlive the screen.
Open ending_screen(Run& run, KeyScheme scheme);

} // namespace lair::ui
