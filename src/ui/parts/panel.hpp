// The panel beside the map: the cave's rule, the figures of the game so far, and the legend.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/map.hpp"
#include "lair/play/run.hpp"
#include "lair/ui/placing.hpp"

namespace lair::ui {

/// A line of the panel that has a label and its value, such as "Steps    12".
Line fact(std::string_view label, std::string value, Ink ink = Ink::Plain);

struct Panel {
    /// A few words on a coloured band, such as "You win!".
    std::optional<Span> banner{};
    /// After a win, what was won. It is pictured at the top.
    std::optional<picture::Sprite> trophy{};
    /// Groups of facts, with a blank row between them where there is space.
    std::vector<Lines> facts{};
    /// A line for each tagged clue, which says what it still needs.
    Lines tag_lines{};

    /// The panel of the run's latest cave.
    static Panel of(const Run& run);

    void draw(Canvas& canvas, Rect area, const picture::Scene& scene,
              const picture::Board& board) const;
};

/// The sprite that stands for an ending.
picture::Sprite sprite_for(Fate fate);

/// A row with "◆" for each gem taken and "◇" for each gem left. If there are too many to draw, it
/// gives numbers instead, such as "3 of 9".
std::string gem_row(int taken, int left);

} // namespace lair::ui
