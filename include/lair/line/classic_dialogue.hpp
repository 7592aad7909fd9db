// The classic dialogue: the two games as their classic versions play, with a letter for each move
// and a grid after it. Its prompts, messages, maps and endings are fixed to the byte.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

/// Whether the classic dialogue can play this run. It has no words for an Expedition's doors, or
/// for twists (changes to what the warnings mean).
bool suits_classic(const Run& run);

/// Plays in the classic dialogue until the run is over or the player quits. Throws InputEnded.
void play_classic(Run& run, Console& console);

/// Prints every decision of a finished run, with the map and the odds as they were then. The run
/// must suit the classic dialogue. `path` names its record, and is empty if it has none.
void print_review(const Run& run, std::string_view path, Console& console);

} // namespace lair::line
