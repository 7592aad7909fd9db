// Steps back and forth through the decisions of a run.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The run's cave must have ended, and the run must outlive the screen.
Open review_screen(const Run& run, std::optional<std::string> path, KeyScheme scheme);

} // namespace lair::ui
