// Tells what is merely drawn in a grid from its rooms. People put dots between the rooms, dashes
// under a title and walls of # round it all. But a dot or a dash is also an empty room, and # also
// starts a comment, so each can be told only by how the whole grid uses it.
#pragma once

#include "store/world_text.hpp"

namespace lair::store {

/// Returns the dot or the dash that fills every second column of a grid whose other columns have
/// another symbol for an empty room, as in "0.0.p.0". It may be there to separate the rooms.
std::optional<std::string> mark_between_rooms(const WorldLines& rows, GameId game);

/// Removes that mark from the rows, if it is sure to be a separator: nothing else separates the
/// rooms, it stands nowhere else, and the rest is wide enough for a cave.
void drop_separating_marks(WorldLines& rows, GameId game);

/// Tells whether a line is one mark repeated, such as "-----" or "~~~~~".
bool is_ruled_line(const WorldLine& line);

/// Throws ParseError at a line of dashes that is written unlike the rooms of the other rows.
void refuse_lines_of_dashes(const WorldLines& rows);

/// Throws ParseError at the first comment that is a row with a # at each end.
void refuse_walls(const WorldText& world, GameId game);

} // namespace lair::store
