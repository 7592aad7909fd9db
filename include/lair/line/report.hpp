// The review of a finished run, as text.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/run.hpp"

namespace lair::line {

void print_review(const Run& run, std::string_view path, Console& console);

} // namespace lair::line
