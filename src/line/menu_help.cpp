// The Help page of the menu in lines.
#include "line/menu_pages.hpp"

#include "lair/assets.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "line/glossary.hpp"
#include "line/questions.hpp"

namespace lair::line {
namespace {

static_assert(all_twists.size() == 5, "Give the new twist its line in assets/help/modes.txt.");

struct HelpTopic {
    std::string title;
    std::string text;
};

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
        {.title = "Words",
         .text = glossary_in_lines(assets::help_things) + glossary_in_lines(assets::help_words)},
        {.title = "Commands in speech, lessons, caves with twists and Expeditions",
         .text = glossary_in_lines(assets::help_speech)},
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
