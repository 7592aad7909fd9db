#include "picture/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lair::picture {
namespace {

/// Brightness is a place in a ramp. The palette has no dark browns, so all ramps start in grey.
using Ramp = std::array<Shade, 13>;

constexpr double explored_brightness = 4.85;
constexpr double lamp_brightness = 7.5; ///< is added to that

/// What is no brighter than this lights no rock.
constexpr double dark_brightness = explored_brightness * clarity::frontier;

constexpr Ramp lamplit_floor{232, 233, 234, 235, 236, 237, 238, 239, 95, 137, 179, 222, 222};
constexpr Ramp bloodlit{232, 233, 234, 235, 236, 237, 238, 52, 52, 52, 88, 124, 124};

constexpr Ramp bedrock{232, 233, 234, 235, 236, 237, 238, 239, 95, 95, 137, 137, 137};

/// The walls at each depth. Each runs from its own colour in the gloom to the lamp's at the top.
constexpr std::array<Ramp, 7> stones{{
    {232, 234, 237, 239, 95, 94, 130, 136, 172, 172, 214, 214, 221}, // sandstone
    {232, 234, 237, 239, 60, 60, 103, 103, 138, 173, 173, 215, 222}, // slate
    {232, 234, 237, 239, 58, 58, 64, 100, 100, 136, 178, 178, 221},  // moss
    {232, 234, 237, 239, 23, 23, 30, 65, 101, 137, 179, 179, 222},   // verdigris
    {232, 234, 237, 239, 53, 53, 96, 96, 132, 131, 173, 209, 216},   // amethyst
    {232, 234, 237, 239, 24, 24, 67, 67, 103, 146, 181, 223, 230},   // ice
    {232, 234, 237, 239, 52, 52, 88, 124, 130, 166, 166, 208, 220},  // embers
}};

const Ramp& stone_at(int depth) {
    return stones.at(static_cast<std::size_t>(depth - 1) % stones.size());
}

Shade shade_at(const Ramp& ramp, double brightness) {
    return ramp.at(std::min(static_cast<std::size_t>(std::max(brightness, 0.0)), ramp.size() - 1));
}

/// The share of the lamp's light that gets past the rock on its way to `target`.
double share_reaching(const Terrain& terrain, Spot lamp, Spot target) {
    constexpr double in_shadow = 0.4;
    const int steps = static_cast<int>(distance(lamp, target));
    const Spot stride{(target.x - lamp.x) / std::max(steps, 1),
                      (target.y - lamp.y) / std::max(steps, 1)};
    for (int step = 1; step < steps; ++step) {
        const Point pixel{static_cast<int>(lamp.x + step * stride.x),
                          static_cast<int>(lamp.y + step * stride.y)};
        if (terrain.get(pixel) == solid) {
            return in_shadow;
        }
    }
    return 1;
}

double floor_brightness(const Terrain& terrain, const Lighting& lighting, Point pixel) {
    const double clarity = terrain[pixel];
    const Spot spot = middle_of(pixel);
    const double rooms_away = distance({}, {(spot.x - lighting.lamp.x) / lighting.reach.width,
                                            (spot.y - lighting.lamp.y) / lighting.reach.height});
    double brightness = explored_brightness * clarity;
    if (rooms_away < lighting.range && clarity > clarity::frontier) {
        constexpr double half_lit =
            0.4; // the square of the distance in rooms that halves the light
        const auto falloff = [](double rooms) { return 1 / (1 + rooms * rooms / half_lit); };
        const double pool =
            (falloff(rooms_away) - falloff(lighting.range)) / (1 - falloff(lighting.range));
        // The lamp hardly lights what is not known.
        brightness += lamp_brightness * lighting.strength * pool * clarity * clarity * clarity *
                      share_reaching(terrain, lighting.lamp, spot);
    }
    return brightness;
}

/// Rock takes the light of the floor beside it, and keeps `kept` of it for each pixel further in.
/// One sweep hands the light down and right, and another up and left.
void light_rock(Grid<double>& brightness, const Terrain& terrain, double kept) {
    const auto hand_on = [&](Point pixel, int way) {
        if (brightness[pixel] <= dark_brightness) {
            return;
        }
        const double light = brightness[pixel] * (terrain[pixel] == solid ? kept : 1);
        for (const Point step : {Point{way, 0}, {0, way}, {way, way}, {-way, way}}) {
            if (const Point next = pixel + step;
                terrain.area().contains(next) && terrain[next] == solid) {
                constexpr double kept_on_a_diagonal = 0.8;
                const double slant = step.x != 0 && step.y != 0 ? kept_on_a_diagonal : 1;
                brightness[next] = std::max(brightness[next], light * slant);
            }
        }
    };
    std::vector<Point> pixels = points_of(terrain.area());
    for (const int way : {1, -1}) {
        for (const Point pixel : pixels) {
            hand_on(pixel, way);
        }
        std::ranges::reverse(pixels);
    }
}

/// The brightness of the wall at this pixel, or 0 if it lies deeper in the rock. The cave is seen
/// a little from the south, so a wall with floor below it shows its face, `height` pixels tall.
double wall_brightness(const Terrain& terrain, const Grid<double>& brightness, Point pixel,
                       int height) {
    constexpr double furrows_at_foot = 0.5; // the share of the face that they take
    constexpr double furrows_lost_a_pixel = 0.13;
    constexpr double light_in_furrow = 0.55;
    constexpr double light_on_top_edge = 1.4;
    const auto lit_by = [&](Point step) {
        return terrain.get(pixel + step) > clarity::dim ? brightness[pixel + step] : 0;
    };
    for (int down = 1; down <= height; ++down) {
        if (const double light = lit_by({0, down}); light > 0 && height > 1) {
            const double furrowed = furrows_at_foot - furrows_lost_a_pixel * down;
            const bool furrow = height > 2 && noise({pixel.x - terrain.area().x, 0}) < furrowed;
            const double relief = furrow ? light_in_furrow : 1;
            return light * (down == height ? light_on_top_edge : relief);
        }
        if (terrain.get(pixel + Point{0, down}) != solid) {
            break;
        }
    }
    return std::max({lit_by({-1, -1}), lit_by({0, -1}), lit_by({1, -1}), lit_by({-1, 0}),
                     lit_by({1, 0}), lit_by({-1, 1}), lit_by({0, 1}), lit_by({1, 1})});
}

/// Rooms that are too small for stones and mist are left smooth.
bool is_textured(const Lighting& lighting) {
    return lighting.grain >= 3;
}

Shade floor_shade(const Terrain& terrain, const Lighting& lighting, Point pixel,
                  double brightness) {
    constexpr double wall_shadow = 1.2;
    const Ramp& ramp = lighting.deadly ? bloodlit : lamplit_floor;
    const Point place = pixel - terrain.area().corner();
    if (!is_textured(lighting)) {
        // With no flagstones to show it, the known floor needs more light to stand out.
        constexpr double brightest_grey = 7;
        const double lift = 2 * (terrain[pixel] - clarity::dim) / (1 - clarity::dim);
        return shade_at(ramp, std::max(brightness, std::min(brightness + lift, brightest_grey)));
    }
    if (terrain[pixel] < clarity::shown) {
        return shade_at(ramp, brightness + mist(place));
    }
    const bool under_wall = terrain.get(pixel - Point{0, 1}) == solid;
    return shade_at(ramp, brightness + (under_wall ? -wall_shadow : flagstones(place)));
}

Shade rock_shade(const Terrain& terrain, const Lighting& lighting, Point pixel,
                 const Grid<double>& brightness) {
    const Point place = pixel - terrain.area().corner();
    const double light = brightness[pixel];
    const double wall =
        wall_brightness(terrain, brightness, pixel, std::max(1, lighting.grain - 1));
    // Around small rooms, walls would be a tangle, so there only the lamp shows them.
    constexpr double barely_lamplit = explored_brightness + 0.3;
    const bool in_gloom = !is_textured(lighting) && wall < barely_lamplit;
    if (wall == 0 || in_gloom) {
        return shade_at(bedrock, is_textured(lighting) ? light * boulders(place, lighting.grain + 1)
                                                       : std::min(light, 1.0));
    }
    const bool red = lighting.deadly && light > explored_brightness + 1;
    const Ramp& ramp = red ? stones.back() : stone_at(lighting.depth);
    constexpr double darkest_fleck = 0.94;
    constexpr double fleck_range = 0.12;
    return shade_at(
        ramp, is_textured(lighting) ? wall * (darkest_fleck + fleck_range * noise(place)) : wall);
}

} // namespace

Shade stone_color(int depth) {
    return shade_at(stone_at(depth), explored_brightness);
}

Pixels light_up(const Terrain& terrain, const Lighting& lighting) {
    const std::vector<Point> everywhere = points_of(terrain.area());
    Grid<double> brightness(terrain.area());
    for (const Point pixel : everywhere) {
        if (terrain[pixel] != solid) {
            brightness[pixel] = floor_brightness(terrain, lighting, pixel);
        }
    }
    if (lighting.grain > 0) {
        constexpr double lost_in_a_grain = 0.65;
        light_rock(brightness, terrain, 1 - lost_in_a_grain / lighting.grain);
    }

    Pixels pixels(terrain.area());
    for (const Point pixel : everywhere) {
        if (terrain[pixel] != solid) {
            pixels[pixel] = floor_shade(terrain, lighting, pixel, brightness[pixel]);
        } else if (brightness[pixel] > 1) {
            pixels[pixel] = rock_shade(terrain, lighting, pixel, brightness);
        }
    }
    return pixels;
}

} // namespace lair::picture
