// A framed picture of a doorway, with text under it. It stands for a cave, or for a rank (a level
// of difficulty) of the Expedition.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/ui/placing.hpp"

namespace lair::ui {

struct DoorCard {
    /// The columns that the frame and its margins take from the text.
    static constexpr int side_columns = 4;

    std::string title;
    bool selected;
    int depth;              ///< the arch looks like the walls at this depth
    picture::Sprite within; ///< what stands in the doorway

    /// Draws the card, keeping `text_rows` rows free under the arch, and returns the space for the
    /// text. If too few rows remain for the arch, it is left out.
    Rect draw(Canvas& canvas, Rect outer, int text_rows) const;
};

} // namespace lair::ui
