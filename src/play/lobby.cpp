#include "lair/play/lobby.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace lair {

SavedGame SavedGame::of(std::string id, const Run& run) {
    SavedGame saved{.id = std::move(id), .order = run.order(), .depth = run.depth()};
    const bool is_in_a_cave = run.phase() != Phase::Doors && !run.attempts().empty();
    if (is_in_a_cave) {
        saved.steps = run.game().steps();
    }
    return saved;
}

Date History::first_day(Date today) {
    const std::chrono::sys_days day = today;
    const std::chrono::days since_monday = std::chrono::weekday(day) - std::chrono::Monday;
    const std::chrono::sys_days this_monday = day - since_monday;
    return this_monday - std::chrono::weeks(weeks - 1);
}

std::vector<Date> History::missed_days(Date today) const {
    std::vector<Date> missed;
    for (Date day = day_before(today); day >= first_day(today); day = day_before(day)) {
        const auto is_of_day = [day](const PastRun& daily) { return daily.day == day; };
        if (std::ranges::none_of(dailies, is_of_day)) {
            missed.push_back(day);
        }
    }
    return missed;
}

} // namespace lair
