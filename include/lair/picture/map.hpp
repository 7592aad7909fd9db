// Draws the map, and says what its symbols mean.
#pragma once

#include "lair/picture/board.hpp"
#include "lair/picture/canvas.hpp"
#include "lair/picture/scene.hpp"

namespace lair::picture {

/// Also rests the canvas's cursor on the look cursor, or else on the player.
void draw_map(Canvas& canvas, const Board& board, const Scene& scene);

struct LegendEntry {
    Span symbol;            ///< as this board shows it, 6 columns at most
    std::string_view brief; ///< 10 columns at most, for a narrow panel
    std::string meaning;    ///< a phrase: in a panel, of 30 columns at most
    bool obvious = false;   ///< the first to go when space is short
};

/// The symbols that matter in this scene, the most important first.
std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board, Look look = {});

/// Every symbol that a cave with these rules can show, for the help. Where a small room has
/// another sign, the meaning names it.
std::vector<LegendEntry> whole_legend(const Rules& rules, Detail detail);

} // namespace lair::picture
