#include "picture/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

namespace lair::picture {
namespace {

/// How much of a pixel's colour comes from the lamp. The lamp throws a bright pool about a room
/// wide, so that the player is easy to find, and a gentle light over the rooms around.
double lamp_share(const Lighting& lighting, Point pixel) {
    constexpr double wide_reach = 3.2; // Both reaches are in rooms.
    constexpr double pool_reach = 1.05;
    constexpr double wide_strength = 0.42;
    constexpr double pool_strength = 0.36;

    const Spot spot = middle_of(pixel);
    const double rooms_across = (spot.x - lighting.lamp.x) / lighting.room_size.width;
    const double rooms_down = (spot.y - lighting.lamp.y) / lighting.room_size.height;
    const double rooms_away = distance({}, {rooms_across, rooms_down});

    // Each light is 1 at the lamp and 0 at its reach. The pool stays bright almost to its edge.
    const double wide = squared(std::max(0.0, 1 - rooms_away / wide_reach));
    const double pool = cubed(std::max(0.0, 1 - squared(rooms_away / pool_reach)));
    return lighting.strength * (wide_strength * wide + pool_strength * pool);
}

/// How much light reaches each pixel, so that the rock around the floor can be seen and fades into
/// the dark. Rock takes the light of the floor beside it, multiplied by `kept` for each pixel
/// further in. One pass hands the light down and right, and another up and left.
Grid<double> spread_into_rock(const Terrain& terrain, double kept) {
    Grid<double> light = terrain;
    std::vector<Point> pixels = points_of(terrain.area());
    // The first pass takes light from the left and from above, which is a step of -1.
    for (const int toward_source : {-1, 1}) {
        for (const Point pixel : pixels) {
            if (terrain[pixel] == solid) {
                const double before = std::max(light.get(pixel + Point{toward_source, 0}),
                                               light.get(pixel + Point{0, toward_source}));
                light[pixel] = std::max(light[pixel], kept * before);
            }
        }
        std::ranges::reverse(pixels);
    }
    return light;
}

/// The brightness of the wall's face at a pixel of rock, or 0 if no face shows there. The cave is
/// seen a little from the south, so a face shows where floor lies up to `height` pixels below. It
/// is darkest at its foot, and has upright furrows of random darkness.
double wall_face(const Terrain& terrain, Point pixel, int height) {
    constexpr double at_the_foot = 0.6;
    constexpr double darkest_furrow = 0.3;
    constexpr int furrow_length = 8;
    for (int down = 1; down <= height; ++down) {
        const double floor = terrain.get(pixel + Point{0, down});
        if (floor != solid) {
            const double way_up = static_cast<double>(down) / height;
            const Point furrow{pixel.x - terrain.area().x, pixel.y / furrow_length};
            return floor * (std::lerp(at_the_foot, 1.0, way_up) - darkest_furrow * noise(furrow));
        }
    }
    return 0;
}

/// The lowest walls get no face and no texture, which at that size would be mere specks.
bool is_textured(const Lighting& lighting) {
    return lighting.wall_height > 1;
}

Rgb lit_floor(const Terrain& terrain, const Lighting& lighting, Point pixel) {
    const Rgb color = mix(lighting.stone.floor, lighting.color, lamp_share(lighting, pixel));
    double brightness = terrain[pixel];
    if (is_textured(lighting)) {
        brightness *= flagstones(pixel - terrain.area().corner());
    }
    return mix(ground, color, brightness);
}

/// Rock shows either the face of a wall, or boulders that are as bright as the `light` on them.
Rgb lit_rock(const Terrain& terrain, const Lighting& lighting, Point pixel, double light) {
    constexpr double share_of_lamp = 0.6;
    constexpr double boulder_brightness = 0.7;
    const Rgb color =
        mix(lighting.stone.wall, lighting.color, share_of_lamp * lamp_share(lighting, pixel));
    if (!is_textured(lighting)) {
        return mix(ground, color, light);
    }
    if (const double face = wall_face(terrain, pixel, lighting.wall_height); face > 0) {
        return mix(ground, color, face);
    }
    const int boulder_size = lighting.wall_height + 2;
    const double relief = boulders(pixel - terrain.area().corner(), boulder_size);
    return mix(ground, color, light * relief * boulder_brightness);
}

/// The pixels of floor that have rock beside, above or below them.
std::vector<Point> edge_of_floor(const Terrain& terrain) {
    constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    std::vector<Point> edge;
    for (const Point pixel : points_of(terrain.area())) {
        const auto leads_to_rock = [&](Point step) { return terrain.get(pixel + step) == solid; };
        if (terrain[pixel] != solid && std::ranges::any_of(steps, leads_to_rock)) {
            edge.push_back(pixel);
        }
    }
    return edge;
}

/// Paints every pixel that lies within `radius` of the line.
void paint_along(Pixels& pixels, const std::vector<Point>& line, int radius, Rgb color) {
    const Rect square = inset({0, 0, 1, 1}, -radius, -radius);
    for (const Point offset : points_of(square)) {
        if (std::hypot(offset.x, offset.y) > radius) {
            continue;
        }
        for (const Point pixel : line) {
            pixels.set(pixel + offset, color);
        }
    }
}

/// One channel of two lights that fall on the same place. Together they never pass full brightness.
std::uint8_t add_light(int a, int b) {
    constexpr int full = 255;
    return static_cast<std::uint8_t>(a + b - a * b / full);
}

/// Adds a light that is `color` at `centre`, and has faded at `radius`.
void glow(Pixels& pixels, Spot centre, double radius, Rgb color) {
    for (const Point pixel : points_of(pixels.area())) {
        const double nearness = 1 - distance(middle_of(pixel), centre) / radius;
        if (nearness > 0) {
            const Rgb under = pixels[pixel].value_or(ground);
            const Rgb light = color * squared(nearness);
            pixels[pixel] = Rgb{.red = add_light(under.red, light.red),
                                .green = add_light(under.green, light.green),
                                .blue = add_light(under.blue, light.blue)};
        }
    }
}

} // namespace

Pixels light_up(const Terrain& terrain, const Lighting& lighting) {
    constexpr double faintest_rock_drawn = 0.2;
    constexpr double lost_across_a_wall = 0.6;
    // The higher the walls, the further the light carries into the rock.
    const double kept = 1 - lost_across_a_wall / lighting.wall_height;
    const Grid<double> light = spread_into_rock(terrain, kept);

    Pixels pixels(terrain.area());
    for (const Point pixel : points_of(terrain.area())) {
        if (terrain[pixel] != solid) {
            pixels[pixel] = lit_floor(terrain, lighting, pixel);
        } else if (light[pixel] > faintest_rock_drawn) {
            pixels[pixel] = lit_rock(terrain, lighting, pixel, light[pixel] - faintest_rock_drawn);
        }
    }
    return pixels;
}

Pixels color_flat(const Terrain& terrain, const Lighting& lighting) {
    // Each coat covers the inner part of the one before it.
    const std::vector<Point> edge = edge_of_floor(terrain);
    Pixels pixels(terrain.area());
    paint_along(pixels, edge, lighting.wall_height, lighting.stone.flat_wall);
    if (lighting.wall_height > 1) {
        paint_along(pixels, edge, 1, flat::shadow);
    }
    for (const Point pixel : points_of(terrain.area())) {
        if (terrain[pixel] != solid) {
            pixels[pixel] = lighting.flat_floor;
        }
    }
    return pixels;
}

void add_glory(Pixels& pixels, Spot centre, double radius, double share) {
    constexpr Rgb amber = rgb(0xffb030);
    constexpr double first_size = 0.5;
    constexpr double last_size = 1.2;
    glow(pixels, centre, radius * std::lerp(first_size, last_size, share),
         mix(white, amber, share));
}

void add_sparks(Pixels& pixels, Spot centre, double radius) {
    constexpr int sparks = 26;
    constexpr double nearest = 0.4; // This is a share of the radius.
    constexpr double brightness_at_centre = 1.35;
    for (int spark = 0; spark < sparks; ++spark) {
        // Each spark has its own slice of the circle, and a random place in that slice.
        const double angle = 2 * std::numbers::pi * (spark + noise({spark, 1})) / sparks;
        const double way_out = std::lerp(nearest, 1.0, noise({spark, 2}));
        const Point pixel{static_cast<int>(centre.x + radius * way_out * std::cos(angle)),
                          static_cast<int>(centre.y + radius * way_out * std::sin(angle))};
        pixels.set(pixel, goldlight * (brightness_at_centre - way_out));
    }
}

} // namespace lair::picture
