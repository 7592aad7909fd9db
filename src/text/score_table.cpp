#include "lair/text/score_table.hpp"

#include "lair/text/words.hpp"

#include <fmt/core.h>

namespace lair::text {
namespace {

std::string deepest(const Tally& tally) {
    const std::string steps = counted(tally.deepest_steps, "step");
    if (tally.deepest > descent_depths) {
        return fmt::format("all {} caves won, in {}", descent_depths, steps);
    }
    return fmt::format("depth {}, reached in {}", tally.deepest, steps);
}

} // namespace

std::string score_table(const Scores& scores) {
    constexpr std::string_view row = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>10}{}\n";
    std::string table;
    for (const GameId game : all_games) {
        const bool scored = traits_of(game).scored;
        table += fmt::format("{}{}\n", table.empty() ? "" : "\n", words_of(game).title);
        table += fmt::format(row, "Mode", "Played", "Won", "Bad luck", "Mistakes", "Streak",
                             scored ? "   Best" : "");
        std::string descents;
        for (const Mode mode : all_modes) {
            const Tally& tally = scores.of(game, mode);
            table += fmt::format(row, title_of(mode), tally.played, tally.won, tally.bad_luck,
                                 tally.mistakes,
                                 fmt::format("{} ({})", tally.streak, tally.longest_streak),
                                 scored ? fmt::format("{:>7}", tally.best_score) : "");
            if (tally.deepest > 1) {
                descents += fmt::format("Deepest {}: {}\n", title_of(mode), deepest(tally));
            }
        }
        table += descents;
    }
    return table +
           "\nStreak: wins in a row (longest). Best: highest score.\nOther losses were given up.\n";
}

std::string score_line(const Tally& tally) {
    if (tally.played == 0) {
        return "";
    }
    const std::string won = fmt::format("Won {} of {}", tally.won, tally.played);
    if (tally.deepest > 1) {
        return fmt::format("{}. Best: {}.", won, deepest(tally));
    }
    return fmt::format("{}. Streak {}, longest {}.{}", won, tally.streak, tally.longest_streak,
                       tally.best_score > 0 ? fmt::format(" Best score {}.", tally.best_score)
                                            : "");
}

} // namespace lair::text
