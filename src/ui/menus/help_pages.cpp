#include "ui/screens/screens.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Sprite;

Paragraph defined(std::string_view term, std::string_view meaning) {
    return {{std::string(meaning), plain()}, {std::string(term), bold(Ink::Accent)}};
}

/// A paragraph a line, with a gap between them.
std::vector<Paragraph> prose(std::string_view text) {
    std::vector<Paragraph> paragraphs;
    for (const std::string_view line : split_lines(text)) {
        paragraphs.insert(paragraphs.end(), {defined("", line), {}});
    }
    paragraphs.pop_back();
    return paragraphs;
}

/// Each line of the text is a term, a '|' and its meaning, or else a paragraph.
std::vector<Paragraph> glossary(std::string_view text) {
    std::vector<Paragraph> paragraphs;
    for (const std::string_view line : split_lines(text)) {
        const auto [term, meaning] = split_once(line, '|');
        paragraphs.push_back(meaning.empty() ? defined("", term) : defined(term, meaning));
    }
    return paragraphs;
}

Article rules_article(std::string title, const Rules& rules, Mode mode = Mode::Classic) {
    const Illustration you{Sprite::Explorer, "you"};
    return {
        std::move(title), prose(text::rules_of(rules, mode)),
        rules.has_wumpus()
            ? std::vector<Illustration>{you, {Sprite::Pit, "a pit"}, {Sprite::Wumpus, "the Wumpus"}}
            : std::vector<Illustration>{
                  you, {Sprite::Monster, "a monster"}, {Sprite::Gold, "the gold"}}};
}

Article expedition_article() {
    return {"Expedition",
            prose(text::expedition_rules()),
            {{Sprite::Gem, "a gem"}, {Sprite::Stone, "a stone"}, {Sprite::Charm, "a charm"}}};
}

Article keys_article(const Rules& rules, Mode mode, KeyScheme scheme) {
    const Letters letters = Letters::in_cave(scheme, rules.game, mode);
    const RunKind& kind = traits_of(mode).kind;
    Article article{"Keys"};
    const auto list = [&](bool wanted, std::initializer_list<Input> inputs) {
        for (const Input& input : wanted ? inputs : std::initializer_list<Input>{}) {
            article.paragraphs.push_back(defined(key_name(input), input.meaning));
        }
    };
    list(true, {input::walk});
    article.paragraphs.push_back(defined(fmt::to_string(fmt::join(letters.text(), " ")),
                                         "up, down, left and right; so are 8 2 4 6"));
    list(true, {input::explore, input::look, input::mark});
    list(warnings_count(rules.twists) || kind.has_doors(), {input::chord});
    list(rules.traits().has_arrow, {input::shoot});
    list(kind.has_doors(), {input::throw_stone, input::descend});
    list(true, {input::hint, input::odds, input::pause, input::quit});
    article.paragraphs.insert(
        article.paragraphs.end(),
        {defined("mouse", "click to walk, or to chord a count; right-click to mark"), {}});
    list(kind.has_doors(), {input::climb_out});
    list(!kind.is_deep(), {input::new_game, input::retry});
    list(true, {input::review, input::jump_to_thought, input::step_through});
    return article;
}

Article map_article(const Rules& rules) {
    Article article{"Map"};
    for (const auto& entry : picture::whole_legend(rules)) {
        article.paragraphs.push_back({{entry.meaning, plain()}, entry.symbol});
        // A mark has the sprite of what it stands for.
        if (entry.sprite &&
            std::ranges::count(article.figures, *entry.sprite, &Illustration::sprite) == 0) {
            article.figures.push_back({*entry.sprite, std::string(entry.brief)});
        }
    }
    return article;
}

/// The articles are written only when they are asked for. Words close every book.
Binding help(Context& context, const std::function<std::vector<Article>(KeyScheme)>& articles,
             std::size_t first = 0) {
    return {input::help, [&context, articles, first] {
                std::vector<Page> pages;
                for (const Article& article : articles(context.settings.style.keys)) {
                    pages.push_back(page_of(context, article));
                }
                pages.push_back(page_of(context, {"Words", glossary(assets::help_words)}));
                return Push{book(context, std::move(pages), first)};
            }};
}

} // namespace

Binding cave_help(Context& context, const Rules& rules, Mode mode) {
    return help(context, [rules, mode](KeyScheme keys) {
        std::vector articles{rules_article("Rules", rules, mode), keys_article(rules, mode, keys),
                             map_article(rules)};
        if (traits_of(mode).kind.has_doors()) {
            articles.push_back(expedition_article());
        }
        return articles;
    });
}

Binding general_help(Context& context, GameOrExpedition first) {
    const auto articles = [first](KeyScheme keys) {
        return std::vector{rules_article("Monsters", Rules::classic(GameId::Monsters)),
                           rules_article("Wumpus", Rules::classic(GameId::Wumpus)),
                           expedition_article(),
                           keys_article(Rules::classic(first.value_or(GameId::Wumpus)),
                                        first ? Mode::Classic : Mode::Expedition, keys),
                           Article{"Modes", glossary(assets::help_modes)}};
    };
    return help(context, articles, first ? ordinal(*first) : all_games.size());
}

} // namespace lair::ui
