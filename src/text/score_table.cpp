#include "lair/text/score_table.hpp"

#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::text {
namespace {

// The columns that `lair scores` prints. A game that keeps no score has no column for the best.
constexpr std::string_view layout_with_best = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>10}{:>7}\n";
constexpr std::string_view layout_without_best = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>10}\n";

bool has_been_played(const ScoreRow& row) {
    return row.totals.played > 0;
}

/// Whether a run of several caves has got past its first.
bool has_gone_deeper(const Totals& totals) {
    return totals.deepest > 1;
}

/// The figure as text. A 0 is shown as `nought`, if that is given.
std::string figure_text(const std::optional<std::string>& nought, int figure) {
    if (figure == 0 && nought) {
        return *nought;
    }
    return std::to_string(figure);
}

/// The table of a game, or of the Expedition if there is no game.
ScoreTable table_for(GameOrExpedition game, const Scores& scores, Rows wanted) {
    const std::string_view title = game ? words_of(*game).title : title_of(Mode::Expedition);
    ScoreTable table{.game = game, .title = title, .rows = {}};
    for (const Mode mode : modes_of(game)) {
        const ScoreRow row{.mode = mode, .totals = scores.of(game, mode)};
        // A mode outside the Expedition has no rank, and counts as Novice.
        const bool is_harder_rank = traits_of(mode).rank != Rank::Novice;
        const bool shown_unplayed = wanted == Rows::All && !is_harder_rank;
        if (has_been_played(row) || shown_unplayed) {
            table.rows.push_back(row);
        }
    }
    return table;
}

/// One table as `lair scores` prints it: its title, its rows, and the greatest depths reached.
std::string printed(const ScoreTable& table) {
    const bool is_expedition = !table.game.has_value();
    const bool keeps_score = is_expedition || traits_of(*table.game).scored;
    const std::string_view layout = keeps_score ? layout_with_best : layout_without_best;

    std::string text = fmt::format("{}\n{}", table.title, ScoreRow::heading(layout));
    for (const ScoreRow& row : table.rows) {
        text += row.figures(layout);
    }
    for (const ScoreRow& row : table.rows) {
        if (has_gone_deeper(row.totals)) {
            text += fmt::format("Deepest {}: {}\n", title_of(row.mode), deepest(row.totals));
        }
    }
    return text;
}

/// What speech calls a row: "Hunt the Wumpus, Fair", or "Daily Expedition".
std::string spoken_title(const ScoreTable& table, Mode mode) {
    if (table.game) {
        return fmt::format("{}, {}", table.title, title_of(mode));
    }
    return std::string(title_of(mode));
}

} // namespace

std::string ScoreRow::heading(std::string_view layout) {
    return fmt::format(fmt::runtime(layout), "Mode", "Played", "Won", "Bad luck", "Mistakes",
                       "Streak", "Best");
}

std::string ScoreRow::figures(std::string_view layout,
                              const std::optional<std::string>& nought) const {
    std::string streak = fmt::format("{} ({})", totals.streak, totals.longest_streak);
    if (totals.longest_streak == 0 && nought) {
        streak = *nought;
    }
    return fmt::format(fmt::runtime(layout), traits_of(mode).label, totals.played,
                       figure_text(nought, totals.won), figure_text(nought, totals.bad_luck),
                       figure_text(nought, totals.mistakes), streak,
                       figure_text(nought, totals.best_score));
}

std::vector<ScoreTable> score_tables(const Scores& scores, Rows wanted) {
    std::vector<ScoreTable> tables;
    for (const GameOrExpedition game : games_and_expedition) {
        const ScoreTable table = table_for(game, scores, wanted);
        const bool is_expedition = !game.has_value();
        const bool shown_unplayed = wanted == Rows::All && !is_expedition;
        if (std::ranges::any_of(table.rows, has_been_played) || shown_unplayed) {
            tables.push_back(table);
        }
    }
    return tables;
}

std::string score_table(const Scores& scores) {
    std::string tables;
    for (const ScoreTable& table : score_tables(scores, Rows::All)) {
        tables += printed(table) + '\n';
    }
    return fmt::format("{}{}\nOther losses were given up.\n", tables, score_key);
}

std::string told_scores(const Scores& scores) {
    std::string text;
    for (const ScoreTable& table : score_tables(scores, Rows::Played)) {
        for (const ScoreRow& row : table.rows) {
            text += fmt::format("{}: {} Lost {} by bad luck, and {} by a mistake.\n",
                                spoken_title(table, row.mode), score_line(row.totals),
                                row.totals.bad_luck, row.totals.mistakes);
        }
    }
    if (text.empty()) {
        return "No game is finished yet.";
    }
    return text;
}

std::string score_line(const Totals& totals) {
    if (totals.played == 0) {
        return "";
    }
    if (has_gone_deeper(totals)) {
        return fmt::format("Won {} of {}. Best: {}.", totals.won, totals.played, deepest(totals));
    }
    if (totals.best_score > 0) {
        return fmt::format("Won {} of {}. Streak {}, longest {}. Best score {}.", totals.won,
                           totals.played, totals.streak, totals.longest_streak, totals.best_score);
    }
    return fmt::format("Won {} of {}. Streak {}, longest {}.", totals.won, totals.played,
                       totals.streak, totals.longest_streak);
}

std::string deepest(const Totals& totals) {
    const std::string steps = counted(totals.deepest_steps, "step");
    // A run that was won counts as having reached the depth after the last.
    if (totals.deepest > run_depths) {
        return fmt::format("all {} caves won, in {}", run_depths, steps);
    }
    return fmt::format("depth {}, reached in {}", totals.deepest, steps);
}

} // namespace lair::text
