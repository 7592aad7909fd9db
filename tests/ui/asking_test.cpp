// Aiming at the Wumpus by pointing at it, long messages, and questions that leave the map in view.
#include "ui/player.hpp"

#include "lair/store/record.hpp"
#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace lair::test {
namespace {

using namespace std::chrono_literals;

/// The Wumpus is in A1. The player has stepped from A4, which is in line with it, to B4.
struct Hunter : Player {
    Hunter() {
        start(cave_of("w000/0000/0000/000p"));
        press("right");
    }

    /// The first right click marks a pit, and the second the Wumpus.
    void mark_wumpus(Room where) {
        click(where, ui::Button::Right);
        click(where, ui::Button::Right);
        REQUIRE(run.value().attempt().marks()[where] == Mark::Wumpus);
    }

    void check_aims_from_a4() {
        CHECK(known().player == room("A4"));
        CHECK(sees("Enter shoot"));
        CHECK_FALSE(run.value().over());
    }
};

} // namespace

TEST_CASE_FIXTURE(Hunter, "pointing at the Wumpus walks into line and aims, and again shoots") {
    mark_wumpus(room("A1"));
    SUBCASE("by click") {
        click(room("A1"));
        check_aims_from_a4();
        click(room("A1"));
    }
    SUBCASE("by the cursor's Enter") {
        press("x left up up up");
        CHECK(sees("Enter aim"));
        press("enter");
        check_aims_from_a4();
        press("enter");
    }
    CHECK(run->won());
}

TEST_CASE_FIXTURE(Hunter, "Esc lowers the bow, so that the next click only aims") {
    mark_wumpus(room("A1"));
    click(room("A1"));
    press("esc");
    CHECK_FALSE(sees("Enter shoot"));
    click(room("A1"));
    check_aims_from_a4();
}

TEST_CASE_FIXTURE(Hunter, "aiming at a room that no arrow can reach is refused, at no cost") {
    mark_wumpus(room("C2"));
    SUBCASE("by click") {
        click(room("C2"));
    }
    SUBCASE("by the cursor's Enter") {
        press("x right up up enter");
    }
    CHECK(sees("No arrow can reach C2"));
    CHECK_FALSE(sees("Enter shoot"));
    CHECK(steps() == 1);
}

TEST_CASE_FIXTURE(Hunter, "a double click or a held Enter aims, and does not shoot") {
    mark_wumpus(room("A1"));
    SUBCASE("a double click") {
        const picture::Point wumpus = area_of(room("A1")).centre();
        click(room("A1"));
        send(ui::Click{wumpus, wumpus}, 200ms);
    }
    SUBCASE("a held Enter") {
        constexpr int repeats = 40;
        press("x left up up up enter");
        SUBCASE("with an early first repeat") {
            press("enter", 250ms);
        }
        SUBCASE("with a late first repeat") {
            press("enter", 660ms);
        }
        for (int repeat = 0; repeat < repeats; ++repeat) {
            press("enter", 30ms);
        }
    }
    interface.wait(a_while);
    check_aims_from_a4();
}

TEST_CASE_FIXTURE(Player, "a message that is too long ends in an ellipsis, and Space shows more") {
    constexpr int most_presses = 200;
    const Run game = store::load_record(test_path("data/nine-lit.lair"));
    interface.show_review(game, "nine-lit.lair");
    interface.resize(ui::least_window_for(game.known().rules));
    press("home");
    for (int move = 0; move < most_presses && !sees("Space more"); ++move) {
        press("right");
    }
    const picture::Point prompt = place_of("Space more");
    CHECK(place_of(" …").y == prompt.y);
    const std::string first_page = screen();

    press("space");
    CHECK(screen() != first_page);
    CHECK_FALSE(sees("Space more"));
    CHECK_FALSE(sees(" …"));
}

TEST_CASE_FIXTURE(Hunter, "a question leaves the map in view, with its room lit and No selected") {
    const Room marked = room("C4");
    click(marked, ui::Button::Right);
    const picture::Canvas before = canvas();
    press("right");
    const picture::Canvas asking = canvas();

    const picture::Rect lit = area_of(marked);
    CHECK(place_of("You marked C4 as deadly. Enter it?").y >= lit.bottom());
    // The pointers stand in the walls on each side of the room.
    const picture::Point middle = lit.centre();
    CHECK(std::abs(place_of("◂").x - lit.right()) <= 1);
    CHECK(lit.contains({middle.x, place_of("◂").y}));
    CHECK(asking.cursor() == place_of("▸ n  No"));

    // The rows above the lit room, which a card would cover, are just as they were.
    const picture::Rect first_room = area_of(room("A1"));
    for (int y = first_room.y; y < lit.y; ++y) {
        for (int x = first_room.x; x < area_of(room("D1")).right(); ++x) {
            CHECK(asking.at({x, y}) == before.at({x, y}));
        }
    }
}

} // namespace lair::test
