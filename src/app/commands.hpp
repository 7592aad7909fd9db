// What each command does. All of them throw on failure, and main() prints the message.
#pragma once

#include "app/arguments.hpp"
#include "lair/line/console.hpp"
#include "lair/store/archive.hpp"

#include <string>
#include <vector>

namespace lair::app {

/// Opens the menu, a new game, the lessons, a saved game or a review. It uses the full screen if
/// possible, and otherwise line mode.
void interact(const Arguments& arguments, line::Console& console);

/// `lair scores`
void print_scores(line::Console& console);
/// `lair generate`
void print_caves(const Arguments& arguments, line::Console& console);
/// `lair odds`
void print_odds(const Arguments& arguments, line::Console& console);
/// `lair exercise`
void print_exercise(const Arguments& arguments, line::Console& console);
/// `lair review --summary`. It goes on past a record that cannot be read, and then returns false.
bool print_summaries(const Arguments& arguments, line::Console& console);
/// `lair autoplay GAME`
void autoplay_caves(const Arguments& arguments, line::Console& console);
/// `lair autoplay expedition`
void autoplay_expeditions(const Arguments& arguments, line::Console& console);

/// Loads the cave that --world names, for the game and the arrow that the arguments ask for.
/// `notify` is told of lines that were skipped, though they may have been meant as part of the
/// cave.
Cave world_of(const Arguments& arguments, const store::Notify& notify);

/// The records that a review names or, if it names none, the latest finished one.
std::vector<std::string> records_to_review(const Arguments& arguments, store::Archive& archive);

} // namespace lair::app
