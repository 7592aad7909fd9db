// The card that is shown while the caves of a new run are searched for.
#pragma once

#include "lair/ui/placing.hpp"

namespace lair::ui {

/// Draws the card over the middle of the canvas, and clears the key bar, whose keys do nothing
/// during the search.
void draw_digging_card(Canvas& canvas);

} // namespace lair::ui
