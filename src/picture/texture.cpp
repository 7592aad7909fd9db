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
    constexpr double core = 0.8;
    constexpr double widest_fringe = 0.4;
    constexpr double bumps_down_a_side = 5;
    constexpr double shortest_bump = 1.5;

    // These two are 0 in the middle of the box, and 1 at its sides.
    const Spot middle = middle_of(box);
    const double across = std::abs(middle_of(pixel).x - middle.x) / (box.width / 2.0);
    const double down = std::abs(middle_of(pixel).y - middle.y) / (box.height / 2.0);
    // Squares would give an ellipse. Cubes give a fuller shape, nearer to the box.
    const double way_out = cubed(across) + cubed(down);
    if (way_out < core) {
        return true;
    }
    // Noise decides how far past the core the rough edge reaches.
    const double bump = std::max(shortest_bump, box.height / bumps_down_a_side);
    return way_out < core + widest_fringe * smooth_noise(pixel, bump);
}

double flagstones(Point pixel) {
    constexpr int stone_size = 7;
    constexpr double in_a_crack = 0.93; // It is slight, so that black text can be read on it.
    constexpr double darkest_stone = 0.98;
    constexpr double lightest_stone = 1.05;
    const Cobble cobble = cobble_at(pixel, stone_size);
    return cobble.crack ? in_a_crack : std::lerp(darkest_stone, lightest_stone, cobble.tone);
}

double boulders(Point pixel, int size) {
    constexpr double in_a_crack = 0.3;
    constexpr double roundness = 0.55;
    constexpr double variety = 0.2;
    const Cobble cobble = cobble_at(pixel, size);
    return cobble.crack ? in_a_crack : 1 + roundness * cobble.slope + variety * cobble.tone;
}

} // namespace lair::picture
