#include "ui/player.hpp"

#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "entering a room marked deadly asks first, and defaults to no") {
    start(sample("count-the-monsters.txt"));
    press("m right m esc");
    CHECK(sees("Monsters hidden   2"));
    press("right enter");
    press("right esc");
    CHECK(steps() == 0);
    press("right y");
    CHECK(steps() == 1);
    CHECK_FALSE(sees("Enter it?"));
}

TEST_CASE_FIXTURE(Player, "a hint tells more at each press, and Esc clears it") {
    start(sample("count-the-monsters.txt"));
    press("tab i");
    CHECK(sees("You need not guess"));
    press("i");
    CHECK(sees("certainly safe"));
    press("i");
    CHECK(sees("howls in ●B1, ■B2 and ▲B3"));
    press("esc");
    CHECK_FALSE(sees("howls in"));
    CHECK_FALSE(sees("Leave this cave?"));
}

TEST_CASE_FIXTURE(Player, "with the cursor open, the hint is about that room") {
    start(sample("count-the-monsters.txt"));
    press("right x right i");
    CHECK(sees("C1 is"));
}

TEST_CASE_FIXTURE(Player, "the first help of a ranked game asks first") {
    for (const std::string keys : {"i", "o", "x i"}) {
        start(ranked_plan(sample("count-the-monsters.txt")));
        press(keys + " enter");
        CHECK(run->counts_for_bests());
        press(keys + " y");
        CHECK(sees("Practice"));
        press("o");
        CHECK_FALSE(sees("Go ahead?"));
    }
}

TEST_CASE_FIXTURE(Player, "one line gives the other odds, and the cursor parts pit from Wumpus") {
    start(sample("wumpusworld.txt"));
    press("o");
    CHECK(sees("no figure: 24%"));
    press("x up up");
    CHECK(sees("A2: pit 19%, Wumpus 5%."));
}

TEST_CASE_FIXTURE(Player, "a step that took thought, or luck, gets a line") {
    start(sample("count-the-monsters.txt"));
    press("tab");
    click(room("C4"));
    CHECK_FALSE(sees("uck"));
    start(sample("count-the-monsters.txt"));
    press("right down");
    CHECK(sees("uck"));
}

TEST_CASE_FIXTURE(Player,
                  "a Classic game that took no thought, or forced a guess, points to Fair") {
    const auto play = [this](std::string_view grid, std::string_view keys, Mode mode) {
        Plan plan = ranked_plan(cave_of(grid));
        plan.order.mode = mode;
        start(plan);
        press(keys);
        REQUIRE(run->over());
    };
    play("P0G0/0000/0000/0MMM", "tab", Mode::Classic);
    CHECK(sees("took no thought. Choose Fair"));
    play("PM00/0000/0000/0MMG", "right", Mode::Classic);
    CHECK(sees("forced a guess. Choose Fair"));
    play("PM00/0000/0000/0MMG", "right", Mode::Custom);
    CHECK_FALSE(sees("Fair"));
}

TEST_CASE_FIXTURE(Player, "only the last move is told") {
    interface.resize({120, 45});
    start(sample("count-the-monsters.txt"));
    press("down down down");
    CHECK(occurrences(screen(), "safe room") == 1);
}

TEST_CASE_FIXTURE(Player, "giving up asks first, and reveals the cave") {
    start(sample("wumpusworld.txt"));
    press("esc g enter");
    CHECK_FALSE(run->over());
    press("esc g y");
    CHECK(sees("Game Over!"));
    CHECK(sees("Gave up"));
}

TEST_CASE_FIXTURE(Player, "leaving a game that is not saved asks first") {
    start(sample("wumpusworld.txt"));
    press("up q enter");
    CHECK_FALSE(request);
    press("q y");
    CHECK(asked_for<Quit>());
    press("esc m y");
    CHECK(asked_for<OpenMenu>());
}

TEST_CASE_FIXTURE(Player, "the end shows the score and the verdict, and ignores held keys") {
    start(sample("monstersworld.txt"));
    press("down right");
    const std::string end = screen();
    for (const char* part :
         {"found the gold. You win!", "Game Over!", "Score            50", "Won by reasoning"}) {
        CHECK(has(end, part));
    }
    for (const char* key : {"up", "down", "left", "right", "enter", "tab", "w", "a", "s", "d"}) {
        press(key);
        CHECK_FALSE(request);
    }
    CHECK(screen() == end);
    press("t");
    CHECK(asked_for<Retry>());
    press("space");
    CHECK(asked_for<Order>());
}

TEST_CASE_FIXTURE(Player, "a motion is short, the move is made first, and any key ends it") {
    start(sample("wumpusworld.txt"));
    CHECK(interface.draw({}).motion_length == ui::Duration{0});
    press("up");
    CHECK(steps() == 1);
    const ui::Frame first = interface.draw({});
    CHECK(first.motion_length > ui::Duration{0});
    CHECK(first.motion_length < ui::Duration{500});
    CHECK(first.canvas != canvas());
    CHECK(interface.draw(first.motion_length).canvas == canvas());
    press("x");
    CHECK(interface.draw({}).motion_length == ui::Duration{0});

    settings.style.animation = false;
    press("esc down");
    CHECK(interface.draw({}).motion_length == ui::Duration{0});
}

TEST_CASE_FIXTURE(Player, "the review opens on the fatal move, and jumps between key moves") {
    start(sample("two-breezes.txt"));
    press("up down right up v");
    CHECK(sees("Step 4, into B3: poor gamble"));
    CHECK(sees("88%"));
    press("up");
    CHECK(sees("Step 3, into B4"));
    press("home");
    CHECK(sees("Step 1, into A3: proved"));
    press("right");
    CHECK(sees("Step 4"));
    press("right");
    CHECK(sees("Mistake: "));
    press("esc");
    CHECK(sees("Game Over!"));
}

TEST_CASE_FIXTURE(Player, "the review of a needless death says first why the room was deadly") {
    start(cave_of("P0M0/0000/000G"));
    press("right down left right right up v");
    CHECK(sees("needless risk. C1 holds a monster. The howl in ●B1 needs"));
}

TEST_CASE_FIXTURE(Player, "nothing tells where an arrow comes down while it flies") {
    start(cave_of("0000/0000/0p00/000w"));
    press("f right enter");
    const std::string in_flight = interface.draw(ui::Duration{100}).canvas.text();
    CHECK(has(in_flight, "The arrow flies"));
    CHECK_FALSE(has(in_flight, "You win"));
    CHECK(has(interface.draw(ui::Duration{5000}).canvas.text(), "You win"));
}

TEST_CASE_FIXTURE(Player, "the review of a win opens on its first knot, and tells of help") {
    start(sample("veins.txt"));
    press("tab o");
    while (!run->over()) {
        act(advised_actions(*run).front());
    }
    interface.resize({120, 35});
    press("v");
    CHECK(sees(" Insight"));
    CHECK(sees("A hint or the odds"));
    press("end");
    CHECK(sees("A hint or the odds were used."));
}

TEST_CASE_FIXTURE(Player, "while a run goes on, the review opens on the cave that was just won") {
    Plan plan = ranked_plan(sample("count-the-monsters.txt"));
    plan.order.mode = Mode::Descent;
    plan.depths.resize(run_depths, plan.depths[0]);
    start(plan);
    for (const char* depth : {"Depth 1 of 7", "Depth 2 of 7"}) {
        while (run->phase() == Phase::Cave) {
            act(advised_actions(*run).front());
        }
        press("v");
        CHECK(sees(depth));
        CHECK(sees("Risk"));
        press("esc n");
    }
}

TEST_CASE_FIXTURE(Player, "in the least window, neither long praise nor a win goes untold") {
    const Door door{cave_of("twists: echo corners/P00000/00M0M0/00X*0G/0MM0X*/*M0000/M000MM")};
    start(Plan{Order::expedition(Seed{0}, Rank::Delver), Origin::Fresh, {{door, door}}});
    interface.resize({60, 20});
    press("1 tab");
    click(room("C1"));
    CHECK(sees("Insight!"));
    while (!known().won) {
        act(advised_actions(*run).front());
    }
    CHECK(sees("You have found the gold"));
}

TEST_CASE_FIXTURE(Player, "the review's help is about the cave on show") {
    Plan plan = ranked_plan(sample("monstersworld.txt"));
    plan.order.mode = Mode::Descent;
    plan.depths.resize(run_depths, plan.depths[0]);
    plan.depths[1] = {Door{cave_of("PM0/000/00G")}};
    start(plan);
    press("down right n right v ?");
    CHECK(sees("1 monster:"));
    press("esc home ?");
    CHECK(sees("3 monsters:"));
}

TEST_CASE_FIXTURE(Player, "a remark that is too long goes on a page at a time, and the map stays") {
    const Run game = store::load_record(test_path("data/nine-lit.lair"));
    interface.show_review(game, "nine-lit.lair");
    interface.resize(ui::least_window_for(game.known().rules));
    press("home");
    for (int move = 0; move < 200 && !sees("Space more"); ++move) {
        press("right");
    }
    REQUIRE(sees("Space more"));
    const auto above_remarks = [this] { return screen().substr(0, screen().find("Risk")); };
    const std::string map = above_remarks();
    const std::string first_page = screen();
    press("space");
    CHECK(screen() != first_page);
    CHECK(above_remarks() == map);
}

TEST_CASE_FIXTURE(Player, "a notice stays until a key is pressed with it in view") {
    start(sample("wumpusworld.txt"));
    interface.notify("Mind the gap.");
    press("up");
    CHECK(sees("Mind the gap."));
    press("down");
    CHECK_FALSE(sees("Mind the gap."));
}

} // namespace lair::test
