// Square pixels, two to a cell. Pixel (x, y) is half of the cell in column x and row y / 2.
#pragma once

#include "lair/picture/art.hpp"

#include <cmath>

namespace lair::picture {

/// A pixel with no colour lets what is behind it show.
using Pixels = Grid<Color>;

constexpr Rect pixels_in(Rect cells) {
    return {cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

constexpr Point cell_of(Point pixel) {
    return {pixel.x, pixel.y / 2};
}

/// Lays the pixels over the canvas, as half blocks.
void paint(Canvas& canvas, const Pixels& pixels);

/// Draws the largest form that fits, in the middle of `space`. With a `dye`, it is in shades of
/// that one colour. `frame` chooses among the digits.
void stamp(Pixels& pixels, Rect space, Sprite sprite, Color dye = {}, int frame = 0);

/// With a dark edge, to stand out against a bright light.
void stamp_outlined(Pixels& pixels, Rect space, Sprite sprite);

/// A place that may lie between pixels, or between rooms.
struct Spot {
    double x = 0;
    double y = 0;
};

inline double distance(Spot a, Spot b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/// `share` of the way from one to the other.
constexpr Spot between(Spot from, Spot to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

constexpr Spot middle_of(Rect area) {
    return {area.x + area.width / 2.0, area.y + area.height / 2.0};
}

constexpr Spot middle_of(Point pixel) {
    return {pixel.x + 0.5, pixel.y + 0.5};
}

} // namespace lair::picture
