// The two books of Help: one about the cave that is being played, and one about all of Lair.
#include "ui/screens/screens.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/picture/legend.hpp"
#include "lair/picture/map.hpp"
#include "lair/picture/tags.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "ui/key_help.hpp"
#include "ui/parts/article.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace lair::ui {
namespace {

using picture::Sprite;

Paragraph definition(std::string_view term, std::string_view meaning) {
    return {.text = {std::string(meaning), plain()},
            .term = {std::string(term), bold(Ink::Accent)}};
}

/// Makes each line of the text a paragraph, with a blank line between them.
Article prose_article(std::string title, std::string_view text) {
    Article article{.title = std::move(title)};
    for (const std::string_view line : split_lines(text)) {
        if (!article.paragraphs.empty()) {
            article.add_blank_line();
        }
        article.add(std::string(line), plain());
    }
    return article;
}

/// A line of the form "term|meaning" becomes a definition, and any other line a plain paragraph.
Article glossary_article(std::string title, std::string_view text) {
    Article article{.title = std::move(title)};
    for (const std::string_view line : split_lines(text)) {
        const auto [term, meaning] = split_once(line, '|');
        if (meaning.empty()) {
            article.add(std::string(term), plain());
        } else {
            article.paragraphs.push_back(definition(term, meaning));
        }
    }
    return article;
}

Article rules_article(std::string title, const Rules& rules, std::string_view prose) {
    Article article = prose_article(std::move(title), prose);
    const Illustration you{Sprite::Explorer, "you"};
    if (rules.has_wumpus()) {
        article.illustrations = {you, {Sprite::Pit, "a pit"}, {Sprite::Wumpus, "the Wumpus"}};
    } else {
        article.illustrations = {you, {Sprite::Monster, "a monster"}, {Sprite::Gold, "the gold"}};
    }
    return article;
}

Article classic_rules_article(std::string title, GameId game) {
    const Rules rules = Rules::classic(game);
    return rules_article(std::move(title), rules, text::rules_of(rules));
}

Article expedition_article() {
    Article article = prose_article("Expedition", text::expedition_rules());
    article.illustrations = {
        {Sprite::Gem, "a gem"}, {Sprite::Stone, "a stone"}, {Sprite::Charm, "a charm"}};
    return article;
}

bool is_of_use(const KeyHelp& key, const Rules& rules, const RunKind& kind) {
    switch (key.used_in) {
    // In an Expedition, a later cave may have counts even if this one has none.
    case UsedIn::CavesWithCounts: return warnings_count(rules.twists) || kind.has_doors();
    case UsedIn::CavesWithAnArrow: return rules.traits().has_arrow;
    case UsedIn::Expeditions: return kind.has_doors();
    case UsedIn::SingleCaves: return !kind.is_deep();
    case UsedIn::EveryGame: break;
    }
    return true;
}

std::string spaced_out(const Letters& letters) {
    return fmt::to_string(fmt::join(letters.text(), " "));
}

Paragraph letters_definition(const Letters& letters) {
    return definition(spaced_out(letters), "up, down, left and right; so are 8 2 4 6");
}

/// Explains the letters that move the player in the two games, where each may have its own.
std::vector<Paragraph> letters_of_both_games(KeyScheme scheme) {
    if (scheme != KeyScheme::Own) {
        return {letters_definition(Letters::in_cave(scheme, GameId::Monsters, Mode::Classic))};
    }
    std::vector<Paragraph> rows;
    for (const GameId game : all_games) {
        const Letters letters = Letters::in_cave(scheme, game, Mode::Classic);
        const std::string meaning =
            fmt::format("up, down, left and right in {}", text::words_of(game).title);
        rows.push_back(definition(spaced_out(letters), meaning));
    }
    rows.push_back(definition("8 2 4 6", "up, down, left and right in both games"));
    return rows;
}

/// Explains the keys that are of use under these rules and in this mode. The rows about the
/// `letters` that move the player come after the arrow keys.
Article keys_article(const Rules& rules, Mode mode, const std::vector<Paragraph>& letters) {
    Article article{.title = "Keys"};
    const auto explain = [&](std::span<const KeyHelp> keys) {
        for (const KeyHelp& key : keys) {
            if (is_of_use(key, rules, traits_of(mode).kind)) {
                article.paragraphs.push_back(definition(key_name(key.input), key.meaning));
            }
            if (key.input == input::walk) {
                article.paragraphs.insert(article.paragraphs.end(), letters.begin(), letters.end());
            }
        }
    };
    explain(keys_in_a_cave);
    article.paragraphs.push_back(
        definition("mouse", "click to walk or to clear; right-click to mark or pin"));
    article.add_blank_line();
    explain(keys_between_caves);
    return article;
}

/// Says what tags are for, beside the sign of the first.
Paragraph tags_paragraph(const Rules& rules, picture::Look look) {
    std::string meaning =
        "a tag, which is shown on a clue and on each room where its danger may be. The "
        "panel says what the clue still needs. Hints tag their clues.";
    if (warnings_count(rules.twists)) {
        meaning += fmt::format(" The cursor tags a number, and {} or a right click pins that tag.",
                               key_name(input::mark));
    }
    return {.text = {meaning, plain()}, .term = picture::tag_sign(0, look)};
}

/// Explains every sign and sprite that the map can show in this cave.
Article map_article(const Knowledge& known, picture::Look look) {
    const Rules& rules = known.rules;
    Article article{.title = "Map"};
    for (const picture::SpriteEntry& entry : picture::all_sprites(rules)) {
        article.illustrations.push_back({entry.sprite, std::string(entry.name)});
    }
    article.paragraphs.push_back(tags_paragraph(rules, look));
    for (const Tally& tally : tallies_for(rules.map, rules.twists)) {
        if (tally.vein) {
            const std::string meaning =
                fmt::format("{}: the panel has its number of {}", tally.name,
                            text::plural(text::words_of(rules.game).hazard));
            article.paragraphs.push_back(
                {.text = {meaning, plain()}, .term = picture::vein_sign(*tally.vein)});
        }
    }
    for (const picture::SignEntry& entry : picture::all_signs(known)) {
        article.paragraphs.push_back({.text = {entry.meaning, plain()}, .term = entry.sign});
    }
    return article;
}

/// Makes the articles into a book, with the glossary of Lair's words as its last page.
ScreenPtr help_book(Context& context, const std::vector<Article>& articles, std::size_t open_at) {
    std::vector<Page> pages;
    pages.reserve(articles.size() + 1);
    for (const Article& article : articles) {
        pages.push_back(page_of(context, article));
    }
    pages.push_back(page_of(context, glossary_article("Words", assets::help_words)));
    return book(context, std::move(pages), open_at);
}

ScreenPtr cave_help_book(Context& context, const Knowledge& known, Mode mode) {
    const Rules& rules = known.rules;
    const picture::Look look = richest_look(context.display, context.settings.style);
    const Letters letters = Letters::in_cave(context.settings.style.keys, rules.game, mode);
    std::vector articles{rules_article("Rules", rules, text::rules_of(known, mode)),
                         keys_article(rules, mode, {letters_definition(letters)}),
                         map_article(known, look)};
    if (traits_of(mode).kind.has_doors()) {
        articles.push_back(expedition_article());
    }
    return help_book(context, articles, 0);
}

/// The keys of both games, or of the Expedition. Either way they are those of a Wumpus cave, which
/// has every key of Monsters' World and also the one that shoots.
Article general_keys_article(GameOrExpedition topic, KeyScheme scheme) {
    const Rules rules = Rules::classic(GameId::Wumpus);
    if (topic == the_expedition) {
        const Letters letters = Letters::in_cave(scheme, rules.game, Mode::Expedition);
        return keys_article(rules, Mode::Expedition, {letters_definition(letters)});
    }
    return keys_article(rules, Mode::Classic, letters_of_both_games(scheme));
}

} // namespace

ScreenPtr general_help_book(Context& context, GameOrExpedition topic) {
    const std::vector articles{classic_rules_article("Monsters", GameId::Monsters),
                               classic_rules_article("Wumpus", GameId::Wumpus),
                               expedition_article(),
                               general_keys_article(topic, context.settings.style.keys),
                               glossary_article("Modes", assets::help_modes)};
    // The games' pages are in the order of GameId, and the Expedition's page follows them.
    const std::size_t open_at = topic == the_expedition ? all_games.size() : ordinal(*topic);
    return help_book(context, articles, open_at);
}

Binding general_help(Context& context, GameOrExpedition topic) {
    return {input::help, [&context, topic] { return Push{general_help_book(context, topic)}; }};
}

Binding cave_help(Context& context, const Knowledge& known, Mode mode) {
    return {input::help,
            [&context, &known, mode] { return Push{cave_help_book(context, known, mode)}; }};
}

} // namespace lair::ui
