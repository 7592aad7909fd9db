// The text of an exercise on paper, in ASCII within 80 columns. It is made from the player's
// Knowledge alone, so it cannot give away the cave.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/reason/odds.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::app {

/// What the students get: the rules, the map and the question. The question is about the room
/// `asked` if there is one, and otherwise about which moves are sure.
std::string exercise_sheet(const Knowledge& known, std::optional<Room> asked);

/// What the teacher gets as well: the answer to that question, with its proof.
std::string exercise_answer(const Knowledge& known, const Odds& odds, std::optional<Room> asked);

/// The text wrapped to the width of the sheet, with a line end after each line.
std::string wrapped_for_paper(std::string_view paragraphs);

} // namespace lair::app
