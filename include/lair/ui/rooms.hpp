// What is written in each room of the map, and the legend that explains it.
#pragma once

#include "lair/ui/layout.hpp"
#include "lair/ui/scene.hpp"

#include <vector>

namespace lair::ui {

struct RoomFace {
    Cell floor;                           ///< fills the room, unless it is blank
    std::vector<std::vector<Span>> lines; ///< centred on the floor
};

RoomFace face_of(const Scene& scene, const Board& board, Room room);

struct LegendEntry {
    Span symbol;
    std::string_view meaning;
    std::string_view brief; ///< for a legend of one row
};

std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board);

} // namespace lair::ui
