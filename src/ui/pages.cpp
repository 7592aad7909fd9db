#include "lair/ui/pages.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

struct Page {
    std::string title;
    /// A paragraph a line. Text before a '|' is a term, set in a column of its own.
    std::string body;
    int width = 76;
};

struct PageRow {
    std::string_view term;
    std::string_view text;
    int indent;
};

std::vector<PageRow> typeset(std::string_view body, int width) {
    constexpr int term_width = 18;
    std::vector<PageRow> rows;
    for (const std::string_view paragraph : split_lines(body)) {
        const bool has_term = paragraph.find('|') != std::string_view::npos;
        auto [term, rest] = has_term ? split_once(paragraph, '|') : std::pair("", paragraph);
        const int indent = has_term ? term_width : 0;
        for (const std::string_view line : text::wrap(rest.empty() ? "\n" : rest, width - indent)) {
            rows.push_back({std::exchange(term, ""), line, indent});
        }
    }
    return rows;
}

bool is_game_title(std::string_view line) {
    return std::any_of(all_games.begin(), all_games.end(),
                       [&](GameId game) { return text::words_of(game).title == line; });
}

class Book : public Screen {
public:
    Book(std::vector<Page> pages, std::size_t first, KeyScheme scheme)
        : pages_(std::move(pages)), current_(first), scheme_(scheme) {}

    void draw(Canvas& canvas) override {
        const Page& page = pages_[current_];
        const int width = std::min(page.width, canvas.size().width - 2);
        const auto rows = typeset(page.body, width);
        const int count = static_cast<int>(rows.size());
        const Rect area = centred({width, std::max(count + 4, usual_window.height)}, canvas.size());
        const int gap = count + 2 < area.height ? 1 : 0;
        const int shown = std::min(count, area.height - 2);
        scroll_ = std::clamp(scroll_, 0, count - shown);

        canvas.fill(area.row(0), U'─', faint);
        canvas.write_centred(area.row(0), ' ' + page.title + ' ', bold(Ink::Accent));
        for (int i = 0; i < shown; ++i) {
            const int index = scroll_ + i;
            const PageRow& row = rows[static_cast<std::size_t>(index)];
            const Point at{area.x, area.y + 1 + gap + i};
            canvas.write(at, row.term, bold(Ink::Accent));
            canvas.write(at + Point{row.indent, 0}, row.text,
                         is_game_title(row.text) ? bold() : plain());
        }
        std::vector<KeyHint> keys;
        if (shown < count) {
            keys.push_back({"↑↓", "scroll", Direction::Down});
        }
        if (pages_.size() > 1) {
            keys.push_back({"←→", "turn the page", Direction::Right});
        }
        keys.insert(keys.end(), {escape_hint("back"), letter_hint('q', "quit")});
        draw_key_bar(canvas, area, keys);
    }

    Reply press(const Key& key) override {
        if (is(key, Special::Escape) || is(key, Special::Enter) || is(key, '?') || is(key, ' ')) {
            return Close{};
        }
        const auto direction = menu_direction_of(key, scheme_);
        if (direction == Direction::Up || direction == Direction::Down) {
            scroll_ = std::max(0, scroll_ + (direction == Direction::Down ? 1 : -1));
        } else if (direction) {
            const std::size_t turn = direction == Direction::Right ? 1 : pages_.size() - 1;
            current_ = (current_ + turn) % pages_.size();
            scroll_ = 0;
        }
        return Stay{};
    }

private:
    std::vector<Page> pages_;
    std::size_t current_;
    KeyScheme scheme_;
    int scroll_ = 0;
};

Page help_page(const Rules& rules, Mode mode, KeyScheme scheme) {
    const bool hunt = rules.traits().hunt;
    const std::string_view letters = letters_of(scheme, rules.game);
    std::string body = text::rules_of(rules);
    body += descends(mode) ? " Each win leads down, to seven caves on one life.\n\n" : "\n\n";
    body += "@  S  ?  ( )|you, a silent room, an unexplored room, your own marks\n";
    body += hunt ? "~  !|a breeze, a stench (whole words in large rooms)\n\n"
                 : "H|a room with a howl\n\n";
    body += fmt::format("arrows|move; so do {} up, {} down, {} left and {} right\n", letters[0],
                        letters[1], letters[2], letters[3]);
    if (hunt) {
        body += fmt::format("{}|aim with a direction; Enter shoots, Esc cancels\n",
                            shoot_key(scheme) == 'f' ? "f" : "s or f");
    }
    return {std::string(text::words_of(rules.game).title), body + std::string(assets::help_keys)};
}

} // namespace

Open game_help(const Rules& rules, Mode mode, KeyScheme scheme) {
    return std::make_unique<Book>(std::vector{help_page(rules, mode, scheme)}, 0, scheme);
}

Open general_help(const Settings& settings) {
    std::vector<Page> pages;
    pages.reserve(all_games.size() + 1);
    for (const GameId game : all_games) {
        pages.push_back(help_page(Rules::classic(game), Mode::Classic, settings.style.keys));
    }
    pages.push_back({"Modes and verdicts", std::string(assets::help_modes)});
    return std::make_unique<Book>(std::move(pages), ordinal(settings.game), settings.style.keys);
}

Open scores_page(const Scores& scores, KeyScheme scheme) {
    return std::make_unique<Book>(std::vector{Page{"Scores", text::score_table(scores), 58}}, 0,
                                  scheme);
}

} // namespace lair::ui
