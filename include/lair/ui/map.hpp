// Draws the map: walls, doorways, the path, the arrow's flight and the cursor.
#pragma once

#include "lair/ui/layout.hpp"
#include "lair/ui/scene.hpp"

namespace lair::ui {

void draw_map(Canvas& canvas, const Board& board, const Scene& scene, Pen walls);

} // namespace lair::ui
