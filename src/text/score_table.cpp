#include "lair/text/results.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::text {
namespace {

constexpr std::string_view row = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>10}{}\n";

struct TableRow {
    std::string_view label;
    Mode mode;
    Totals totals;
};

std::string table_of(std::string_view title, bool scored, const std::vector<TableRow>& rows) {
    std::string table = fmt::format("{}\n", title);
    table += fmt::format(row, "Mode", "Played", "Won", "Bad luck", "Mistakes", "Streak",
                         scored ? "   Best" : "");
    std::string depths;
    for (const auto& [label, mode, totals] : rows) {
        table +=
            fmt::format(row, label, totals.played, totals.won, totals.bad_luck, totals.mistakes,
                        fmt::format("{} ({})", totals.streak, totals.longest_streak),
                        scored ? fmt::format("{:>7}", totals.best_score) : "");
        if (totals.deepest > 1) {
            depths += fmt::format("Deepest {}: {}\n", title_of(mode), deepest(totals));
        }
    }
    return table + depths + '\n';
}

} // namespace

std::string deepest(const Totals& totals) {
    const std::string steps = counted(totals.deepest_steps, "step");
    if (totals.deepest > run_depths) {
        return fmt::format("all {} caves won, in {}", run_depths, steps);
    }
    return fmt::format("depth {}, reached in {}", totals.deepest, steps);
}

std::string score_table(const Scores& scores) {
    std::string table;
    for (const GameId game : all_games) {
        std::vector<TableRow> rows;
        rows.reserve(game_modes.size());
        for (const Mode mode : game_modes) {
            rows.push_back({title_of(mode), mode, scores.of(game, mode)});
        }
        table += table_of(words_of(game).title, traits_of(game).scored, rows);
    }
    if (scores.of({}, Mode::Expedition).played + scores.of({}, Mode::DailyExpedition).played > 0) {
        table += table_of(title_of(Mode::Expedition), true,
                          {{"Standard", Mode::Expedition, scores.of({}, Mode::Expedition)},
                           {"Daily", Mode::DailyExpedition, scores.of({}, Mode::DailyExpedition)}});
    }
    return table +
           "Streak: wins in a row (longest). Best: highest score.\nOther losses were given up.\n";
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
