// The days in a row are the calendar's days.
#include "store/home.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>

namespace lair::test {
namespace {

struct DailyHome : Home {
    Date today = parse_date("2026-12-25").value();

    void finish(int days_ago, Origin origin = Origin::Fresh) {
        const Date day = std::chrono::sys_days(today) - std::chrono::days(days_ago);
        Plan plan = small_expedition("leave", day).retry();
        plan.origin = origin;
        archive.begin(plan, "now").give_up();
    }

    int in_a_row() const { return archive.days_in_a_row(archive.scores(), today); }
    int stored() const {
        return archive.scores().of({}, Mode::DailyExpedition).last_daily.value().days_in_a_row;
    }
};

} // namespace

TEST_CASE("the days in a row do not depend on the order in which Dailies are finished") {
    std::vector days_ago{0, 1, 2, 4};
    do {
        DailyHome home;
        for (const int day : days_ago) {
            home.finish(day);
        }
        CHECK(home.in_a_row() == 3);
        CHECK(home.stored() == 3);
        CHECK(home.archive.history(home.today).dailies.size() == days_ago.size());
    } while (std::ranges::next_permutation(days_ago).found);
}

TEST_CASE_FIXTURE(DailyHome, "a late Daily joins a row that is longer than the calendar") {
    constexpr int days = 50;
    for (int days_ago = days; days_ago > 2; --days_ago) {
        finish(days_ago);
    }
    CHECK(in_a_row() == 0);
    finish(1);
    CHECK(in_a_row() == 1);
    finish(2);
    CHECK(in_a_row() == days);

    remove(state / "scores");
    CHECK(stored() == days);
    archive.recover();
    remove_all(state / "finished"); // which shows that the menu needs none of their records
    CHECK(in_a_row() == days);
}

TEST_CASE_FIXTURE(DailyHome, "practice fills no missed day") {
    finish(2);
    finish(1, Origin::TypedSeed);
    finish(0);
    CHECK(in_a_row() == 1);
    CHECK(archive.history(today).missed_days(today).front() == day_before(today));
}

TEST_CASE_FIXTURE(DailyHome, "any Daily that the calendar shows counts for its day") {
    finish(1);
    Plan plan = daily_plan();
    plan.order.seed_source = today;
    archive.begin(plan, "now").give_up();
    CHECK(archive.history(today).dailies.size() == 2);
    CHECK(in_a_row() == 2);
}

} // namespace lair::test
