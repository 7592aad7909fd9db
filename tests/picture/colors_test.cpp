// The colours of the map: what is bright, what is flat, and what the lamp may change.
#include "picture/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr std::array map_sizes{Size{27, 5}, Size{32, 9}, Size{45, 13}, Size{62, 17}, Size{95, 29}};

bool is_warm(Rgb color) {
    return color.red > color.green && color.green > color.blue;
}

constexpr Look flat_look{.true_color = false};
constexpr std::array both_depths{Look{}, flat_look};
constexpr Size usual_map{62, 17};

double light_of(Rgb color) {
    return contrast(color, black);
}

Rgb pixel_at(const Canvas& canvas, Point pixel) {
    const Cell& cell = canvas.at(cell_of(pixel));
    const bool in_foreground = cell.glyph == half_block && pixel.y % 2 == 1;
    return (in_foreground ? cell.style.foreground : cell.style.background).value();
}

/// The map's pixels alone, with no sign or sprite on them.
Canvas bare_map(const Drawing& drawing) {
    Canvas canvas(drawing.canvas.size(), drawing.canvas.look());
    draw_full(canvas, drawing.view(), {});
    return canvas;
}

/// The colour of each pixel of a room's bare floor.
std::vector<Rgb> floor_of(const Drawing& drawing, std::string_view name) {
    const Canvas canvas = bare_map(drawing);
    std::vector<Rgb> colors;
    for (const Point pixel : points_of(drawing.board.floor_of(room(name)))) {
        colors.push_back(pixel_at(canvas, pixel));
    }
    return colors;
}

bool is_all(const std::vector<Rgb>& colors, Rgb color) {
    return std::ranges::count(colors, color) == std::ssize(colors);
}

/// An empty cave in which the player has walked from A4 by A3 and B3 to C3. It has one room of each
/// vein, from C1 to F1.
constexpr std::array vein_rooms{"C1", "D1", "E1", "F1"};
Scene walk_among_veins(std::string_view moves = "urr") {
    Scene scene = scene_after("000000/000000/000000/0000pw", moves);
    for (const Vein vein : all_veins) {
        scene.known.rules.map.lay(vein, {room(vein_rooms.at(ordinal(vein)))});
    }
    return scene;
}

std::vector<Scene> busy_scenes() {
    Scene hinted = scene_after(hunt_grid, "rrluu");
    hinted.odds.emplace(hinted.known);
    hinted.marks[room("C2")] = Mark::Wumpus;
    hinted.lit.safe = {room("A3")};
    hinted.lit.shot = Shot{room("B2"), Direction::Right};
    hinted.cursor = room("C3");
    return {hinted, scene_after(hunt_grid, "ruuD"), scene_after(monsters_grid, "rdrrdd"),
            scene_after(twisted_grid, "uudrr")};
}

} // namespace

TEST_CASE("all text on the map has a contrast of 4.5 to 1") {
    for (Scene scene : busy_scenes()) {
        for (scene.depth = 1; scene.depth <= 7; ++scene.depth) {
            // The odd depths are drawn in 256 colours, and the even ones in 24-bit colour.
            const Look look{.true_color = scene.depth % 2 == 0};
            for (const Size size : map_sizes) {
                const Canvas canvas = Drawing(scene, size, look).canvas;
                double least = 21;
                for (const Point point : points_of(canvas.area())) {
                    if (const Cell& cell = canvas.at(point);
                        cell.glyph != U' ' && cell.glyph != half_block) {
                        least = std::min(least, contrast_of(cell.style));
                    }
                }
                CHECK(least >= least_contrast);
            }
        }
    }
}

TEST_CASE("the known is warm and bright, and the unknown is dark, with an edge that stands out") {
    for (const Look look : both_depths) {
        for (const Size size : map_sizes) {
            CAPTURE(name(size));
            const Drawing drawing(walk_among_veins(), size, look);
            const auto light_in = [&](std::string_view name) {
                return light_of(floor_of(drawing, name).front());
            };
            CHECK(std::ranges::all_of(floor_of(drawing, "A4"), is_warm));
            CHECK(light_in("C3") > light_in("A4"));
            CHECK(light_in("A4") > light_in("D3"));
            CHECK(light_in("D3") >= 1.25 * light_in("E3"));
            CHECK(floor_of(drawing, "D3") == floor_of(drawing, "A2")); // The lamp lights neither.
        }
    }
}

TEST_CASE("each vein has one flat colour of its own, darker than all of an explored floor") {
    for (const Look look : both_depths) {
        for (const Size size : map_sizes) {
            const Drawing drawing(walk_among_veins(), size, look);
            const Rgb darkest_floor = std::ranges::min(floor_of(drawing, "A4"), {}, light_of);
            std::vector<Rgb> taken{floor_of(drawing, "B1").front()};
            for (const char* place : vein_rooms) {
                const Rgb color = floor_of(drawing, place).front();
                CHECK(is_all(floor_of(drawing, place), color));
                CHECK(light_of(color) < light_of(darkest_floor));
                CHECK(std::ranges::count(taken, color) == 0);
                taken.push_back(color);
            }
        }
    }
}

TEST_CASE("explored rooms are parted by a wall, which a narrow passage crosses") {
    for (const Look look : both_depths) {
        for (const Size size : {Size{45, 13}, usual_map, Size{95, 29}}) {
            CAPTURE(name(size));
            const Drawing drawing(walk_among_veins(), size, look);
            const Canvas canvas = bare_map(drawing);
            const Rect left = drawing.board.floor_of(room("A3"));
            const Rect right = drawing.board.floor_of(room("B3"));
            const Rect wall{(left.right() + right.x) / 2, left.y, 1, left.height};
            const auto open = std::ranges::count_if(points_of(wall), [&](Point pixel) {
                return light_of(pixel_at(canvas, pixel)) >= least_contrast;
            });
            CHECK(open > 0);
            CHECK(open < wall.height);
        }
    }
}

TEST_CASE("the lamp never changes the colour of text on an explored floor") {
    for (const Look look : both_depths) {
        const Drawing drawing(walk_among_veins(), {95, 29}, look);
        for (const char* place : {"A4", "A3", "B3", "C3"}) {
            for (const Rgb floor : floor_of(drawing, place)) {
                for (const Ink ink : {Ink::Plain, Ink::Settled, Ink::Safe, Ink::Danger}) {
                    REQUIRE(style_of(plain(ink), look, floor).foreground == black);
                    REQUIRE(style_of(badge(ink), look, floor) ==
                            style_of(badge(ink), look, ground));
                }
            }
        }
    }
}

TEST_CASE("in 256 colours a step between explored rooms repaints only those two") {
    const Drawing before(walk_among_veins("urr"), usual_map, flat_look);
    const Drawing after(walk_among_veins("urrl"), usual_map, flat_look);
    CHECK(is_all(floor_of(after, "B3"), flat::lit_floor));
    CHECK(is_all(floor_of(after, "C3"), flat::floor));
    for (const Point cell : points_of(before.board.cave())) {
        const bool may_change = before.board.area_of(room("B3")).contains(cell) ||
                                before.board.area_of(room("C3")).contains(cell);
        REQUIRE((may_change || before.canvas.at(cell) == after.canvas.at(cell)));
    }
}

TEST_CASE("a doorway of any size can be drawn, and keeps to its space") {
    for (const Look look : {Look{}, flat_look, ascii_look}) {
        for (const Point corner : points_of(Rect{0, 0, 14, 8})) {
            const Rect space{1, 1, corner.x, corner.y};
            const Canvas blank({16, 10}, look);
            Canvas canvas = blank;
            draw_doorway(canvas, space, 1, true, Sprite::Gem);
            CHECK(std::ranges::all_of(points_of(canvas.area()), [&](Point cell) {
                return space.contains(cell) || canvas.at(cell) == blank.at(cell);
            }));
        }
    }
}

TEST_CASE("each depth has its own stone") {
    Scene scene = scene_after("000X00/p0w000/0000p0/000p00", "ruu");
    for (const char* place : {"B2", "D1"}) { // the walls by the lamp, and a rock
        std::set<std::vector<int>> looks;
        for (scene.depth = 1; scene.depth <= 7; ++scene.depth) {
            const Drawing drawing(scene, {62, 17});
            std::vector<int> colors;
            for (const Point cell : points_of(drawing.board.area_of(room(place)))) {
                const auto [red, green, blue] =
                    drawing.canvas.at(cell).style.background.value_or(ground);
                colors.insert(colors.end(), {red, green, blue});
            }
            looks.insert(colors);
        }
        CHECK(looks.size() == 7);
    }
}

TEST_CASE("a count is dimmed when the player's marks account for it") {
    Scene scene = scene_after(twisted_grid, "uu");
    const auto is_loud = [&] {
        const Drawing drawing(scene, {38, 14});
        return drawing.canvas.at(drawing.find("A2", U'2')).style.bold;
    };
    scene.marks[room("B1")] = Mark::Hazard;
    CHECK(is_loud());
    scene.marks[room("B2")] = Mark::Hazard;
    CHECK_FALSE(is_loud());
    scene.marks[room("A1")] = Mark::Hazard;
    CHECK(is_loud());
}

TEST_CASE("the plain look keeps to the terminal's own colours") {
    for (const Scene& scene : busy_scenes()) {
        for (const bool color : {false, true}) {
            const Canvas canvas =
                Drawing(scene, {62, 17}, Look{.full = false, .unicode = false, .color = color})
                    .canvas;
            CHECK(is_ascii(canvas.text()));
            CHECK(std::ranges::all_of(points_of(canvas.area()), [&](Point point) {
                const Attributes& style = canvas.at(point).style;
                const auto is_basic = [&](Color used) {
                    return !used ||
                           (color && used->red % 255 + used->green % 255 + used->blue % 255 == 0);
                };
                // Only a badge has a background, and then it chooses its foreground too.
                return is_basic(style.foreground) && is_basic(style.background) &&
                       (!style.background || style.foreground);
            }));
        }
    }
}
