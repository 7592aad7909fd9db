// The totals of all finished runs, as tables and as sentences.
#pragma once

#include "lair/play/scores.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// The totals of one mode. The caller chooses the widths of the columns with a `layout`. That is a
/// format string with a field for each column that it wants, in this order: Mode, Played, Won, Bad
/// luck, Mistakes, Streak and Best.
struct ScoreRow {
    Mode mode;
    Totals totals;

    /// The names of the columns.
    static std::string heading(std::string_view layout);
    /// The row's figures. If `nought` is given, it stands in for each result that is 0.
    std::string figures(std::string_view layout,
                        const std::optional<std::string>& nought = {}) const;
};

/// The rows of one game, or of the Expedition.
struct ScoreTable {
    GameOrExpedition game;
    std::string_view title;
    std::vector<ScoreRow> rows;
};

/// Which modes get a row.
enum class Rows {
    All,    ///< every mode, but the Expedition and its harder ranks only once they are played
    Played, ///< only the modes that have been played
};

/// A table for each game and one for the Expedition, leaving out those that would have no row.
std::vector<ScoreTable> score_tables(const Scores& scores, Rows wanted);

/// The legend that is printed below the tables.
inline constexpr std::string_view score_key =
    "Streak: wins in a row (longest). Best: highest score.";

/// All the tables, as `lair scores` prints them.
std::string score_table(const Scores& scores);

/// The scores for speech, with a line for each mode played: "Hunt the Wumpus, Fair: Won 1 of 2.
/// Streak 0, longest 1. Lost 0 by bad luck, and 1 by a mistake."
std::string told_scores(const Scores& scores);

/// One mode's totals: "Won 7 of 12. Streak 2, longest 4. Best score 50." It is empty if the mode
/// has not been played.
std::string score_line(const Totals& totals);

/// The furthest that a run in this mode has gone: "depth 3, reached in 31 steps". Some run must
/// have passed depth 1.
std::string deepest(const Totals& totals);

} // namespace lair::text
