// What a menu is handed, and what it may ask for. Front ends touch no file themselves.
#pragma once

#include "lair/play/scores.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lair {

/// An unfinished run, in brief.
struct SavedGame {
    std::string id; ///< The name by which Resume and Abandon ask for it.
    Order order;
    int depth = 1;
    int steps = 0; ///< The steps taken in the cave at that depth.

    static SavedGame of(std::string id, const Run& run);
};

/// A finished run, in brief.
struct PastRun {
    std::string path;        ///< Where its record is stored.
    std::optional<Date> day; ///< A Daily's date or, for any other run, the day on which it began.
    Order order;
    int depth = 1;
    int score = 0;
    bool won = false;
    bool climbed_out = false;
    /// Plays the record again to give the whole run. It reads no file.
    std::function<Run()> replay{};
};

/// The finished runs that the menus show. Both lists have the latest first.
struct History {
    static constexpr std::size_t most_latest = 15; ///< The most runs that `latest` holds.
    static constexpr int weeks = 5; ///< The calendar of Dailies spans these, up to this week.
    /// The Monday on which that calendar begins.
    static Date first_day(Date today);

    std::vector<PastRun> latest;
    std::vector<PastRun> dailies; ///< Only first attempts that were made on the Daily's own day.

    /// The days of the calendar before today that have no Daily, with the latest first.
    std::vector<Date> missed_days(Date today) const;
};

/// All that a menu shows of what the player has stored.
struct Lobby {
    std::vector<SavedGame> saved; ///< The latest comes first.
    Scores scores;
    Date today{}; ///< The day on which the menu opened.
    /// Reads the history. It is a function because most visits to the menu never show it.
    std::function<History()> history = [] { return History{}; };
    /// The calendar's Dailies of today.
    std::vector<PastRun> todays_dailies{};
    /// The consecutive days that have a Daily on the calendar, up to today or else to yesterday.
    int days_in_a_row = 0;
    /// Whether the current folder holds a monstersworld.txt that is the user's own work.
    bool has_own_world = false;
};

struct Quit {};
struct OpenMenu {};
/// Asks to play the caves of the last run again.
struct Retry {};
/// Asks to play the user's own monstersworld.txt.
struct PlayOwnWorld {};
/// Asks to go on with a saved game.
struct Resume {
    std::string id;
};
/// Asks to give up a saved game.
struct Abandon {
    std::string id;
};

/// What a front end asks the program to do next. An Order asks for a new run.
using Request = std::variant<Quit, OpenMenu, Order, Retry, PlayOwnWorld, Resume, Abandon>;

} // namespace lair
