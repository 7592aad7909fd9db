#include "picture/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lair::picture {
namespace {

struct Stone {
    Rgb floor; ///< It is always a warm colour, because cold colours are for unexplored rooms.
    Rgb wall;
};

/// The stone of each depth, from the first down, with a word from the depth's name.
constexpr auto stones = std::to_array<Stone>({
    {.floor = rgb(0x624528), .wall = rgb(0xc89450)}, // Sunlit
    {.floor = rgb(0x564624), .wall = rgb(0x54883a)}, // Mossy
    {.floor = rgb(0x564228), .wall = rgb(0x3c8088)}, // Dripping
    {.floor = rgb(0x5a4228), .wall = rgb(0x7c7080)}, // Lost
    {.floor = rgb(0x5c4a30), .wall = rgb(0xb4a890)}, // Bone
    {.floor = rgb(0x603e20), .wall = rgb(0xb85c1c)}, // Ember
    {.floor = rgb(0x584028), .wall = rgb(0x6c4898)}, // Nameless
});

const Stone& stone_of(int depth) {
    return stones.at(static_cast<std::size_t>(depth - 1) % stones.size());
}

/// How much of a pixel's colour comes from the lamp. The lamp throws a bright pool about a room
/// wide, so that the player is easy to find, and a gentle light over the rooms around.
double lamp_share(const Lighting& lighting, Point pixel) {
    const Spot spot = middle_of(pixel);
    const double rooms_away =
        distance({}, {(spot.x - lighting.lamp.x) / lighting.room_size.width,
                      (spot.y - lighting.lamp.y) / lighting.room_size.height});
    const double wide = std::max(0.0, 1 - rooms_away / 3.2);
    const double pool = std::max(0.0, 1 - rooms_away * rooms_away / 1.1);
    return lighting.strength * (0.42 * wide * wide + 0.36 * pool * pool * pool);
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
/// seen a little from the south, so a face shows where floor lies up to `height` pixels below.
double wall_face(const Terrain& terrain, Point pixel, int height) {
    for (int down = 1; down <= height; ++down) {
        const double floor = terrain.get(pixel + Point{0, down});
        if (floor != solid) {
            // The face is darkest at its foot, and has upright furrows of random darkness.
            const double furrow = 0.3 * noise({pixel.x - terrain.area().x, pixel.y / 8});
            return floor * (0.6 + 0.4 * down / height - furrow);
        }
    }
    return 0;
}

/// How much lighter or darker the paving makes a pixel of floor. Just under a wall it is in shadow.
double paving(const Terrain& terrain, Point pixel) {
    const bool in_shadow = terrain.get(pixel - Point{0, 1}) == solid;
    return in_shadow ? 0.82 : flagstones(pixel - terrain.area().corner());
}

/// One channel of two lights that fall on the same place. Together they never pass full brightness.
std::uint8_t add_light(int a, int b) {
    return static_cast<std::uint8_t>(a + b - a * b / 255);
}

} // namespace

Rgb stone_at(int depth) {
    return stone_of(depth).wall;
}

Pixels light_up(const Terrain& terrain, const Lighting& lighting) {
    constexpr double faintest_rock_drawn = 0.2;
    const Stone& stone = stone_of(lighting.depth);
    // Small rooms, which have the lowest walls, get no texture, since it would disturb their signs.
    const bool textured = lighting.wall_height > 1;
    // The higher the walls, the further the light carries into the rock.
    const double kept = lighting.wall_height > 0 ? 1 - 0.6 / lighting.wall_height : 0;
    const Grid<double> light = spread_into_rock(terrain, kept);
    Pixels pixels(terrain.area());
    for (const Point pixel : points_of(terrain.area())) {
        if (terrain[pixel] == solid && light[pixel] < faintest_rock_drawn) {
            continue;
        }
        const double lamp = lamp_share(lighting, pixel);
        if (terrain[pixel] != solid) {
            const Rgb floor = mix(stone.floor, lighting.color, lamp);
            const double texture = textured ? paving(terrain, pixel) : 1;
            pixels[pixel] = mix(ground, floor, terrain[pixel] * texture);
            continue;
        }
        // Rock shows either the face of a wall, or boulders that fade away from the floor.
        const Rgb wall = mix(stone.wall, lighting.color, lamp * 0.6);
        const double face = wall_face(terrain, pixel, lighting.wall_height);
        if (face > 0) {
            pixels[pixel] = mix(ground, wall, face);
        } else {
            const Point place = pixel - terrain.area().corner();
            const double relief = textured ? boulders(place, lighting.wall_height + 2) : 1.3;
            pixels[pixel] = mix(ground, wall, (light[pixel] - faintest_rock_drawn) * relief * 0.7);
        }
    }
    return pixels;
}

void glow(Pixels& pixels, Spot centre, double radius, Rgb color) {
    for (const Point pixel : points_of(pixels.area())) {
        const double nearness = 1 - distance(middle_of(pixel), centre) / radius;
        if (nearness > 0) {
            const Rgb under = pixels[pixel].value_or(ground);
            const Rgb light = color * (nearness * nearness);
            pixels[pixel] = Rgb{.red = add_light(under.red, light.red),
                                .green = add_light(under.green, light.green),
                                .blue = add_light(under.blue, light.blue)};
        }
    }
}

void celebrate(Pixels& pixels, Spot centre, double radius, double share) {
    constexpr int sparks = 26;
    // The glow starts as a small white flash, and turns golden as it grows.
    glow(pixels, centre, radius * (0.5 + 0.7 * share), mix(white, rgb(0xffb030), share));
    // The sparks fly out all around, each at its own speed, and dim as they go.
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = 2 * std::numbers::pi * (spark + noise({spark, 1})) / sparks;
        const double flown = radius * std::sqrt(share) * (0.4 + 0.6 * noise({spark, 2}));
        pixels.set({static_cast<int>(centre.x + flown * std::cos(angle)),
                    static_cast<int>(centre.y + flown * std::sin(angle))},
                   mix(white, goldlight, 2 * flown / radius) * (1.35 - flown / radius));
    }
}

} // namespace lair::picture
