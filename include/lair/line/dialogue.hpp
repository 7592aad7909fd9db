// A run, played line by line.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

/// Returns when the run is over, or the player quits. Throws InputEnded.
void play(Run& run, Console& console);

} // namespace lair::line
