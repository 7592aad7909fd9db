// The classic dialogue, whose every byte is fixed.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

/// It cannot play Expeditions or twisted caves.
bool suits_classic(const Run& run);

/// For a player who quits a run that is not over.
std::string_view farewell(const Run& run);

/// Returns when the run is over, or the player quits. Throws InputEnded.
void play(Run& run, Console& console);

} // namespace lair::line
