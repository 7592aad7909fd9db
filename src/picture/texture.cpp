// The patterns that make stone look like stone. They come from a pixel's position alone, so the
// same cave looks the same in every frame.
#include "picture/light.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace lair::picture {
namespace {

/// Where a pixel lies in a pavement of irregular stones.
struct Cobble {
    bool crack;   ///< The pixel lies between two stones.
    double slope; ///< It runs from about -1 at a stone's lower right to 1 at its upper left.
    double tone;  ///< It is from 0 to 1, and the same all over a stone.
};

/// Finds the pixel's place in a pavement whose stones are about `size` pixels across. Each square
/// of that size has a centre at a random place in it, and a stone is all the pixels that are
/// nearest to one centre. A pixel that is almost as near to a second centre lies in a crack.
Cobble cobble_at(Point pixel, int size) {
    const Spot spot = middle_of(pixel);
    // These are the distances to the two nearest centres so far. They start beyond any centre.
    double nearest = 3.0 * size;
    double second = nearest;
    Cobble cobble{};
    for (int row = pixel.y / size - 1; row <= pixel.y / size + 1; ++row) {
        for (int column = pixel.x / size - 1; column <= pixel.x / size + 1; ++column) {
            // Swapping and inverting the coordinates gives one square several unrelated numbers.
            const Spot centre{(column + noise({column, row})) * size,
                              (row + noise({row, ~column})) * size};
            const double away = distance(spot, centre);
            second = std::min(second, std::max(nearest, away));
            if (away < nearest) {
                nearest = away;
                cobble.slope = (centre.x - spot.x + centre.y - spot.y) / size;
                cobble.tone = noise({~row, column});
            }
        }
    }
    constexpr double crack_width = 0.7;
    cobble.crack = second - nearest < crack_width;
    return cobble;
}

} // namespace

double noise(Point point) {
    // Large odd multipliers and shifts mix every bit of the position into every other.
    std::uint32_t bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(point.y) * 0x85EBCA77U + 1;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return (bits >> 16U) / 65536.0;
}

double smooth_noise(Point point, double wavelength) {
    // The noise at the four corners of the square around the point is blended, across and then
    // down.
    const Spot spot{point.x / wavelength, point.y / wavelength};
    const Point corner{static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
    const auto along = [&](int y) {
        return std::lerp(noise({corner.x, y}), noise({corner.x + 1, y}), spot.x - corner.x);
    };
    return std::lerp(along(corner.y), along(corner.y + 1), spot.y - corner.y);
}

bool in_hollow(Rect box, Point pixel) {
    const Spot middle = middle_of(box);
    const double across = std::abs(middle_of(pixel).x - middle.x) / (box.width / 2.0);
    const double down = std::abs(middle_of(pixel).y - middle.y) / (box.height / 2.0);
    // Squares would give an ellipse. Cubes give a fuller shape, nearer to the box.
    const double past_core = across * across * across + down * down * down - 0.8;
    // The core is always inside. Noise decides how far past it the rough edge reaches.
    return past_core < 0 || past_core < 0.4 * smooth_noise(pixel, std::max(1.5, box.height / 5.0));
}

double flagstones(Point pixel) {
    const Cobble cobble = cobble_at(pixel, 7);
    return cobble.crack ? 0.88 : 0.97 + 0.08 * cobble.tone;
}

double boulders(Point pixel, int size) {
    const Cobble cobble = cobble_at(pixel, size);
    return cobble.crack ? 0.3 : 1 + 0.55 * cobble.slope + 0.2 * cobble.tone;
}

} // namespace lair::picture
