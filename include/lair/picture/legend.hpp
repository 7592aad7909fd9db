// Says what the map's signs mean: briefly in the panel's legend, and at length in Help.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"
#include "lair/picture/canvas.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::picture {

/// Explains one sign, which is a text that the map writes in a room, such as "breeze" or "~".
struct SignEntry {
    Span sign;
    std::string meaning;
};

/// Names one sprite of the map.
struct SpriteEntry {
    Sprite sprite;
    std::string_view name;
};

/// The legend for the panel: the everyday signs of this cave that this board draws as text, with
/// the most important first. It reads only what the player is told on entering, so it is the same
/// for the whole of a cave.
std::vector<SignEntry> short_legend(const Knowledge& known, const Board& board, Look look);

/// Every sign that this cave can show. Where a small room has another sign for the
/// same thing, the meaning names that sign.
std::vector<SignEntry> all_signs(const Knowledge& known);

/// Every sprite that stands for something in a cave with these rules.
std::vector<SpriteEntry> all_sprites(const Rules& rules);

} // namespace lair::picture
