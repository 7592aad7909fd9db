// Turns a terrain into coloured pixels: the stone, its texture, and the lamp.
#pragma once

#include "picture/materials.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

/// The shape of a cave. Each pixel is either `solid` rock, or floor with a brightness up to 1.
using Terrain = Grid<double>;
inline constexpr double solid = 0;
inline constexpr double bright_floor = 1;

// The next five functions are in texture.cpp.

/// A number from 0 to 1 that looks random, but is always the same for the same point.
double noise(Point point);
/// Noise that changes gradually, over about `wavelength` pixels.
double smooth_noise(Point point, double wavelength);

/// The factor by which a pixel of floor is made lighter or darker, to look like paving.
double flagstones(Point pixel);
/// The same for a pixel of rock, to look like boulders that are about `size` pixels across.
double boulders(Point pixel, int size);

/// Whether the pixel is inside a rounded shape with a rough edge that about fills `box`.
bool in_hollow(Rect box, Point pixel);

/// The lamp in a picture, and the stone that it shines on.
struct Lighting {
    Spot lamp;           ///< where the lamp is, in pixels
    Size room_size;      ///< the size of a room in pixels; the light fades over about three rooms
    double strength = 1; ///< how brightly the lamp burns, from 0 to 1
    Rgb color = lamplight;
    Rgb flat_floor =
        flat::floor; ///< In 256 colours there is no lamp, and the floor has this colour.
    Stone stone = stone_at(1);
    int wall_height = 1; ///< in pixels; it also sets the size of the boulders
};

/// Colours the floor and the rock around it. Rock that is far from any floor is left clear.
Pixels light_up(const Terrain& terrain, const Lighting& lighting);

/// The same for 256 colours: a flat floor and a flat wall, with a line of shadow between them.
Pixels color_flat(const Terrain& terrain, const Lighting& lighting);

/// Adds the golden light of a victory. It starts as a small white flash, and has grown `share` of
/// the way to its full size.
void add_glory(Pixels& pixels, Spot centre, double radius, double share = 1);

/// Adds golden sparks all around the centre, which are dimmer the further out they are.
void add_sparks(Pixels& pixels, Spot centre, double radius);

} // namespace lair::picture
