// What is written in the rooms and above the columns.
#pragma once

#include "lair/picture/scene.hpp"
#include "lair/picture/symbols.hpp"

namespace lair::picture {

/// For a visited room: a word a line, or all the short signs on one.
std::vector<Line> warning_lines(const Scene& scene, Detail detail, Room room);

/// What is said of a room in the dark, the most important first.
Line notes_on(const Scene& scene, Detail detail, Room room);

/// The numbers of the proof's groups that the room is in: "#1", or "#1,2".
std::optional<Span> group_tag(const text::Spotlight& lit, Detail detail, Room room);

/// The count above a column, in a cave with tallies.
Span tally_of(const Scene& scene, int column);

} // namespace lair::picture
