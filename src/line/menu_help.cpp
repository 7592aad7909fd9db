// The Help page of the menu in lines.
#include "line/menu_pages.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "line/questions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

static_assert(all_twists.size() == 5, "Give the new twist its line in assets/help/modes.txt.");

struct HelpTopic {
    std::string title;
    std::string text;
};

/// Turns each line "Term|Its meaning." of a glossary in assets/help into "Term: Its meaning."
std::string glossary_in_lines(std::string_view glossary) {
    std::string lines;
    for (const std::string_view line : split_lines(glossary)) {
        const auto [term, meaning] = split_once(line, '|');
        if (meaning.empty()) {
            lines += fmt::format("{}\n", line);
        } else {
            lines += fmt::format("{}: {}\n", term, meaning);
        }
    }
    return lines;
}

HelpTopic rules_topic(GameId game) {
    return {.title = std::string(text::words_of(game).title),
            .text = text::rules_of(Rules::classic(game))};
}

std::vector<HelpTopic> help_topics() {
    return {
        rules_topic(GameId::Monsters),
        rules_topic(GameId::Wumpus),
        {.title = "Expedition", .text = text::expedition_rules()},
        {.title = "Modes and twists", .text = glossary_in_lines(assets::help_modes)},
        {.title = "Words", .text = glossary_in_lines(assets::help_words)},
        {.title = "Commands in speech, lessons, twisted caves and Expeditions",
         .text = std::string(assets::help_speech)},
    };
}

} // namespace

void show_help(const Style& style, Console& console) {
    const std::vector<HelpTopic> topics = help_topics();
    std::vector<std::string> titles;
    titles.reserve(topics.size());
    for (const HelpTopic& topic : topics) {
        titles.push_back(topic.title);
    }
    const auto choice = choose_or_go_back(console, "Help", titles);
    if (choice) {
        console.tell(topics[*choice].text, style.speech ? unlimited_width : classic_width);
    }
}

} // namespace lair::line
