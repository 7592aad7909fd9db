#include "ui/screens/screens.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

Paragraph defined(std::string_view term, std::string_view meaning) {
    return {{std::string(meaning), plain()}, {std::string(term), bold(Ink::Accent)}};
}

/// A paragraph a line, with a gap between them.
void add_prose(Page& page, std::string_view prose) {
    for (const std::string_view line : split_lines(prose)) {
        if (!page.paragraphs.empty()) {
            page.paragraphs.emplace_back();
        }
        page.paragraphs.push_back({{std::string(line), plain()}});
    }
}

Page rules_page(std::string title, const Rules& rules, Mode mode = Mode::Classic) {
    Page page{std::move(title), {{{std::string(text::words_of(rules.game).title), bold()}}}};
    add_prose(page, text::rules_of(rules, mode));
    return page;
}

Page keys_page(const Rules& rules, Mode mode, KeyScheme scheme) {
    std::vector inputs{Input::Walk, Input::Explore};
    if (rules.traits().has_arrow) {
        inputs.push_back(Input::Shoot);
    }
    if (traits_of(mode).kind.has_doors()) {
        inputs.insert(inputs.end(), {Input::Throw, Input::Descend, Input::ClimbOut});
    }
    inputs.insert(inputs.end(),
                  {Input::Look, Input::Mark, Input::Hint, Input::Odds, Input::Pause, Input::Quit});
    if (!traits_of(mode).kind.is_deep()) {
        inputs.insert(inputs.end(), {Input::NewGame, Input::Retry});
    }
    inputs.insert(inputs.end(), {Input::Review, Input::JumpToThought, Input::StepThrough});

    const Letters letters = Letters::in_cave(scheme, rules.game, mode);
    const std::string_view ways = letters.text();
    Page page{"Keys", {}};
    for (const Input input : inputs) {
        page.paragraphs.push_back(defined(key_name(input, letters), meaning_of(input)));
        if (input == Input::Walk) {
            page.paragraphs.push_back(
                defined(fmt::format("{} {} {} {}", ways[0], ways[1], ways[2], ways[3]),
                        "up, down, left and right; so are 8 2 4 6"));
        }
    }
    page.paragraphs.push_back(
        defined("mouse", "click a room to walk there, right-click to mark it"));
    return page;
}

Page symbols_page(const Rules& rules) {
    Page page{"Map", {}};
    for (const auto& entry : picture::whole_legend(rules, picture::Detail::Words)) {
        page.paragraphs.push_back({{std::string(entry.meaning), plain()}, entry.symbol});
    }
    return page;
}

/// Each line of the text is a term, a '|' and its meaning, or else a paragraph.
Page glossary_page(std::string title, std::string_view text) {
    Page page{std::move(title), {}};
    for (const std::string_view line : split_lines(text)) {
        const auto [term, meaning] = split_once(line, '|');
        page.paragraphs.push_back(meaning.empty() ? defined("", term) : defined(term, meaning));
    }
    return page;
}

Page expedition_page() {
    Page page{"Expedition", {}};
    add_prose(page, text::expedition_rules());
    return page;
}

} // namespace

ScreenPtr cave_help(Context& context, const Rules& rules, Mode mode) {
    std::vector pages{rules_page("Rules", rules, mode),
                      keys_page(rules, mode, context.settings.style.keys), symbols_page(rules),
                      glossary_page("Words", assets::help_words)};
    if (traits_of(mode).kind.is_deep() && !traits_of(mode).kind.has_doors()) {
        add_prose(pages.front(), "Each win leads down, to seven caves on one life.");
    } else if (traits_of(mode).kind.has_doors()) {
        pages.push_back(expedition_page());
    }
    return book(context, std::move(pages));
}

ScreenPtr general_help(Context& context) {
    const Settings& settings = context.settings;
    return book(context,
                {rules_page("Monsters", Rules::classic(GameId::Monsters)),
                 rules_page("Wumpus", Rules::classic(GameId::Wumpus)), expedition_page(),
                 keys_page(Rules::classic(settings.game), Mode::Classic, settings.style.keys),
                 glossary_page("Modes", assets::help_modes),
                 glossary_page("Words", assets::help_words)},
                ordinal(settings.game));
}

ScreenPtr expedition_help(Context& context) {
    return book(context, {expedition_page(),
                          keys_page(Rules::classic(GameId::Wumpus), Mode::Expedition,
                                    context.settings.style.keys),
                          glossary_page("Words", assets::help_words)});
}

} // namespace lair::ui
