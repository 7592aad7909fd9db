#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "a door opens by its number, by arrows and Enter, or by a click") {
    start(tiny_expedition());
    press("2");
    CHECK(run->attempt().door_number() == 2);
    start(tiny_expedition());
    press("right left enter");
    CHECK(run->attempt().door_number() == 1);
    start(tiny_expedition());
    click("Echoing Halls");
    CHECK(run->attempt().door_number() == 2);
    CHECK(sees("A number counts the"));
}

TEST_CASE_FIXTURE(Player, "a door gives the rule of each twist, even in a small window") {
    // The doors have the least space at the Lair, whose rule stands above them.
    const Door door{.cave = cave_of("twists: echo tunnels survey/*0w0/0X0*/0*p0"),
                    .plaque = {.name = "the Lair", .hoard = true, .knots = 3, .lair = true}};
    settings.lessons_and_tips_done.insert("met-knots");
    start({Order::expedition(Seed{7}, Rank::Delver), Origin::Fresh,
           std::vector(run_depths, Depth{door, door})});
    for (const Size window : {ui::least_window, ui::usual_window}) {
        interface.resize(window);
        CAPTURE(screen());
        CHECK(sees("Warnings are numbers."));
        CHECK(sees("Rows and columns warn."));
        CHECK(sees("Columns have numbers."));
    }
}

TEST_CASE_FIXTURE(Player, "the first doors that tell of knots say what a knot is") {
    start(tiny_delve());
    CHECK(sees("A knot is a point where"));
    start(tiny_delve());
    CHECK_FALSE(sees("A knot is a point where"));
}

TEST_CASE_FIXTURE(Player, "the panel drops the aim of the game once the game is over") {
    start(cave_of("PG0/000/00M"));
    CHECK(sees("Find the gold"));
    press("right");
    CHECK_FALSE(sees("Find the gold"));
}

TEST_CASE_FIXTURE(Player, "an Expedition's letters are wasd, and a wrong key costs nothing") {
    start(tiny_expedition());
    press("1 z r u");
    CHECK(steps() == 0);
    start(tiny_expedition());
    press("2 w s d");
    CHECK(known().player == room("B3"));
}

TEST_CASE_FIXTURE(Player, "a stone is thrown at the cursor, and what it finds asks before a step") {
    start(tiny_expedition());
    press("1 down down t t");
    CHECK(sees("only an unexplored room"));
    press("right enter");
    CHECK(sees("a monster is in B3"));
    CHECK(run->pack().stones == 0);
    press("right");
    CHECK(sees("You know that B3 is deadly"));
    press("y");
    CHECK(sees("charm shatters"));
    CHECK(known().player == room("A3"));
}

TEST_CASE_FIXTURE(Player, "a won cave is left at once, or with its last gem") {
    start(tiny_expedition());
    press("1 right right");
    CHECK(sees("stay for 1 gem"));
    press("n");
    CHECK(sees("Depth 1 cleared!"));
    CHECK(sees("The gold is found, and you have 0 gems."));
    press("n 1 right right down down");
    CHECK(sees("Depth 2 cleared!"));
    CHECK(sees("The gold is found, and you have 1 gem."));
    press("n");
    CHECK(sees("Score 3"));
    CHECK(sees("3 stones and a charm"));
}

TEST_CASE_FIXTURE(Player, "Tab stops at the last gem of a cave that is won") {
    Plan plan = tiny_expedition();

    plan.depths.front().front().cave = cave_of("PG*00/X0000/0000M");
    start(plan);
    press("1 right tab");
    CHECK(sees("Depth 1 cleared!"));
    CHECK(known().player == room("C1"));
}

TEST_CASE_FIXTURE(Player, "a higher rank tells of knots, the Lair, veins and the most to score") {
    start(tiny_delve());
    CHECK(occurrences(screen(), "3 knots") == 2);
    CHECK(sees("This is the Lair"));
    press("1");
    for (const Tally& tally : known().tallies) {
        const std::string shown = screen();
        const auto label = shown.find(spelling(tally.vein.value()));
        CHECK(shown.substr(0, shown.find('\n', label))
                  .ends_with("  " + std::to_string(tally.hazards)));
    }
    start(tiny_delve());
    press("c y");
    CHECK(sees("a score of 0 of " + std::to_string(run->best_possible_score().value())));
}

TEST_CASE_FIXTURE(Player, "climbing out asks first, even before the first cave") {
    start(tiny_expedition());
    press("c enter");
    CHECK_FALSE(run->over());
    press("c y");
    CHECK(run->climbed_out());
    CHECK(sees("Climbed out"));
    CHECK_FALSE(sees("Gave up"));
    press("v");
    CHECK(sees("No cave was entered"));
    press("esc n");
    CHECK(asked_for<Order>());
}

TEST_CASE_FIXTURE(Player, "the summary of a whole Daily Expedition fits the least window") {
    Plan plan = tiny_expedition();
    plan.order = Order::expedition(parse_date("2026-12-25").value());
    start(plan);
    interface.resize(ui::least_window);
    for (int depth = 1; depth <= run_depths; ++depth) {
        press("1 right right down down n");
    }
    CHECK(run->won());
    CHECK(occurrences(screen(), "proved ") == run_depths - 1);
    CHECK(sees("7 gems + 7 caves"));
    CHECK(sees("Lair Expedition 2026-12-25"));
}

} // namespace lair::test
