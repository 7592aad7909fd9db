// Pictures for the menus, the doors and the endings, in the style of the map.
#pragma once

#include "lair/picture/canvas.hpp"

namespace lair::picture {

enum class Sprite {
    Wumpus,
    SlainWumpus,
    Monster,
    Pit,
    Gold,
    Rock,
    Water,
    Gem,
    Explorer,
    Stone,
    Charm,
    // Scenery
    Breeze,
    Stench,
    Howl,
    Stalagmites,
    Mushrooms,
    Eyes,
    Title,
    Digits,
};

/// The largest form that fits, in the middle of `space`, over what is there. Forms run from
/// about 5x2 cells to 20x9, and the plain look has one, of 7x3. If none fits it draws nothing.
void draw_sprite(Canvas& canvas, Rect space, Sprite sprite);

/// The name of the game in a lamplit cavern that fills `space`, from 40x5 up. It is best at
/// about five columns to a row.
void draw_title(Canvas& canvas, Rect space);

/// An arch in the stone of `depth` that fills `space`, from 12x5 up, and is best at about two
/// columns to a row. Lamplight falls on it if it is `chosen`. `within` stands in the opening.
void draw_doorway(Canvas& canvas, Rect space, int depth, bool chosen, Sprite within);

/// A lamplit chamber that fills `space`, from 12x4 up, with the sprite in it: for an ending.
void draw_vignette(Canvas& canvas, Rect space, int depth, Sprite sprite);

/// The end of a run that is won: the explorer, the prize and the gems in a golden hall. It is best
/// at about eight columns to a row, from 56x7 up.
void draw_triumph(Canvas& canvas, Rect space, int depth, Sprite prize, int gems);

} // namespace lair::picture
