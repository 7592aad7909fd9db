#include "lair/picture/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lair::picture {
namespace {

/// Brightness is a place in a ramp. The palette has no dark browns, so all ramps start in grey.
using Ramp = std::array<Shade, 13>;

constexpr double explored_brightness = 4.5;

constexpr Ramp lamplit_floor{232, 233, 234, 235, 236, 237, 238, 239, 95, 137, 179, 222, 223};
constexpr Ramp bloodlit{232, 233, 234, 235, 236, 237, 52, 52, 52, 88, 88, 124, 160};

/// One for each depth. Each runs from its own colour in the gloom to the lamp's at the top.
constexpr std::array<Ramp, 7> stones{{
    {232, 232, 233, 235, 237, 95, 95, 94, 130, 130, 172, 214, 221}, // sandstone
    {232, 232, 233, 235, 237, 58, 58, 64, 100, 100, 142, 178, 221}, // moss
    {232, 232, 233, 235, 237, 60, 60, 60, 103, 138, 174, 216, 223}, // slate
    {232, 232, 233, 235, 237, 23, 23, 30, 66, 72, 108, 150, 222},   // verdigris
    {232, 232, 233, 235, 237, 53, 53, 96, 132, 132, 168, 210, 223}, // amethyst
    {232, 232, 233, 235, 237, 24, 24, 67, 67, 110, 146, 188, 230},  // ice
    {232, 232, 233, 235, 52, 52, 88, 124, 124, 166, 202, 208, 220}, // embers
}};

Shade shade_at(const Ramp& ramp, double brightness) {
    const double last = static_cast<double>(ramp.size()) - 1;
    return ramp.at(static_cast<std::size_t>(std::clamp(brightness, 0.0, last)));
}

/// The share of the lamp's light that gets past the rock on its way to `target`.
double share_reaching(const Terrain& terrain, Spot lamp, Spot target) {
    constexpr double in_shadow = 0.4;
    const int steps = static_cast<int>(distance(lamp, target));
    for (int step = 1; step < steps; ++step) {
        if (terrain.get(pixel_at(between(lamp, target, 1.0 * step / steps))) == solid) {
            return in_shadow;
        }
    }
    return 1;
}

double floor_brightness(const Terrain& terrain, const Lighting& lighting, Point pixel) {
    constexpr double range = 1.9; // in rooms
    const double clarity = terrain[pixel];
    const Spot spot = middle_of(pixel);
    const double rooms_away = distance({}, {(spot.x - lighting.lamp.x) / lighting.reach.width,
                                            (spot.y - lighting.lamp.y) / lighting.reach.height});
    double brightness = explored_brightness * clarity;
    if (rooms_away < range) {
        const auto falloff = [](double rooms) { return 8.4 / (1 + rooms * rooms / 0.4); };
        // The lamp hardly lights what is not known.
        brightness += lighting.strength * (falloff(rooms_away) - falloff(range)) * clarity *
                      clarity * clarity * share_reaching(terrain, lighting.lamp, spot);
    }
    return brightness;
}

/// Rock takes the light of the floor beside it, and keeps `kept` of it for each pixel further in.
void light_rock(Grid<double>& brightness, const Terrain& terrain, double kept) {
    const auto sweep = [&](const std::vector<Point>& pixels, int back) {
        for (const Point pixel : pixels) {
            if (terrain[pixel] != solid) {
                continue;
            }
            for (const Point step : {Point{back, 0}, {0, back}, {back, back}, {-back, back}}) {
                const double corner = step.x != 0 && step.y != 0 ? 0.88 : 1;
                const double depth = terrain.get(pixel + step) == solid ? kept : 1;
                brightness[pixel] =
                    std::max(brightness[pixel], brightness.get(pixel + step) * depth * corner);
            }
        }
    };
    std::vector<Point> pixels = points_of(terrain.area());
    sweep(pixels, -1);
    std::ranges::reverse(pixels);
    sweep(pixels, 1);
}

/// A pavement of stones, each the pixels nearest to one scattered point.
struct Cobble {
    bool crack;   ///< between two stones
    double slope; ///< from about -1 at a stone's lower right to 1 at its upper left
    double tone;  ///< from 0 to 1, the same all over a stone
};

Cobble cobble_at(Point pixel, int size) {
    const Spot spot = middle_of(pixel);
    double nearest = 3.0 * size;
    double second = nearest;
    Cobble cobble{};
    for (int row = pixel.y / size - 1; row <= pixel.y / size + 1; ++row) {
        for (int column = pixel.x / size - 1; column <= pixel.x / size + 1; ++column) {
            const Spot seed{(column + noise({column, row})) * size,
                            (row + noise({row, ~column})) * size};
            const double away = distance(spot, seed);
            second = std::min(second, std::max(nearest, away));
            if (away < nearest) {
                nearest = away;
                cobble.slope = (seed.x - spot.x + seed.y - spot.y) / size;
                cobble.tone = noise({~row, column});
            }
        }
    }
    cobble.crack = second - nearest < 0.7;
    return cobble;
}

constexpr int least_cobble = 3;

double textured_rock(double brightness, Point pixel, int grain) {
    if (grain < least_cobble) {
        return brightness * (0.85 + 0.4 * noise(pixel));
    }
    const Cobble cobble = cobble_at(pixel, grain);
    return brightness * (cobble.crack ? 0.75 : 1.1 + 0.3 * cobble.slope + 0.1 * cobble.tone);
}

double textured_floor(double brightness, Point pixel, int grain, bool under_wall) {
    if (grain < least_cobble || brightness < explored_brightness * clarity::shown) {
        return brightness;
    }
    const Cobble flagstone = cobble_at(pixel, grain + 2);
    const double relief = flagstone.crack ? -0.6 : 0.6 * flagstone.tone - 0.2;
    return brightness + (under_wall ? -1.2 : relief);
}

} // namespace

Pixels light_up(const Terrain& terrain, const Lighting& lighting) {
    const std::vector<Point> everywhere = points_of(terrain.area());
    Grid<double> brightness(terrain.area());
    for (const Point pixel : everywhere) {
        if (terrain[pixel] != solid) {
            brightness[pixel] = floor_brightness(terrain, lighting, pixel);
        }
    }
    if (lighting.grain > 0) {
        light_rock(brightness, terrain, 1 - 0.8 / (lighting.grain + 0.6));
    }

    const Ramp& stone = stones.at(static_cast<std::size_t>(lighting.depth - 1) % stones.size());
    Pixels pixels(terrain.area());
    for (const Point pixel : everywhere) {
        const Point place = pixel - terrain.area().corner();
        if (terrain[pixel] != solid) {
            const bool under_wall = terrain.get(pixel - Point{0, 1}) == solid;
            pixels[pixel] =
                shade_at(lighting.deadly ? bloodlit : lamplit_floor,
                         textured_floor(brightness[pixel], place, lighting.grain, under_wall));
        } else if (brightness[pixel] > 1.5) {
            const bool red = lighting.deadly && brightness[pixel] > 6;
            pixels[pixel] = shade_at(red ? stones.back() : stone,
                                     textured_rock(brightness[pixel], place, lighting.grain));
        }
    }
    return pixels;
}

} // namespace lair::picture
