// Pictures for the menus, the doors and the endings, in the style of the map.
#pragma once

#include "lair/picture/canvas.hpp"

namespace lair::picture {

/// A small picture. Each has a file in assets/art, with forms of several sizes.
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
    // The rest are scenery and lettering.
    Breeze,
    Stench,
    Howl,
    Mushrooms,
    Eyes,
    Title,
    Digits,
};

/// Draws the largest form of the sprite that fits, in the middle of `space` and over what is there.
/// If none fits, it draws nothing. The forms run from about 5x2 cells to 20x9, and the plain look
/// has a single form of 7x3.
void draw_sprite(Canvas& canvas, Rect space, Sprite sprite);

/// Draws the name of the game in a lamplit cavern that fills `space`. The space must be at least
/// 40x5, and the picture is best at about five columns to a row.
void draw_title(Canvas& canvas, Rect space);

/// Draws an arch in the stone of `depth` (each depth has its own colour of stone), with the sprite
/// `within` standing in its opening. Lamplight falls on the arch if it is `chosen`. It fills
/// `space`, which must be at least 12x5, and is best at about two columns to a row.
void draw_doorway(Canvas& canvas, Rect space, int depth, bool chosen, Sprite within);

/// Draws the picture for an ending: the sprite in a lamplit chamber. It fills `space`, which must
/// be at least 12x4.
void draw_vignette(Canvas& canvas, Rect space, int depth, Sprite sprite);

/// Draws the picture for a run that is won: the explorer, the prize (the gold or the slain Wumpus)
/// and the gems in a golden hall. It is best from 56x7 up, at about eight columns to a row. Where
/// the hall does not fit, and in the plain look, it calls draw_vignette() with the prize.
void draw_triumph(Canvas& canvas, Rect space, int depth, Sprite prize, int gems);

} // namespace lair::picture
