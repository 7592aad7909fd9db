// Draws the map.
//
// A frame of the map is made in four steps, each with a file of its own in src/picture:
// 1. motion.cpp works out how far the scene's motion has got: a Moment.
// 2. faces.cpp decides what each room shows at that moment: a Face.
// 3. layers.cpp puts all of that in the fixed places of each room (see places.hpp): the Layers.
// 4. full_look.cpp or plain_look.cpp draws the layers, and map.cpp writes the text over them.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"
#include "lair/picture/canvas.hpp"
#include "lair/picture/scene.hpp"

namespace lair::picture {

/// Draws the scene where the board says. It also rests the terminal's cursor on the room that the
/// player is looking at, or else on the player.
void draw_map(Canvas& canvas, const Board& board, const Scene& scene);

/// The name of a vein (a group of rooms with a floor of their own), styled like its rooms on the
/// map. It has the vein's colour behind it and the vein's character at each side, as in /ice/.
Span vein_sign(Vein vein);

/// The pen for a tally, which tells that a column or a vein holds `hazards` monsters or pits. The
/// pen shows whether the number that the player has `found_or_marked` there is too few, just
/// enough, or too many.
Pen tally_pen(int found_or_marked, int hazards);

/// A proof by counting numbers the clues that it adds up, and calls each a group. This is the pen
/// for a group's number, on the map and in the proof's sentence. The first group has index 0.
Pen group_pen(int index);

} // namespace lair::picture
