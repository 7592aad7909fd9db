// Divides a room into fixed places, so that nothing in it can cover anything else:
//
//        ✓●■▲♣       the corner, and the row above, which holds the tags of an open room
//       [ "?" ]      the middle row, with the cursor in the walls at its sides
//         25%        the row below
//
// A small room has fewer rows. In a large one the signs make way for pictures.
#pragma once

#include "lair/picture/board.hpp"

namespace lair::picture {

/// What shares a room with its signs.
enum class Arrangement {
    SignsAlone,
    BesideFigure,       ///< The signs are on the left, and the explorer is on the right.
    OneRowOverFigures,  ///< The middle row stands over the figures.
    TwoRowsOverFigures, ///< The row above and the middle row stand over the figures.
    AtFootOfThing,      ///< A sprite fills the room, and the middle row is at its foot.
};

/// The places of one room. They are in cells, apart from `picture`.
struct Places {
    /// The rows of signs. Each is as wide as the floor that its signs are centred on.
    Rect above;
    Rect middle;
    Rect below;
    /// The top row of the floor. Its first cell is beside a sprite's head, and so is its last.
    Rect top;
    /// Where the tick or the cross of a mark goes.
    Point corner;
    /// Where the first shape of tag goes. The others follow on its right.
    Point first_tag;
    /// The pixels for the sprites.
    Rect picture;
};

Places places_in(const Board& board, Room room, Arrangement arrangement);

/// Whether the explorer can stand whole in the `picture` of these places.
bool holds_explorer(const Places& places);

} // namespace lair::picture
