// Turns a terrain into coloured pixels: the stone, its texture, and the lamp.
#pragma once

#include "picture/pixels.hpp"
#include "picture/shapes.hpp"

namespace lair::picture {

/// From 0 to 1. It looks random, and is always the same for the same point.
double noise(Point point);
/// Noise that changes gradually, over about `wavelength` pixels.
double smooth_noise(Point point, double wavelength);

/// What each adds to the brightness of a floor: between -1 and about 1.
double mist(Point pixel);
double flagstones(Point pixel);

/// What the brightness of rock is multiplied by, for boulders about `size` pixels across.
double boulders(Point pixel, int size);

struct Lighting {
    Spot lamp;           ///< in pixels
    Size reach;          ///< the size of a room, in pixels: the bright pool is about as large
    double range = 2.6;  ///< how far any of its light gets, in rooms
    double strength = 1; ///< 0 for no lamp
    bool deadly = false; ///< the light is red
    int depth = 1;       ///< chooses the stone
    int grain = 1;       ///< the size of a boulder in pixels, or 0 to leave the rock unlit
};

/// The darkest shade in which the stone of a depth shows its own colour.
Shade stone_color(int depth);

Pixels light_up(const Terrain& terrain, const Lighting& lighting);

} // namespace lair::picture
