// Square pixels, two to a cell, one above the other. Pixel (x, y) is half of the cell in column x
// and row y / 2. So an x is the same in pixels and in cells, and only a y needs converting.
#pragma once

#include "lair/picture/art.hpp"

#include <cmath>

namespace lair::picture {

/// A pixel with no colour lets what is behind it show.
using Pixels = Grid<Color>;

/// The pixels that these cells show.
constexpr Rect pixels_in(Rect cells) {
    return {cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

/// The cells that show these pixels.
constexpr Rect cells_of(Rect pixels) {
    return {pixels.x, pixels.y / 2, pixels.width, pixels.height / 2};
}

/// The cell that shows this pixel.
constexpr Point cell_of(Point pixel) {
    return {pixel.x, pixel.y / 2};
}

/// Lays the pixels over the canvas, as half blocks.
void paint(Canvas& canvas, const Pixels& pixels);

/// Draws the largest form of the sprite that fits, in the middle of `space`. With a `dye`, it is
/// drawn in shades of that one colour. For Sprite::Digits, `frame` is the digit to draw.
void stamp(Pixels& pixels, Rect space, Sprite sprite, Color dye = {}, int frame = 0);

/// Draws the sprite with a dark edge, so that it stands out against a bright light.
void stamp_outlined(Pixels& pixels, Rect space, Sprite sprite);

/// A place that may lie between pixels, or between rooms.
struct Spot {
    double x = 0;
    double y = 0;
};

constexpr double squared(double number) {
    return number * number;
}

constexpr double cubed(double number) {
    return number * number * number;
}

inline double distance(Spot a, Spot b) {
    return std::sqrt(squared(a.x - b.x) + squared(a.y - b.y));
}

/// The place that lies `share` of the way from one place to another.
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
