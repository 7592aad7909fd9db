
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

bool is_red(Rgb color) {
    return color.red > 2 * color.green && color.red > 2 * color.blue;
}

std::vector<Scene> busy_scenes() {
    Scene hinted = scene_after(hunt_grid, "rrluu");
    hinted.odds.emplace(hinted.known);
    hinted.marks[room("C2")] = Mark::Wumpus;
    hinted.lit = {.safe = {room("A3")},
                  .chosen = {room("B1")},
                  .evidence = {room("A4")},
                  .groups = {{room("B2"), {room("A2"), room("C2")}}},
                  .shot = Shot{room("B2"), Direction::Right}};
    hinted.cursor = room("C3");
    return {hinted, scene_after(hunt_grid, "ruuD"), scene_after(monsters_grid, "rdrrdd"),
            scene_after(twisted_grid, "uudrr")};
}

} // namespace

TEST_CASE("all text on the map has a contrast of 4.5 to 1") {
    for (Scene scene : busy_scenes()) {
        for (scene.depth = 1; scene.depth <= 7; ++scene.depth) {
            for (const Size size : map_sizes) {
                const Canvas canvas = Drawing(scene, size).canvas;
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

TEST_CASE("the known is warm and bright, and the unknown is cold, with an edge that stands out") {
    Scene scene = scene_after("000000/000000/000000/0000pw", "urr");
    for (scene.depth = 1; scene.depth <= 7; ++scene.depth) {
        for (const Size size : map_sizes) {
            CAPTURE(name(size));
            const Drawing drawing(scene, size);
            const auto light_in = [&](std::string_view name) {
                return contrast(drawing.floor_in(name), black);
            };
            CHECK(is_warm(drawing.floor_in("A4")));
            CHECK(drawing.floor_in("D3").blue > drawing.floor_in("D3").red);
            CHECK(light_in("B3") > light_in("A4"));
            CHECK(light_in("A4") > light_in("D3"));
            CHECK(light_in("D3") >= 1.25 * light_in("E3"));
            CHECK(drawing.floor_in("D3") == drawing.floor_in("A2")); // the lamp lights neither
        }
    }
}

TEST_CASE("each vein has its own tint, and a cue that is not colour") {
    Scene scene = scene_after(hunt_grid, "");
    const std::array places{"C1", "D1", "E1", "F1"};
    for (const Vein vein : all_veins) {
        scene.known.rules.map.lay(vein, {room(places.at(ordinal(vein)))});
    }
    for (const Size size : map_sizes) {
        for (const Look look : {Look{}, ascii_look}) {
            const Drawing drawing(scene, size, look);
            for (const char* place : places) {
                for (const char* other : {"B1", "C1", "D1", "E1", "F1"}) {
                    const bool same = room(place) == room(other);
                    CHECK((drawing.signs_in(place) == drawing.signs_in(other)) == same);
                    CHECK((!look.full ||
                           (drawing.floor_in(place) == drawing.floor_in(other)) == same));
                }
            }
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

TEST_CASE("the cursor tints the unexplored rooms in its reach, unless a remark lights others") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.cursor = room("B3");
    const auto is_tinted = [&](std::string_view name) {
        return !face_of(Drawing(scene, {62, 17}).view(), room(name)).tints.empty();
    };
    CHECK(is_tinted("A3"));
    CHECK_FALSE(is_tinted("B4"));
    CHECK_FALSE(is_tinted("C2"));
    const Drawing fallback(scene, {62, 17}, ascii_look);
    CHECK(fallback.canvas.at(fallback.find("A3", U'?')).style.reverse);
    CHECK_FALSE(fallback.canvas.at(fallback.find("C2", U'?')).style.reverse);
    scene.lit.chosen = {room("E2")};
    CHECK_FALSE(is_tinted("A3"));
}

TEST_CASE("only a room that is certainly deadly is red, and each group has its own tint") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.lit = {.safe = {room("E1")},
                 .chosen = {room("E2")},
                 .danger = {room("E3"), room("E4"), room("F1"), room("F2")},
                 .groups = {{room("B2"), {room("F1")}}, {room("B3"), {room("F2")}}},
                 .deadly = {room("E4")}};
    for (const Size size : map_sizes) {
        const Drawing drawing(scene, size);
        for (const char* place : {"E1", "E2", "E3", "F1", "F2"}) {
            CHECK_FALSE(is_red(drawing.floor_in(place)));
        }
        CHECK(is_red(drawing.floor_in("E4")));
        CHECK(drawing.floor_in("F1") != drawing.floor_in("F2"));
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
