// A deep run on screen: what its header keeps, what the Lair's help says, and what its end tells.
#include "ui/player.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace lair::test {

TEST_CASE_FIXTURE(Player,
                  "the header keeps the rank, the depth and the score, and drops the seed") {
    Plan plan = tiny_delve();
    plan.order = Order::expedition(std::numeric_limits<Seed>::max(), Rank::Delver);
    plan.origin = Origin::TypedSeed;
    start(plan);
    press("1");
    for (const Size window : {ui::least_window, ui::usual_window}) {
        interface.resize(window);
        const std::string header = screen().substr(0, screen().find('\n'));
        CAPTURE(header);
        for (const char* part : {"The Outer Lair", "Delver", "Depth 1", "Practice", "score 0"}) {
            CHECK(has(header, part));
        }
        CHECK_FALSE(has(header, "18446"));
    }
    interface.resize({160, 48});
    CHECK(sees("seed 18446744073709551615   Practice: typed seed"));
}

TEST_CASE_FIXTURE(Player, "no page of the Lair's help promises a stench") {
    const Door lair{.cave = cave_of("twists:/0pw/*0p/000"),
                    .plaque = {.name = "the Lair", .lair = true}};
    start({Order::expedition(Seed{7}, Rank::Delver), Origin::Fresh,
           std::vector(run_depths, Depth{lair, lair})});
    interface.resize({160, 48});
    press("1 ?");
    CHECK(sees("walled in"));
    for (const char* page : {"Rules", "Keys", "Map", "Expedition", "Words"}) {
        CAPTURE(page);
        CHECK_FALSE(sees("stench"));
        press("right");
    }
}

TEST_CASE_FIXTURE(Player, "the end of a run tells where the missing points were") {
    Plan plan = small_expedition("leave").retry();
    plan.order = Order::expedition(Seed{7}, Rank::Delver);
    run.emplace(plan);
    for (const char* action : {"door 1", "right", "descend", "leave"}) {
        run->act(parse_action(action).value());
    }
    interface.show_run(*run);
    interface.wait(a_while);
    CHECK(sees("a score of 1 of 70"));
    CHECK(sees("You missed 69 points: 6 for a safe door"));
    CHECK(sees("◇ -7"));
    CHECK(sees("-7 means that you missed 7 points at that depth."));
    press("p");
    CHECK(sees("6 for a safe door and 1 for a gem left"));
    CHECK(sees("Depths 2 to 7  54 for caves not reached"));
    CHECK(sees("8 for the prize"));
}

} // namespace lair::test
