// The spoken dialogue: any run in short sentences, for a screen reader. It names every room, and
// draws a grid only on request.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// Plays until the run is over or the player quits. Throws InputEnded. `met` names the things that
/// have already been explained to this player. An Expedition explains each other thing when it
/// first appears, and adds it to `met`. If `met` is null, nothing is explained.
void play_by_ear(Run& run, Console& console, Names* met = nullptr);

/// Tells the verdict on a finished run, where the hidden things were, and the score.
void speak_ending(const Run& run, Console& console);

/// Tells the verdict on a finished run, and then only the decisions that took thought.
void speak_review(const Run& run, Console& console);

} // namespace lair::line
