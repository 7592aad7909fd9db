#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "Enter, Enter begins a Classic game, and later the last choice") {
    interface.show_menu({});
    for (const char* part : {"Monsters' World", "Hunt the Wumpus", "Classic", "Daily", "Scores",
                             "Settings", "Help", "Quit"}) {
        CHECK(sees(part));
    }
    CHECK_FALSE(sees("Continue"));
    press("EE");
    CHECK(std::get<Order>(*request) == Order::standard(GameId::Monsters, Mode::Classic));
    press("XDEDDE");
    interface.show_menu({});
    press("EE");
    CHECK(std::get<Order>(*request) == Order::standard(GameId::Wumpus, Mode::Descent));
}

TEST_CASE_FIXTURE(Player, "Custom sets the size, hazards, fairness, arrow and seed") {
    interface.show_menu({});
    click("Hunt the Wumpus");
    click("Custom");
    press("RRDRDLDRRDRD184467440737095516159E");
    CHECK(std::get<Order>(*request) ==
          Order{Mode::Custom, {GameId::Wumpus, {8, 5}, 5, Arrow::Adjacent}, 1, UINT64_MAX, {}});
    CHECK_FALSE(settings.custom[1].seed);
    click("◂");
    CHECK(settings.custom[1].rules.size == Size{7, 5});
}

TEST_CASE_FIXTURE(Player, "Continue offers the saved games, and asks before it gives one up") {
    const Setup setup = plan_for_world(sample("wumpusworld.txt")).setup;
    interface.show_menu({{{"late", setup, 1, 8}, {"early", setup, 1, 1}}, {}});
    press("UE");
    CHECK(sees("Hunt the Wumpus, Custom, 8 steps"));
    press("E");
    CHECK(std::get<Resume>(*request).id == "late");
    press("DgE");
    CHECK_FALSE(request);
    press("gy");
    CHECK(std::get<Abandon>(*request).id == "early");
}

TEST_CASE_FIXTURE(Player, "the menu shows the scores, and settings act at once") {
    Lobby lobby;
    lobby.scores.of(GameId::Monsters, Mode::Classic) = {12, 7, 3, 1, 2, 4, 50, 0, 0};
    lobby.scores.of(GameId::Wumpus,
                    Mode::Descent) = {.played = 1, .deepest = 3, .deepest_steps = 31};
    interface.show_menu(lobby);
    press("E");
    CHECK(sees("Won 7 of 12. Streak 2, longest 4. Best score 50."));
    press("XDDE");
    CHECK(sees("Classic     12    7         3         1     2 (4)     50"));
    CHECK(sees("Deepest Descent: depth 3, reached in 31 steps"));
    press("XDELDEDR");
    CHECK(settings.style == Style{KeyScheme::Vi, true, false});
    CHECK(is_ascii(screen()));
}

} // namespace lair::test
