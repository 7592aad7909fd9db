// A run in lines: the classic dialogue, whose every byte is fixed, and the one for listening.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// It cannot play Expeditions or twisted caves.
bool suits_classic(const Run& run);

/// For a player who quits a run that is not over.
std::string_view farewell(const Run& run);

/// Returns when the run is over, or the player quits. Throws InputEnded.
void play(Run& run, Console& console);

/// Returns when the run is over, or the player quits. See turn::first_met() for `met`.
void play_by_ear(Run& run, Console& console, Names* met = nullptr);

/// The verdict, and where things were. The run must be over.
void speak_ending(const Run& run, Console& console);

/// Every decision, with its maps. The run must suit the classic dialogue.
void print_review(const Run& run, std::string_view path, Console& console);

/// The verdict first, then only the decisions that took thought.
void speak_review(const Run& run, Console& console);

} // namespace lair::line
