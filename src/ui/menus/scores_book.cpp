// The book of scores: a page of totals, and then the latest runs and the Dailies.
#include "ui/screens/screens.hpp"

#include "lair/text/english.hpp"
#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "ui/menus/history_pages.hpp"
#include "ui/parts/article.hpp"

namespace lair::ui {
namespace {

/// The widths of the columns of totals, as a format for fmt.
constexpr std::string_view totals_layout = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>9}{:>6}";

picture::Sprite trophy_of(GameOrExpedition game) {
    if (game == the_expedition) {
        return picture::Sprite::Gem;
    }
    return game == GameId::Wumpus ? picture::Sprite::SlainWumpus : picture::Sprite::Gold;
}

/// Adds the totals of one game, and a picture of its trophy over the number of wins.
void add_score_table(Article& article, const text::ScoreTable& table) {
    article.add(std::string(table.title), bold(Ink::Accent));
    int wins = 0;
    for (const text::ScoreRow& row : table.rows) {
        wins += row.totals.won;
        article.add(row.figures(totals_layout, "·"), plain());
        if (row.totals.deepest > 1) {
            article.add("  Deepest: " + text::deepest(row.totals), faint);
        }
    }
    article.illustrations.push_back({trophy_of(table.game), text::counted(wins, "win")});
}

Article totals_article(const Scores& scores) {
    Article article{.title = "Scores"};
    const auto tables = text::score_tables(scores, text::Rows::Played);
    if (tables.empty()) {
        article.illustrations.push_back({picture::Sprite::Explorer, "No game is finished yet."});
        return article;
    }
    article.add(text::ScoreRow::heading(totals_layout), faint);
    for (const text::ScoreTable& table : tables) {
        add_score_table(article, table);
        article.add_blank_line();
    }
    article.add(std::string(text::score_key) + "\nPractice games do not set these.", faint);
    return article;
}

} // namespace

ScreenPtr scores_book(Context& context, const Lobby& lobby) {
    const History history = lobby.history();
    return book(context, {page_of(context, totals_article(lobby.scores)),
                          latest_page(context, history.latest),
                          calendar_page(context, history, lobby.today)});
}

} // namespace lair::ui
