// In line mode, a run is played either in the classic dialogue or in the spoken one. This file has
// the choice between them, and what they share.
#pragma once

#include "lair/line/classic_dialogue.hpp"
#include "lair/line/spoken_dialogue.hpp"

namespace lair::line {

/// A run is spoken if the player wants speech, or if the classic dialogue cannot play it.
bool is_spoken(const Run& run, const Style& style);

/// Reviews a finished run, in the dialogue in which it would be played. `path` names its record,
/// and is empty if it has none.
void review(const Run& run, std::string_view path, const Style& style, Console& console);

/// The last line for a player who quits a run that is not over.
std::string_view farewell(const Run& run);

} // namespace lair::line
