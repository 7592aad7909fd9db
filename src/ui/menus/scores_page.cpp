#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "ui/parts/cards.hpp"

namespace lair::ui {

ScreenPtr scores_page(Context& context, const Scores& scores) {
    constexpr std::string_view layout = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>9}{:>6}";
    std::vector<Paragraph> lines;
    for (const text::ScoreTable& table : text::score_tables(scores, text::Rows::Played)) {
        lines.push_back({{std::string(table.title), bold(Ink::Accent)}});
        lines.push_back({{text::ScoreRow::heading(layout), faint}});
        for (const text::ScoreRow& row : table.rows) {
            lines.push_back({{row.figures(layout, "·"), plain()}});
            if (row.totals.deepest > 1) {
                lines.push_back({{"  Deepest: " + text::deepest(row.totals), plain(Ink::Gold)}});
            }
        }
        lines.emplace_back();
    }
    lines.push_back(
        {{lines.empty() ? "No game is finished yet. The caves are waiting."
                        : std::string(text::score_key) + "\nOnly ranked games set these.",
          faint}});
    return book(context, {Page{"Scores", lines}});
}

} // namespace lair::ui
