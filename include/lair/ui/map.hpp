// Draws the map: walls, doorways, the path, the arrow's flight and the cursor.
#pragma once

#include "lair/ui/layout.hpp"
#include "lair/ui/scene.hpp"

namespace lair::ui {

void draw_walls(Canvas& canvas, const Board& board, Pen pen);

/// The column letters and row numbers, with the cursor's in bold.
void draw_labels(Canvas& canvas, const Board& board, std::optional<Room> cursor);

/// All the rest, which goes over the walls.
void draw_scene(Canvas& canvas, const Board& board, const Scene& scene);

} // namespace lair::ui
