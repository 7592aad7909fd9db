// The dialogue that is made for listening. All of these may throw InputEnded.
#pragma once

#include "lair/learn/lesson.hpp"
#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

/// Returns when the run is over, or the player quits.
void play_by_ear(Run& run, Console& console);

/// The verdict, and where things were. The run must be over.
void speak_ending(const Run& run, Console& console);

enum class LessonEnd { Done, GaveUp, Quit };

LessonEnd learn_by_ear(const learn::Lesson& lesson, Console& console);

} // namespace lair::line
