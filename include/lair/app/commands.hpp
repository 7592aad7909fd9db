// The commands. Each throws on failure.
#pragma once

#include "lair/app/arguments.hpp"
#include "lair/line/console.hpp"
#include "lair/store/archive.hpp"

namespace lair::app {

/// The menu, a new game, the lessons, resume and review: full-screen if possible, and otherwise in
/// line mode.
void interact(const Arguments& arguments, line::Console& console);

void print_scores(line::Console& console);
void print_caves(const Arguments& arguments, line::Console& console);
void print_odds(const Arguments& arguments, line::Console& console);
/// Goes on past a record that cannot be read, and then returns false.
bool print_summaries(const Arguments& arguments, line::Console& console);

void autoplay_caves(const Arguments& arguments, line::Console& console);
void autoplay_expeditions(const Arguments& arguments, line::Console& console);

/// The cave of --world. It has the order's game and arrow.
Cave world_of(const Arguments& arguments);

/// The records that a review names, or else the latest finished one.
std::vector<std::string> records_to_review(const Arguments& arguments, store::Archive& archive);

} // namespace lair::app
