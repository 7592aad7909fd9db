// Input that was meant for one screen does not act on the next, and a quick player loses nothing.
#include "ui/player.hpp"

#include "lair/turn/lesson.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using namespace std::chrono_literals;

struct HastyPlayer : Player {
    /// Plays up to the screen which tells that an Expedition's first cave is cleared.
    void clear_first_cave() {
        start(tiny_expedition());
        press("1 right right n");
        REQUIRE(sees("cleared!"));
    }

    /// Marks B1 as deadly, and steps towards it.
    void step_onto_mark() {
        start(cave_of("PM0/000/00G"));
        click(room("B1"), ui::Button::Right);
        press("right");
        REQUIRE(sees("▸ n  No"));
    }

    /// Sends the repeats of a key that has just been pressed, and then lets go of it.
    void keep_holding(std::string_view key, ui::Duration first_repeat) {
        press(key, first_repeat);
        for (int repeats = 0; repeats < 40; ++repeats) {
            press(key, 30ms);
        }
        interface.wait(a_while);
    }
};

} // namespace

TEST_CASE_FIXTURE(HastyPlayer, "a click on Yes counts after a glance, and no sooner") {
    step_onto_mark();
    const picture::Point yes = place_of("y  Yes");
    SUBCASE("too soon") {
        send(ui::Click{yes, yes}, 99ms);
        CHECK(sees("▸ n  No"));
    }
    SUBCASE("after a glance") {
        send(ui::Click{yes, yes}, 100ms);
        CHECK(run->over());
    }
}

TEST_CASE_FIXTURE(HastyPlayer, "a doubled key neither selects Yes nor dismisses the question") {
    start(cave_of("P00/M00/00G"));
    click(room("A2"), ui::Button::Right);
    SUBCASE("the step that asked") {
        press("down");
        press("down", 200ms);
    }
    SUBCASE("the cursor's Enter") {
        press("x down enter");
        press("enter", 200ms);
    }
    CHECK(sees("▸ n  No"));
}

TEST_CASE_FIXTURE(HastyPlayer, "Yes counts after a glance, and no sooner") {
    step_onto_mark();
    SUBCASE("too soon") {
        press("y", 99ms);
        CHECK(sees("▸ n  No"));
    }
    SUBCASE("after a glance") {
        press("y", 100ms);
        CHECK(run->over());
    }
}

TEST_CASE_FIXTURE(HastyPlayer, "Space twice, or held, after a cave stops at the doors") {
    clear_first_cave();
    press("space");
    SUBCASE("twice") {
        press("space", 400ms);
        interface.wait(a_while);
    }
    SUBCASE("held, with an early first repeat") {
        keep_holding("space", 250ms);
    }
    SUBCASE("held, with a late first repeat") {
        keep_holding("space", 660ms);
    }
    CHECK(run->phase() == Phase::Doors);
    press("space");
    CHECK(run->phase() == Phase::Cave);
}

TEST_CASE_FIXTURE(HastyPlayer, "a second press that proves not to be a held key counts") {
    start(tiny_expedition());
    press("2");
    press("2", 600ms);
    CHECK(steps() == 0);
    SUBCASE("when nothing follows it") {
        interface.wait(120ms);
        CHECK(steps() == 1);
    }
    SUBCASE("before the key that follows it") {
        press("up", 50ms);
        CHECK(steps() == 2);
    }
}

TEST_CASE_FIXTURE(HastyPlayer, "a doubled key or click opens a door, and takes no step") {
    start(tiny_expedition());
    SUBCASE("a key") {
        press("2");
        press("2", 150ms);
    }
    SUBCASE("a click that slips") {
        press("1");
        const picture::Point at = area_of(room("B1")).centre();
        const picture::Point beside{at.x + 1, at.y};
        start(tiny_expedition());
        send(ui::Click{at, at});
        send(ui::Click{beside, beside}, 150ms);
    }
    REQUIRE(run->phase() == Phase::Cave);
    CHECK(steps() == 0);
}

TEST_CASE_FIXTURE(HastyPlayer, "a doubled key does not skip the end of a cave") {
    clear_first_cave();
    press("n", 300ms);
    CHECK(sees("cleared!"));
}

TEST_CASE_FIXTURE(HastyPlayer, "a key typed ahead does not skip a lesson's closing words") {
    interface.show_lessons({});
    press("enter");
    Run rehearsal = played(turn::lessons().front().cave);
    for (const Action& action : play_by_advice(rehearsal)) {
        act(action);
    }
    press("n", 0ms);
    CHECK(sees("Well done!"));
}

TEST_CASE_FIXTURE(HastyPlayer, "a key that is dropped dismisses no notice") {
    start(tiny_expedition());
    press("2");
    interface.notify("Read this.");
    REQUIRE(sees("Read this."));
    press("2", 150ms);
    CHECK(sees("Read this."));
}

TEST_CASE_FIXTURE(HastyPlayer, "time in a window that is too small is not a glance") {
    start(tiny_expedition());
    interface.resize({20, 5});
    interface.wait(a_while);
    interface.resize(ui::usual_window);
    press("1", 0ms);
    CHECK(run->phase() == Phase::Doors);
}

TEST_CASE_FIXTURE(HastyPlayer, "a quick player is not held up") {
    SUBCASE("in the menus") {
        interface.show_menu({});
        press("enter enter", 0ms);
        CHECK(asked_for<Order>());
    }
    SUBCASE("in a cave") {
        start(tiny_expedition());
        press("1");
        press("right", 100ms);
        press("left right", 0ms);
        CHECK(steps() == 3);
    }
    SUBCASE("backing out") {
        clear_first_cave();
        press("v esc");
        press("esc", 120ms);
        CHECK(sees("not being saved"));
    }
    SUBCASE("quitting") {
        start(tiny_expedition());
        press("1 q", 0ms);
        CHECK(asked_for<Quit>());
    }
}

} // namespace lair::test
