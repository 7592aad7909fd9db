// A whole run summed up, and the scores of many.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/play/scores.hpp"

#include <string>

namespace lair::text {

/// For a Descent or an Expedition that is over: how far it went, and an Expedition's score.
std::string run_summary(const Run& run);

/// "9 gems + 4 caves + 5 for a hoard, halved"
std::string score_sum(const Run& run);

/// For a Daily that is over: a line of ASCII to share that spoils nothing.
std::optional<std::string> share_line(const Run& run);

/// After a Classic game that took no thought, or that forced a guess. Otherwise empty.
std::string way_to_fair(const Run& run);

/// "won", "lost at depth 3"
std::string result_of(const PastRun& run);

/// "25 Dec"
std::string day_and_month(Date date);

/// Of a Daily Expedition: "Not yet played", "Under way: depth 3", or its result and the days in a
/// row.
std::string daily_state(const Lobby& lobby, Mode mode);

/// The `layout` of a row, or of the heading, is a format string for up to seven columns.
struct ScoreRow {
    Mode mode;
    Totals totals;

    static std::string heading(std::string_view layout);
    /// With `nought`, that stands for every 0.
    std::string figures(std::string_view layout, std::optional<std::string> nought = {}) const;
};

struct ScoreTable {
    GameOrExpedition game;
    std::string_view title;
    std::vector<ScoreRow> rows;
};

enum class Rows { All, Played };

/// The Expedition has a table only once it is played, and no table is empty.
std::vector<ScoreTable> score_tables(const Scores& scores, Rows wanted);

inline constexpr std::string_view score_key =
    "Streak: wins in a row (longest). Best: highest score.";

/// As `lair scores` prints them.
std::string score_table(const Scores& scores);
/// The same in sentences, for speech.
std::string told_scores(const Scores& scores);

/// "Won 7 of 12. Streak 2, longest 4. Best score 50." Empty if nothing was played.
std::string score_line(const Totals& totals);

/// "depth 3, reached in 31 steps", for a totals whose `deepest` is above 1.
std::string deepest(const Totals& totals);

} // namespace lair::text
