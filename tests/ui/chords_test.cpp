// Chords on the screen: which marks they trust, what starts one, and what is said of one that
// kills.
#include "lair/store/record.hpp"
#include "lair/text/verdicts.hpp"
#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// A player who has explored as far as silence leads, and has wrongly marked A4. The count in A3
/// hears the monster in B4.
struct MisledPlayer : Player {
    MisledPlayer() {
        start(sample("click-chords.txt"));
        press("tab");
        click(room("A4"), ui::Button::Right);
    }
};

} // namespace

TEST_CASE_FIXTURE(Player, "a chord does not trust a Wumpus mark that a proved pit has replaced") {
    run.emplace(store::parse_record(test_file("data/hidden-wumpus-mark.lair")).run);
    interface.show_run(*run);
    REQUIRE(shown_hazards(known()).contains(room("C1")));
    CHECK(run->attempt().marks()[room("C1")] == Mark::None);
    press("c");
    CHECK_FALSE(run->over());
}

TEST_CASE_FIXTURE(MisledPlayer, "the cursor's message tells what Enter will do") {
    REQUIRE(known().player == room("D1"));
    press("x down down left left left");
    CHECK(sees("Enter clears around ●A3: it trusts your marks, and enters B4."));
    press("up");
    CHECK(sees("Enter walks there"));
    press("down down down");
    CHECK(sees("Enter cannot reach this one"));
}

TEST_CASE_FIXTURE(MisledPlayer, "the verdict on a chord that kills names it, and the wrong mark") {
    SUBCASE("a click") {
        click(room("A3"));
    }
    SUBCASE("the middle button") {
        click(room("A3"), ui::Button::Middle);
    }
    SUBCASE("c, with the cursor open") {
        press("m c");
    }
    REQUIRE(run->over());
    CHECK(sees("Your mark on A4"));
    CHECK(has(text::summary(*run),
              "Your mark on A4 was wrong, so clearing around A3 or B3 leads into B4."));
}

TEST_CASE("a record that is read again gives the same verdict on a chord") {
    std::string record;
    Run run = store::run_recorded_in(record, plan_for_world(cave_of("twists: echo/PM0/000/00G")));
    run.act(Marked{room("A2"), Mark::Hazard});
    run.act(Step{Direction::Right});
    CHECK(has(text::summary(store::parse_record(record).run),
              "Your mark on A2 was wrong, so clearing around A1 leads into B1."));
}

TEST_CASE_FIXTURE(MisledPlayer, "the middle button does nothing on a room with no number") {
    const int steps_before = steps();
    for (const char* place : {"A1", "B4", "A4"}) {
        click(room(place), ui::Button::Middle);
    }
    CHECK(steps() == steps_before);
    CHECK(run->attempt().marks()[room("A4")] == Mark::Hazard);
    CHECK(run->attempt().marks()[room("B4")] == Mark::None);
}

TEST_CASE_FIXTURE(Player, "Tab explores while the cursor is open") {
    start(sample("click-chords.txt"));
    press("m down tab");
    CHECK(known().visited.contains(room("A3")));
}

} // namespace lair::test
