// What a menu is handed, and what it may ask for. Front ends touch no file themselves.
#pragma once

#include "lair/play/scores.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace lair {

struct SavedGame {
    std::string id;
    Order order;
    int depth = 1;
    int steps = 0; ///< in the cave at that depth

    static SavedGame of(std::string id, const Run& run) {
        const bool inside = run.phase() != Phase::Doors && !run.attempts().empty();
        return {std::move(id), run.order(), run.depth(), inside ? run.game().steps() : 0};
    }
};

/// A finished run, in brief.
struct PastRun {
    std::string path;
    std::optional<Date> day; ///< of a Daily, or else on which it began
    Order order;
    int depth = 1;
    int score = 0;
    bool won = false;
    bool climbed_out = false;
    std::function<Run()> replay{}; ///< from memory
};

/// Both lists have the latest first.
struct History {
    static constexpr std::size_t most_latest = 15;
    static constexpr int weeks = 5;
    /// The Monday on which the weeks begin.
    static Date first_day(Date today) {
        const std::chrono::sys_days day = today;
        return day - (std::chrono::weekday(day) - std::chrono::Monday) -
               std::chrono::weeks(weeks - 1);
    }

    std::vector<PastRun> latest;
    std::vector<PastRun> dailies; ///< first attempts, made on their own day
};

struct Lobby {
    std::vector<SavedGame> saved; ///< latest first
    Scores scores;
    Date today{}; ///< when the menu opened
    /// Most menus never show it, so it is read only on demand.
    std::function<History()> history = [] { return History{}; };
};

struct Quit {};
struct OpenMenu {};
struct Retry {};
struct Resume {
    std::string id;
};
struct Abandon {
    std::string id;
};

using Request = std::variant<Quit, OpenMenu, Order, Retry, Resume, Abandon>;

} // namespace lair
