// What each room shows, whatever the look: its signs, what stands in it, and how it is tinted.
#pragma once

#include "picture/motion.hpp"
#include "picture/symbols.hpp"

namespace lair::picture {

struct Figure {
    Sprite sprite;
    std::optional<Ink> ink{}; ///< if it is drawn in one colour
    int frame = 0;            ///< which of the digits
    Rect space{};             ///< in pixels, once it is placed
    bool outlined = false;    ///< to stand out against a bright light
};

struct Face {
    Line signs{};                     ///< the most important first
    std::optional<Figure> thing{};    ///< fills the room, with any signs at its feet
    std::vector<Figure> figures{};    ///< stand side by side, under the signs
    std::vector<Ink> tints{};         ///< of a remark or the cursor
    std::vector<Symbol> symbols{};    ///< of the signs, for the legend
    std::optional<Symbol> pictured{}; ///< of the thing
};

Face face_of(const View& view, Room room);

} // namespace lair::picture
