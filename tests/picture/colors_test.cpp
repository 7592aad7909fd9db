#include "picture/faces.hpp"
#include "picture/shapes.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr std::array map_sizes{Size{27, 5}, Size{32, 9}, Size{45, 13}, Size{62, 17}, Size{95, 29}};

/// The mean contrast with black of the pixels of a room's floor.
double light_in(const Drawing& drawing, std::string_view name) {
    double sum = 0;
    int count = 0;
    for (const Point pixel : chamber_of(drawing.board, room(name))) {
        const Cell& cell = drawing.canvas.at(cell_of(pixel));
        const bool upper = cell.glyph == U'▀' && pixel.y % 2 == 0;
        sum +=
            contrast((upper ? cell.style.foreground : cell.style.background).value_or(ground), 16);
        ++count;
    }
    return sum / count;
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
                        cell.glyph != U' ' && cell.glyph != U'▀') {
                        least = std::min(least, contrast_of(cell.style));
                    }
                }
                CHECK(least >= least_contrast);
            }
        }
    }
}

TEST_CASE("light falls off from the player, through the explored rooms, into the fog") {
    for (const Size size : map_sizes) {
        CAPTURE(name(size));
        const Drawing drawing(scene_after(hunt_grid, "ruu"), size);
        CHECK(light_in(drawing, "B2") > 2 * light_in(drawing, "B3"));
        CHECK(light_in(drawing, "B3") > light_in(drawing, "A4"));
        CHECK(light_in(drawing, "A4") > light_in(drawing, "C2"));
        CHECK(light_in(drawing, "C4") > light_in(drawing, "F1"));
        CHECK(light_in(drawing, "F1") < 1.25);
    }
}

TEST_CASE("each depth has its own stone") {
    Scene scene = scene_after("000X00/p0w000/0000p0/000p00", "ruu");
    for (const char* place : {"B2", "D1"}) { // the walls by the lamp, and a rock
        std::set<std::vector<Color>> looks;
        for (scene.depth = 1; scene.depth <= 7; ++scene.depth) {
            const Drawing drawing(scene, {62, 17});
            std::vector<Color> colors;
            for (const Point cell : points_of(drawing.board.area_of(room(place)))) {
                colors.push_back(drawing.canvas.at(cell).style.background);
            }
            looks.insert(colors);
        }
        CHECK(looks.size() == 7);
    }
}

TEST_CASE("the cursor shows a room's reach, unless a remark lights other rooms") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.cursor = room("E2");
    const auto highlight_beside = [&] {
        const Board board(scene.known.rules, {0, 0, 62, 17});
        return face_of(scene, moment_of(scene), board, {}, room("E1")).highlight;
    };
    CHECK(highlight_beside() == Highlight::Reach);
    scene.lit.chosen = {room("E2")};
    CHECK_FALSE(highlight_beside());
}

TEST_CASE("a recommended room is not red, and a deadly one is") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.lit = {.safe = {room("E1")}, .chosen = {room("E2")}, .danger = {room("E3")}};
    for (const Size size : map_sizes) {
        const Drawing drawing(scene, size);
        const auto is_red = [&](std::string_view name) {
            const Point middle = cell_of(floor_of(drawing.board, room(name)).centre());
            const Rgb rgb = rgb_of(drawing.canvas.at(middle).style.background.value_or(ground));
            return rgb.red > std::max(rgb.green, rgb.blue);
        };
        CHECK_FALSE(is_red("E1"));
        CHECK_FALSE(is_red("E2"));
        CHECK(is_red("E3"));
    }
}

TEST_CASE("the cursor shows its room's reach") {
    Scene scene = scene_after(twisted_grid, "");
    scene.cursor = room("D2");
    const Drawing drawing(scene, {62, 17}, ascii_look);
    CHECK(has(drawing.signs_in("C3"), "::"));
    CHECK(has(drawing.signs_in("D1"), "::"));
    CHECK_FALSE(has(drawing.signs_in("B2"), ":"));
}

TEST_CASE("a count is dimmed when the player's marks account for it") {
    Scene scene = scene_after(twisted_grid, "uu");
    const auto is_loud = [&] {
        const Drawing drawing(scene, {62, 17});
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
            const Canvas canvas = Drawing(scene, {62, 17}, Look::plain(false, color)).canvas;
            CHECK(is_ascii(canvas.text()));
            CHECK(std::ranges::all_of(points_of(canvas.area()), [&](Point point) {
                const Attributes& style = canvas.at(point).style;
                const auto is_basic = [&](Color used) { return !used || (color && used < 8); };
                // Only a badge has a background, and then it chooses its foreground too.
                return is_basic(style.foreground) && is_basic(style.background) &&
                       (!style.background || style.foreground);
            }));
        }
    }
}
