#include "picture/motion.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

using namespace std::chrono_literals;

namespace {

constexpr Size motion_size{62, 17};

Motion walk_through(std::initializer_list<std::string_view> names) {
    Motion motion;
    for (const std::string_view name : names) {
        motion.discovered |= motion.path.empty() ? RoomSet{} : RoomSet{room(name)};
        motion.path.push_back(room(name));
    }
    return motion;
}

Motion shot_from_b2(Direction direction) {
    return {.path = {}, .discovered = {}, .shot = Shot{room("B2"), direction}};
}

Scene at_time(Scene scene, Motion motion, std::chrono::milliseconds elapsed) {
    motion.elapsed = elapsed;
    scene.motion = std::move(motion);
    return scene;
}

} // namespace

TEST_CASE(
    "every motion moves, and ends as the still scene: within half a second, unless it slays") {
    const std::array<std::pair<std::string_view, Motion>, 5> motions{{
        {"r", walk_through({"A4", "B4"})},
        {"rrluu", walk_through({"A4", "B4", "C4", "B4", "B3", "B2"})},
        {"ruul", walk_through({"A4", "B4", "B3", "B2", "A2"})},
        {"ruuR", shot_from_b2(Direction::Right)},
        {"ruuU", shot_from_b2(Direction::Up)},
    }};
    for (const auto& [moves, motion] : motions) {
        const Scene still = scene_after(hunt_grid, moves);
        const auto length = motion_length(at_time(still, motion, 0ms));
        CHECK(motion_length(still) == 0ms);
        CHECK(length < (moves == "ruuR" ? 2500ms : 500ms));
        for (const Look look : {Look{}, ascii_look}) {
            const Canvas last = Drawing(still, motion_size, look).canvas;
            CHECK(Drawing(at_time(still, motion, length / 4), motion_size, look).canvas != last);
            CHECK(Drawing(at_time(still, motion, length), motion_size, look).canvas == last);
        }
    }
}

TEST_CASE("rooms appear as the lamp reaches them") {
    const Scene still = scene_after(hunt_grid, "ruu");
    const Motion motion = walk_through({"A4", "B4", "B3", "B2"});
    const auto length = motion_length(at_time(still, motion, 0ms));
    const Drawing early(at_time(still, motion, length / 3), {45, 13});
    CHECK(early.signs_in("B4") == "@S");
    CHECK(early.signs_in("B3") == "?");
    CHECK(early.signs_in("B2").empty());
}

TEST_CASE("the cave stays dark until the arrow has flown, and then light spreads") {
    const Scene still = scene_after(hunt_grid, "ruuR");
    const Motion motion = shot_from_b2(Direction::Right);
    CHECK(moment_of(at_time(still, motion, 100ms)).shown.empty());
    CHECK(is_in_suspense(at_time(still, motion, 100ms)));
    const auto length = motion_length(at_time(still, motion, 0ms));
    const auto wumpus_at = [&](auto elapsed) {
        return Drawing(at_time(still, motion, elapsed), motion_size).figures_in("C2").at(0).sprite;
    };
    CHECK(wumpus_at(length * 2 / 5) == Sprite::Wumpus);
    CHECK(wumpus_at(length * 3 / 4) == Sprite::SlainWumpus);
    const RoomSet dawn = moment_of(at_time(still, motion, length - 350ms)).shown;
    CHECK(dawn.contains(room("A2")));
    CHECK_FALSE(dawn.contains(room("F4")));
    CHECK(moment_of(still).shown == still.known.rules.rooms());
}

TEST_CASE("no frame of a walk depends on what is hidden") {
    const Scene one = scene_after(hunt_grid, "ruu");
    const Scene other = scene_after("0 w 0 0 p p/0 0 p 0 0 0/0 0 0 0 0 0/0 0 0 0 0 p", "ruu");
    const Motion motion = walk_through({"A4", "B4", "B3", "B2"});
    for (auto elapsed = 0ms; elapsed < 200ms; elapsed += 20ms) {
        CHECK(Drawing(at_time(one, motion, elapsed), motion_size).canvas ==
              Drawing(at_time(other, motion, elapsed), motion_size).canvas);
    }
}
