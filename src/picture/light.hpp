// Turns a terrain into coloured pixels: the stone, its texture, and the lamp.
#pragma once

#include "picture/pixels.hpp"

namespace lair::picture {

/// How bright the floor is at each pixel, up to 1, or `solid`.
using Terrain = Grid<double>;
inline constexpr double solid = 0;

/// From 0 to 1. It looks random, and is always the same for the same point.
double noise(Point point);
/// Noise that changes gradually, over about `wavelength` pixels.
double smooth_noise(Point point, double wavelength);

/// What the brightness of each is multiplied by. A boulder is about `size` pixels across.
double flagstones(Point pixel);
double boulders(Point pixel, int size);

/// Whether the pixel is inside a rounded shape with a rough edge that about fills `box`.
bool in_hollow(Rect box, Point pixel);

inline constexpr Rgb lamplight = rgb(0xffc070);
inline constexpr Rgb bloodlight = rgb(0xb81818);
inline constexpr Rgb goldlight = rgb(0xffdc60);

struct Lighting {
    Spot lamp;           ///< in pixels
    Size reach;          ///< of a room, in pixels: the light fades over three of them
    double strength = 1; ///< 0 for no lamp
    Rgb color = lamplight;
    int depth = 1; ///< chooses the stone
    int grain = 1; ///< the height of a wall in pixels, or 0 for none
};

/// The colour of the walls at a depth.
Rgb stone_at(int depth);

Pixels light_up(const Terrain& terrain, const Lighting& lighting);

/// Adds a light that is `color` at `centre`, and has faded at `radius`.
void glow(Pixels& pixels, Spot centre, double radius, Rgb color);

/// The light of a victory, with sparks that have flown `share` of their way out to `radius`.
void celebrate(Pixels& pixels, Spot centre, double radius, double share = 1);

} // namespace lair::picture
