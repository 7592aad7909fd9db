#include "lair/text/results.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::text {
std::string ScoreRow::heading(std::string_view layout) {
    return fmt::format(fmt::runtime(layout), "Mode", "Played", "Won", "Bad luck", "Mistakes",
                       "Streak", "Best");
}

std::string ScoreRow::figures(std::string_view layout, std::optional<std::string> nought) const {
    const auto figure = [&](int number) {
        return number == 0 && nought ? *nought : std::to_string(number);
    };
    const std::string streak = fmt::format("{} ({})", totals.streak, totals.longest_streak);
    return fmt::format(fmt::runtime(layout), traits_of(mode).label, totals.played,
                       figure(totals.won), figure(totals.bad_luck), figure(totals.mistakes),
                       totals.longest_streak == 0 ? nought.value_or(streak) : streak,
                       figure(totals.best_score));
}

std::vector<ScoreTable> score_tables(const Scores& scores, Rows wanted) {
    std::vector<ScoreTable> tables;
    for (const GameOrExpedition game : games_and_expedition) {
        ScoreTable table{game, game ? words_of(*game).title : title_of(Mode::Expedition), {}};
        bool played = false;
        for (const Mode mode : modes_of(game)) {
            const Totals& totals = scores.of(game, mode);
            played = played || totals.played > 0;
            if (totals.played > 0 ||
                (wanted == Rows::All && traits_of(mode).rank == Rank::Novice)) {
                table.rows.push_back({mode, totals});
            }
        }
        if (played || (game && wanted == Rows::All)) {
            tables.push_back(table);
        }
    }
    return tables;
}

std::string deepest(const Totals& totals) {
    const std::string steps = counted(totals.deepest_steps, "step");
    if (totals.deepest > run_depths) {
        return fmt::format("all {} caves won, in {}", run_depths, steps);
    }
    return fmt::format("depth {}, reached in {}", totals.deepest, steps);
}

std::string score_table(const Scores& scores) {
    std::string text;
    for (const auto& [game, title, rows] : score_tables(scores, Rows::All)) {
        const bool scored = !game || traits_of(*game).scored;
        const std::string layout =
            std::string("{:<8}{:>6}{:>5}{:>10}{:>10}{:>10}") + (scored ? "{:>7}\n" : "\n");
        text += fmt::format("{}\n{}", title, ScoreRow::heading(layout));
        std::string depths;
        for (const ScoreRow& row : rows) {
            text += row.figures(layout);
            if (row.totals.deepest > 1) {
                depths += fmt::format("Deepest {}: {}\n", title_of(row.mode), deepest(row.totals));
            }
        }
        text += depths + '\n';
    }
    return fmt::format("{}{}\nOther losses were given up.\n", text, score_key);
}

std::string told_scores(const Scores& scores) {
    std::string text;
    for (const auto& [game, title, rows] : score_tables(scores, Rows::Played)) {
        for (const auto& [mode, totals] : rows) {
            text += fmt::format("{}{}: {} Lost {} by bad luck, and {} by a mistake.\n",
                                game ? fmt::format("{}, ", title) : "", title_of(mode),
                                score_line(totals), totals.bad_luck, totals.mistakes);
        }
    }
    return text.empty() ? "No game is finished yet." : text;
}

std::string score_line(const Totals& totals) {
    if (totals.played == 0) {
        return "";
    }
    const std::string won = fmt::format("Won {} of {}", totals.won, totals.played);
    if (totals.deepest > 1) {
        return fmt::format("{}. Best: {}.", won, deepest(totals));
    }
    return fmt::format("{}. Streak {}, longest {}.{}", won, totals.streak, totals.longest_streak,
                       totals.best_score > 0 ? fmt::format(" Best score {}.", totals.best_score)
                                             : "");
}

} // namespace lair::text
