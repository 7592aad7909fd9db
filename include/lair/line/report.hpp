// The review of a finished run, as text.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

/// Every decision, with its maps. The run must suit the classic dialogue.
void print_review(const Run& run, std::string_view path, Console& console);

/// The verdict first, then only the decisions that took thought.
void speak_review(const Run& run, Console& console);

} // namespace lair::line
