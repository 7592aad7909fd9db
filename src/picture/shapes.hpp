// The shape of the cave: chambers, passages and rock. Both looks are drawn from it.
#pragma once

#include "lair/picture/board.hpp"
#include "picture/motion.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

/// How well a place is known, from 0 to 1. Light is knowledge, so this is also how bright it is.
namespace clarity {
inline constexpr double fog = 0.25;
inline constexpr double frontier = 0.45;
inline constexpr double dim = 0.7;   ///< the walls of a passage can be made out as far as this
inline constexpr double shown = 0.8; ///< seen, but never entered
inline constexpr double explored = 1;
} // namespace clarity

/// The clarity of the floor at each pixel, or `solid`.
using Terrain = Grid<double>;
inline constexpr double solid = 0;

/// The box around a room's chamber, in pixels.
Rect floor_of(const Board& board, Room room);

/// The first row of cells in which a sign is clear of the walls.
int first_sign_row(const Board& board, Room room);

/// Which pixels of floor_of() are floor. The rough edge depends on the room's position alone.
std::vector<Point> chamber_of(const Board& board, Room room);

/// Whether the pixel is inside a rounded shape with a rough edge that about fills `box`.
bool in_hollow(Rect box, Point pixel);

Terrain terrain_of(const Board& board, const Map& map, const Moment& moment);

} // namespace lair::picture
