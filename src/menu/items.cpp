#include "lair/menu/items.hpp"

#include "lair/text/results.hpp"
#include "lair/text/words.hpp"

#include <algorithm>

namespace lair::menu {
namespace {

MenuItem game_item(GameId game) {
    MenuItem item{game, std::string(text::words_of(game).title),
                  std::string(text::words_of(game).pitch)};
    for (const MenuItem& mode : short_mode_menu(game, {})) {
        item.note.append(item.note.empty() ? "" : " · ") += mode.label;
    }
    return item;
}

MenuItem mode_item(GameOrExpedition game, Mode mode, const Scores& scores) {
    return {mode, std::string(text::title_of(mode)), std::string(traits_of(mode).pitch), "",
            text::score_line(scores.of(game, mode))};
}

MenuItem expedition_item(Mode mode, const Lobby& lobby) {
    MenuItem item = mode_item({}, mode, lobby.scores);
    if (traits_of(mode).is_daily()) {
        return {mode, item.label, "", text::daily_state(lobby, mode), item.pitch};
    }
    item.pitch = "The main game: seven depths deep.";
    item.note = "Both games, with twists and gems. Four ranks, and Dailies.";
    return item;
}

} // namespace

std::vector<MenuItem> start_menu(const Lobby& lobby, const std::string& lessons_state) {
    std::vector<MenuItem> items{game_item(GameId::Monsters),
                                game_item(GameId::Wumpus),
                                expedition_item(Mode::Expedition, lobby),
                                expedition_item(Mode::DailyExpedition, lobby),
                                {Section::Lessons, "Learn to play", "", lessons_state,
                                 "New here? Each takes half a minute."},
                                {Section::Scores, "Scores"},
                                {Section::Settings, "Settings"},
                                {Section::Help, "Help"},
                                {Section::Quit, "Quit"}};
    if (const int saved = static_cast<int>(lobby.saved.size()); saved > 0) {
        items.push_back({Section::Continue, "Continue", "", text::counted(saved, "unfinished game"),
                         text::describe(lobby.saved.front())});
    }
    return items;
}

std::vector<MenuItem> mode_menu(GameId game, const Scores& scores) {
    std::vector<MenuItem> items;
    for (const Mode mode : modes_of(game)) {
        items.push_back(mode_item(game, mode, scores));
    }
    return items;
}

std::vector<MenuItem> short_mode_menu(GameId game, const Scores& scores) {
    std::vector<MenuItem> items = mode_menu(game, scores);
    std::erase_if(items, [](const MenuItem& item) {
        return traits_of(std::get<Mode>(item.leads_to)).kind.is_deep();
    });
    return items;
}

std::size_t place_in(const std::vector<MenuItem>& items, Destination destination) {
    const auto found = std::ranges::find(items, destination, &MenuItem::leads_to);
    return found == items.end() ? 0 : static_cast<std::size_t>(found - items.begin());
}

} // namespace lair::menu
