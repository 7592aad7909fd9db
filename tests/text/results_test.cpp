// The scores, share lines and states of runs.
#include "lair/store/record.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("a Daily's share line names the date and the generator, and no room") {
    CHECK(text::share_line(store::load_record(test_path("data/v1/daily.lair"))) ==
          "Lair Daily 2026-12-25 Monsters' World [#x-----] 1/7, 2 steps (gen 1)");
    CHECK_FALSE(text::share_line(played(cave_of("PG0/M00/000"), "r")));
}

TEST_CASE("an Expedition's share line has a glyph and a door for each depth") {
    const Run run =
        small_expedition("door 1, right, descend, door 2, helped, right, right, descend,"
                         "door 2, right, down, right, descend, door 1, give-up",
                         parse_date("2026-12-25").value());
    CHECK(text::share_line(run) ==
          "Lair Expedition 2026-12-25 [#?*x---] doors 1221--- score 2 (gen 1, aided)");
    CHECK(text::score_sum(run) == "2 gems + 3 caves, halved");
    CHECK(text::summary(small_expedition("leave")).starts_with("Climbed out: a retreat"));
}

TEST_CASE("the Daily Expedition's state") {
    const Date today = parse_date("2026-12-25").value();
    Lobby lobby{.saved = {}, .scores = {}, .today = today};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played");
    lobby.days_in_a_row = 2;
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played; 2 days in a row");
    lobby.saved = {SavedGame::of("id", small_expedition("door 1, right, descend", today))};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Under way: depth 2");
    lobby.saved.clear();
    lobby.scores.of({}, Mode::DailyExpedition).last_daily = {today, 12, 4};
    lobby.days_in_a_row = 3;
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) ==
          "Scored 12 in 4 caves; 3 days in a row");
}

TEST_CASE("a short date has its day and the name of its month") {
    CHECK(text::day_and_month(parse_date("2026-01-05").value()) == "5 Jan");
    CHECK(text::day_and_month(parse_date("2026-12-25").value()) == "25 Dec");
}

} // namespace lair::test
