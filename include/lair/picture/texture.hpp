// Roughness and patterns. They depend on position alone, so they tell nothing about a cave.
#pragma once

#include "lair/picture/pixels.hpp"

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

} // namespace lair::picture
