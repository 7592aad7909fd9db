// The sign of an unsaved game, and what the menus show of the Dailies.
#include "ui/player.hpp"

#include "lair/store/archive.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "a sign stays on every screen of a run that is unsaved") {
    start(tiny_expedition());
    CHECK_FALSE(sees("Not saved"));

    store::Archive nowhere(std::nullopt, [](const std::string& /*notice*/) {});
    interface.show_run(run.emplace(nowhere.begin(tiny_expedition(), "now")));
    CHECK(sees("Not saved"));
    press("1");
    REQUIRE(run->phase() == Phase::Cave);
    CHECK(sees("Not saved"));
    run->give_up();
    interface.show_run(*run);
    CHECK(sees("Not saved"));
    interface.show_review(*run, "");
    CHECK(sees("Not saved"));
}

TEST_CASE_FIXTURE(Player, "a rank's card has the calendar's sign for today's Daily") {
    Lobby lobby;
    lobby.today = parse_date("2026-12-25").value();
    const auto daily = [&](Rank rank) -> PastRun& {
        const Order order = Order::expedition(lobby.today, rank);
        return lobby.todays_dailies.emplace_back(
            PastRun{.path = "", .day = lobby.today, .order = order});
    };
    daily(Rank::Novice).won = true;
    daily(Rank::Delver).climbed_out = true;
    daily(Rank::Hunter);
    interface.show_menu(lobby);
    click("Expedition");
    for (const char* sign : {"Daily ✓", "Daily ↑", "Daily ×"}) {
        CHECK(sees(sign));
        press("down");
    }
    CHECK_FALSE(sees("Daily ×"));
}

TEST_CASE_FIXTURE(Player, "a missed day of the calendar can be played for practice") {
    interface.show_menu(busy_lobby());
    click("Scores");
    click("Dailies");
    press("down");
    CHECK(sees("No Daily on 23 Dec."));
    press("enter");
    choose("Delver");
    CHECK(std::get<Order>(request.value()) ==
          Order::expedition(parse_date("2026-12-23").value(), Rank::Delver));
    press("esc");
    click("1 Dec");
    CHECK(sees("No Daily on 1 Dec."));
}

} // namespace lair::test
