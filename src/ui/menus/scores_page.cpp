#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

std::string figure(int number) {
    return number > 0 ? std::to_string(number) : "·";
}

/// A table of the modes that were played, if any was.
void add_table(Page& page, std::string_view title, const Scores& scores, GameId game,
               std::span<const Mode> modes) {
    constexpr std::string_view row = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>9}{:>6}";
    std::vector<Paragraph> rows;
    for (const Mode mode : modes) {
        const Totals& totals = scores.of(game, mode);
        if (totals.played == 0) {
            continue;
        }
        const std::string streak =
            totals.longest_streak > 0 ? fmt::format("{} ({})", totals.streak, totals.longest_streak)
                                      : figure(0);
        const std::string_view label =
            mode == Mode::DailyExpedition ? "Daily" : text::title_of(mode);
        rows.push_back({{fmt::format(row, mode == Mode::Expedition ? "Standard" : label,
                                     totals.played, figure(totals.won), figure(totals.bad_luck),
                                     figure(totals.mistakes), streak, figure(totals.best_score)),
                         plain()}});
        if (totals.deepest > 1) {
            rows.push_back({{"  Deepest: " + text::deepest(totals), plain(Ink::Gold)}});
        }
    }
    if (rows.empty()) {
        return;
    }
    auto& paragraphs = page.paragraphs;
    paragraphs.push_back({{std::string(title), bold(Ink::Accent)}});
    paragraphs.push_back(
        {{fmt::format(row, "Mode", "Played", "Won", "Bad luck", "Mistakes", "Streak", "Best"),
          faint}});
    paragraphs.insert(paragraphs.end(), rows.begin(), rows.end());
    paragraphs.emplace_back();
}

} // namespace

ScreenPtr scores_page(Context& context, const Scores& scores) {
    Page page{"Scores", {}};
    for (const GameId game : all_games) {
        add_table(page, text::words_of(game).title, scores, game, game_modes);
    }
    add_table(page, "Expedition", scores, GameId::Monsters, expedition_modes);
    page.paragraphs.push_back(
        {{page.paragraphs.empty() ? "No game is finished yet. The caves are waiting."
                                  : "Streak: wins in a row (longest). Best: highest score.\n"
                                    "Only ranked games set these.",
          faint}});
    return book(context, {page});
}

} // namespace lair::ui
