// Decides what each room shows: its signs, row by row, and the sprites that stand in it.
// places.hpp says where those rows are.
//
// A symbol is one thing that the map can say about a room, such as that it has a breeze. A sign is
// the text that says it, such as "breeze" or "~".
#pragma once

#include "picture/motion.hpp"
#include "picture/places.hpp"
#include "picture/signs.hpp"
#include "picture/symbols.hpp"

#include <array>

namespace lair::picture {

/// A sprite on the map.
struct Figure {
    Sprite sprite;
    std::optional<Ink> ink{}; ///< With an ink, the sprite is drawn in shades of that one colour.
    int frame = 0;            ///< For Sprite::Digits, this is the digit to draw.
    Rect space{};             ///< where it is drawn, in pixels; layers_of() fills this in
};

/// All that one room shows.
struct Face {
    /// The rows of signs. The room's own sign is in the middle one.
    SignRow above{};
    SignRow middle{};
    SignRow below{};
    /// The sign for each shape of tag that the room wears in its row of tags.
    std::array<std::optional<Span>, tag_shapes> tags{};
    /// The sign of the room's vein, which stands beside its own sign or its sprite.
    std::optional<Span> vein{};
    /// The tick or the cross that says whether the room's mark was right.
    std::optional<Span> verdict{};

    /// A sprite that fills the room, such as a pit.
    std::optional<Figure> thing{};
    /// Smaller sprites, such as the explorer, which stand side by side.
    std::vector<Figure> figures{};
    Arrangement arrangement = Arrangement::SignsAlone;
};

Face face_of(const View& view, Room room);

} // namespace lair::picture
