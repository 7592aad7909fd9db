// The commands. Each throws on failure.
#pragma once

#include "lair/app/arguments.hpp"
#include "lair/line/console.hpp"

namespace lair::app {

/// The menu, a new game, resume and review: full-screen if possible, and otherwise in line mode.
void interact(const Arguments& arguments, line::Console& console);

void print_scores(line::Console& console);
void print_caves(const Arguments& arguments, line::Console& console);
void print_odds(const Arguments& arguments, line::Console& console);
void autoplay(const Arguments& arguments, line::Console& console);

} // namespace lair::app
