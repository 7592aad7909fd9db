#include "lair/picture/board.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

TEST_CASE("a Classic map takes 55% of the width beside a panel") {
    for (const Rules& rules : {classic_monsters, classic_wumpus}) {
        for (int width = 80; width <= 230; ++width) {
            for (int height = 24; height <= 62; ++height) {
                const Board board(rules, {0, 0, width * 3 / 4, height * 3 / 4});
                REQUIRE(100 * board.grid().width >= 55 * width);
            }
        }
    }
}

TEST_CASE("rooms show more as they grow") {
    constexpr Rect at_80x24{0, 0, 58, 19};
    const auto holds_at_80x24 = [&](Size cave) {
        return Board(Rules::sized(GameId::Wumpus, cave), at_80x24).holds();
    };
    CHECK(holds_at_80x24({16, 12}).sign_rows == 1);
    CHECK(holds_at_80x24({10, 7}).tag_row);
    CHECK_FALSE(holds_at_80x24({10, 7}).sprites);
    CHECK(holds_at_80x24({9, 6}).sprites);
    CHECK_FALSE(holds_at_80x24({9, 6}).figure);
    CHECK(holds_at_80x24({6, 4}).figure);
    CHECK_FALSE(holds_at_80x24({6, 4}).large_digits);
    CHECK(Board(classic_wumpus, {0, 0, 120, 40}).holds().large_digits);
}

TEST_CASE("a board stays in its space, and its rooms tile the grid") {
    for (const Size cave : {smallest_cave, Size{6, 4}, Size{9, 6}, largest_cave}) {
        const Rules rules = Rules::sized(GameId::Wumpus, cave);
        const Size least = Board::least_size(rules);
        for (int more = 0; more < 60; ++more) {
            const Rect space{3, 2, least.width + 3 * more, least.height + more * 7 % 40};
            const Board board(rules, space);
            const Rect bounds = board.bounds();
            CHECK(space.contains(bounds.corner()));
            CHECK(space.contains({bounds.right() - 1, bounds.bottom() - 1}));

            const Room last{cave.width - 1, cave.height - 1};
            const Rect area = board.area_of(last);
            CHECK(area.right() == board.grid().right());
            CHECK(area.bottom() == board.grid().bottom());
            CHECK(bounds.contains({area.right() - 1, area.bottom() - 1}));
        }
    }
}

TEST_CASE("the map draws nothing outside its bounds") {
    for (const Look look : {Look{}, ascii_look}) {
        for (const Size size : {Size{21, 5}, {30, 9}, {45, 13}, {57, 17}, {90, 28}}) {
            Scene scene = scene_after(hunt_grid, "ruuU");
            scene.cursor = room("F4");
            Canvas canvas({size.width + 4, size.height + 4}, look);
            const Canvas blank = canvas;
            const Board board(scene.known.rules, {2, 2, size.width, size.height});
            draw_map(canvas, board, scene);
            for (const Point point : points_of(canvas.area())) {
                CHECK((board.bounds().contains(point) || canvas.at(point) == blank.at(point)));
            }
        }
    }
}
