#include "picture/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lair::picture {
namespace {

struct Stone {
    Rgb floor; ///< always warm, because what is unknown is cold
    Rgb wall;
};

/// By depth.
constexpr auto stones = std::to_array<Stone>({
    {rgb(0x624528), rgb(0xc89450)}, // Sunlit
    {rgb(0x564624), rgb(0x54883a)}, // Mossy
    {rgb(0x564228), rgb(0x3c8088)}, // Dripping
    {rgb(0x5a4228), rgb(0x7c7080)}, // Lost
    {rgb(0x5c4a30), rgb(0xb4a890)}, // Bone
    {rgb(0x603e20), rgb(0xb85c1c)}, // Ember
    {rgb(0x584028), rgb(0x6c4898)}, // Nameless
});

const Stone& stone_of(int depth) {
    return stones.at(static_cast<std::size_t>(depth - 1) % stones.size());
}

/// How much of a pixel's colour is the lamp's: a bright pool, in a wide and gentle one.
double lamp_share(const Lighting& lighting, Point pixel) {
    const Spot spot = middle_of(pixel);
    const double rooms = distance({}, {(spot.x - lighting.lamp.x) / lighting.reach.width,
                                       (spot.y - lighting.lamp.y) / lighting.reach.height});
    const double wide = std::max(0.0, 1 - rooms / 3.2);
    const double pool = std::max(0.0, 1 - rooms * rooms / 1.1);
    return lighting.strength * (0.42 * wide * wide + 0.36 * pool * pool * pool);
}

/// Rock takes the light of the floor beside it, and keeps `kept` of it for each pixel further in.
/// One sweep hands the light down and right, and another up and left.
Grid<double> spread_into_rock(const Terrain& terrain, double kept) {
    Grid<double> light = terrain;
    std::vector<Point> pixels = points_of(terrain.area());
    for (const int way : {-1, 1}) {
        for (const Point pixel : pixels) {
            if (terrain[pixel] == solid) {
                const double before =
                    std::max(light.get(pixel + Point{way, 0}), light.get(pixel + Point{0, way}));
                light[pixel] = std::max(light[pixel], kept * before);
            }
        }
        std::ranges::reverse(pixels);
    }
    return light;
}

/// The cave is seen a little from the south, so rock with floor below it shows its face. Returns
/// the brightness of that face, or 0.
double wall_face(const Terrain& terrain, Point pixel, int height) {
    for (int down = 1; down <= height; ++down) {
        if (const double floor = terrain.get(pixel + Point{0, down}); floor != solid) {
            const double furrow = 0.3 * noise({pixel.x - terrain.area().x, pixel.y / 8});
            return floor * (0.6 + 0.4 * down / height - furrow);
        }
    }
    return 0;
}

} // namespace

Rgb stone_at(int depth) {
    return stone_of(depth).wall;
}

Pixels light_up(const Terrain& terrain, const Lighting& lighting) {
    constexpr double least_light = 0.2;
    const Stone& stone = stone_of(lighting.depth);
    const bool textured = lighting.grain > 1; // in small rooms it would only disturb the signs
    const Grid<double> light =
        spread_into_rock(terrain, lighting.grain > 0 ? 1 - 0.6 / lighting.grain : 0);
    Pixels pixels(terrain.area());
    for (const Point pixel : points_of(terrain.area())) {
        if (terrain[pixel] == solid && light[pixel] < least_light) {
            continue;
        }
        const Point place = pixel - terrain.area().corner();
        const double lamp = lamp_share(lighting, pixel);
        const Rgb wall = mix(stone.wall, lighting.color, lamp * 0.6);
        if (terrain[pixel] != solid) {
            const bool shaded = terrain.get(pixel - Point{0, 1}) == solid;
            const auto paving = [&] { return shaded ? 0.82 : flagstones(place); };
            pixels[pixel] = mix(ground, mix(stone.floor, lighting.color, lamp),
                                terrain[pixel] * (textured ? paving() : 1));
        } else if (const double face = wall_face(terrain, pixel, lighting.grain); face > 0) {
            pixels[pixel] = mix(ground, wall, face);
        } else {
            const double relief = textured ? boulders(place, lighting.grain + 2) : 1.3;
            pixels[pixel] = mix(ground, wall, (light[pixel] - least_light) * relief * 0.7);
        }
    }
    return pixels;
}

void glow(Pixels& pixels, Spot centre, double radius, Rgb color) {
    for (const Point pixel : points_of(pixels.area())) {
        if (const double near = 1 - distance(middle_of(pixel), centre) / radius; near > 0) {
            const Rgb under = pixels[pixel].value_or(ground);
            const Rgb light = color * (near * near);
            const auto lift = [](int a, int b) {
                return static_cast<std::uint8_t>(a + b - a * b / 255);
            };
            pixels[pixel] = {lift(under.red, light.red), lift(under.green, light.green),
                             lift(under.blue, light.blue)};
        }
    }
}

void celebrate(Pixels& pixels, Spot centre, double radius, double share) {
    constexpr int sparks = 26;
    glow(pixels, centre, radius * (0.5 + 0.7 * share), mix(white, rgb(0xffb030), share));
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = 2 * std::numbers::pi * (spark + noise({spark, 1})) / sparks;
        const double flown = radius * std::sqrt(share) * (0.4 + 0.6 * noise({spark, 2}));
        pixels.set({static_cast<int>(centre.x + flown * std::cos(angle)),
                    static_cast<int>(centre.y + flown * std::sin(angle))},
                   mix(white, goldlight, 2 * flown / radius) * (1.35 - flown / radius));
    }
}

} // namespace lair::picture
