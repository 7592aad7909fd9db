// One-line tips on the parts of an Expedition that the lessons leave out: doors, tools, floods,
// rock and gems. A player gets each tip once, on first meeting what it is about.
#pragma once

#include "lair/play/run.hpp"
#include "lair/play/settings.hpp"
#include "lair/turn/controls.hpp"

#include <optional>
#include <string>

namespace lair::turn {

/// Gives the first tip that fits the run as it stands and is not named in `met`, if there is one.
/// Its name is added to `met`, which the settings keep, so that it is never given again. At the
/// doors, all such tips are given together.
std::optional<std::string> take_tip(const Run& run, const Controls& controls, Names& met);

} // namespace lair::turn
