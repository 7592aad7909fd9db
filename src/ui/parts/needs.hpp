// What a clue still needs, once the player's marks and all that the map shows are taken off it.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/text/citation.hpp"

#include <optional>

namespace lair::ui {

/// The clue cut down to its open rooms, and to what they must still hold. It trusts the marks, as
/// the map's numbers do, so with too many marks `holds.most` is below zero.
Clue still_needed(const text::Citation& cited, const Marks& marks, const Knowledge& known);

/// Whether all that the clue asks for is found or marked, and no more than that.
bool is_solved(const text::Citation& cited, const Marks& marks, const Knowledge& known);

/// The clue that a player means by pointing at a room: its number, howl, breeze or stench. Of a
/// breeze and a stench together it is the breeze, until that is solved.
std::optional<text::Citation> clue_at(Room room, const Marks& marks, const Knowledge& known);

} // namespace lair::ui
