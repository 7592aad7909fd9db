// Decides what each room shows: its signs, the sprites that stand in it, and how it is tinted.
// Where in the room they go is left to layers.hpp.
//
// A symbol is one thing that the map can say about a room, such as that it has a breeze. A sign is
// the text that says it, such as "breeze" or "~".
#pragma once

#include "picture/motion.hpp"
#include "picture/symbols.hpp"

namespace lair::picture {

/// A sprite on the map.
struct Figure {
    Sprite sprite;
    std::optional<Ink> ink{}; ///< With an ink, the sprite is drawn in shades of that one colour.
    int frame = 0;            ///< For Sprite::Digits, this is the digit to draw.
    Rect space{};             ///< where it is drawn, in pixels; layers_of() fills this in
    bool outlined = false;    ///< A dark edge makes the sprite stand out against a bright light.
};

/// All that one room shows.
struct Face {
    /// The text in the room, with the most important sign first.
    Line signs{};
    /// A sprite that fills the room, such as a pit. Any signs go at its feet.
    std::optional<Figure> thing{};
    /// Smaller sprites, such as the explorer, which stand side by side under the signs.
    std::vector<Figure> figures{};
    /// The colours with which a remark (such as a hint) or the map's cursor picks the room out.
    std::vector<Ink> tints{};

    /// The symbols that the signs and any large digit stand for, which the legend must explain.
    std::vector<Symbol> symbols{};
    /// The symbol that `thing` stands for.
    std::optional<Symbol> pictured{};
};

Face face_of(const View& view, Room room);

} // namespace lair::picture
