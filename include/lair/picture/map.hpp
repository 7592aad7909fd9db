// Draws the map, and says what its symbols mean.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"
#include "lair/picture/canvas.hpp"
#include "lair/picture/scene.hpp"

namespace lair::picture {

/// Also rests the canvas's cursor on the look cursor, or else on the player.
void draw_map(Canvas& canvas, const Board& board, const Scene& scene);

struct LegendEntry {
    Span symbol;                    ///< as this board shows it, 6 columns at most
    std::string_view brief;         ///< 10 columns at most, for a narrow panel
    std::string meaning;            ///< a phrase: in a panel, of 30 columns at most
    bool obvious = false;           ///< these come last, and go first when space is short
    std::optional<Sprite> sprite{}; ///< what the map draws for it, where there is space
};

/// The symbols on this map, and the warnings that may come, the most important first.
std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board, Look look = {});

/// Every symbol that a cave with these rules can show, for the help. Where a small room has
/// another sign, the meaning names it.
std::vector<LegendEntry> whole_legend(const Rules& rules);

/// A vein's name between its cues, on its tint.
Span vein_sign(Vein vein);

/// For a tally in whose rooms so many hazards are placed.
Pen tally_pen(int placed, int hazards);
/// For the number of a proof's group, on the map and in the sentence. They count from 0.
Pen group_pen(int index);

} // namespace lair::picture
