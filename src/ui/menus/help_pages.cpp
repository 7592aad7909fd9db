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
Page with_prose(Page page, std::string_view prose) {
    for (const std::string_view line : split_lines(prose)) {
        if (!page.paragraphs.empty()) {
            page.paragraphs.emplace_back();
        }
        page.paragraphs.push_back({{std::string(line), plain()}});
    }
    return page;
}

Page rules_page(std::string title, const Rules& rules, Mode mode = Mode::Classic) {
    const Paragraph heading{{std::string(text::words_of(rules.game).title), bold()}};
    return with_prose({std::move(title), {heading}}, text::rules_of(rules, mode));
}

Page keys_page(const Rules& rules, Mode mode, KeyScheme scheme) {
    std::vector inputs{input::walk, input::explore};
    if (rules.traits().has_arrow) {
        inputs.push_back(input::shoot);
    }
    if (traits_of(mode).kind.has_doors()) {
        inputs.insert(inputs.end(), {input::throw_stone, input::descend, input::climb_out});
    }
    inputs.insert(inputs.end(),
                  {input::look, input::mark, input::hint, input::odds, input::pause, input::quit});
    if (!traits_of(mode).kind.is_deep()) {
        inputs.insert(inputs.end(), {input::new_game, input::retry});
    }
    inputs.insert(inputs.end(), {input::review, input::jump_to_thought, input::step_through});

    const Letters letters = Letters::in_cave(scheme, rules.game, mode);
    const std::string_view ways = letters.text();
    Page page{"Keys", {}};
    for (const Input input : inputs) {
        page.paragraphs.push_back(defined(key_name(input, letters), input.meaning));
        if (input == input::walk) {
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

Page words_page() {
    return glossary_page("Words", assets::help_words);
}

Page expedition_page() {
    return with_prose({"Expedition", {}}, text::expedition_rules());
}

std::vector<Page> general_pages(const Settings& settings) {
    return {rules_page("Monsters", Rules::classic(GameId::Monsters)),
            rules_page("Wumpus", Rules::classic(GameId::Wumpus)),
            expedition_page(),
            keys_page(Rules::classic(settings.game), Mode::Classic, settings.style.keys),
            glossary_page("Modes", assets::help_modes),
            words_page()};
}

std::vector<Page> cave_pages(const Rules& rules, Mode mode, KeyScheme scheme) {
    std::vector pages{rules_page("Rules", rules, mode), keys_page(rules, mode, scheme),
                      symbols_page(rules), words_page()};
    if (traits_of(mode).kind.has_doors()) {
        pages.push_back(expedition_page());
    } else if (traits_of(mode).kind.is_deep()) {
        pages[0] = with_prose(pages[0], "Each win leads down, to seven caves on one life.");
    }
    return pages;
}

} // namespace

Binding cave_help(Context& context, const Rules& rules, Mode mode) {
    return {input::help, [&context, rules, mode] {
                return Push{book(context, cave_pages(rules, mode, context.settings.style.keys))};
            }};
}

Binding general_help(Context& context) {
    return {input::help, [&context] {
                return Push{
                    book(context, general_pages(context.settings), ordinal(context.settings.game))};
            }};
}

Binding expedition_help(Context& context) {
    const std::vector pages{
        expedition_page(),
        keys_page(Rules::classic(GameId::Wumpus), Mode::Expedition, context.settings.style.keys),
        words_page()};
    return {input::help, [&context, pages] { return Push{book(context, pages)}; }};
}

} // namespace lair::ui
