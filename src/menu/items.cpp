#include "lair/menu/items.hpp"

#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::menu {
namespace {

/// The number of the Expedition's ranks of difficulty, as a word that can open a sentence.
std::string_view rank_count_in_words() {
    constexpr WordList<10> numbers{"No",   "One", "Two",   "Three", "Four",
                                   "Five", "Six", "Seven", "Eight", "Nine"};
    return std::get<all_ranks.size()>(numbers);
}

/// A game's entry. Its note lists only the names of the short modes, so it needs no scores.
MenuItem game_item(GameId game) {
    std::vector<std::string> modes;
    for (const MenuItem& mode : short_mode_menu(game, Scores{})) {
        modes.push_back(mode.label);
    }
    const text::GameWords& words = text::words_of(game);
    return {.leads_to = game,
            .label = std::string(words.title),
            .pitch = std::string(words.pitch),
            .note = fmt::format("Next, you choose a cave: {}", fmt::join(modes, " · "))};
}

MenuItem expedition_item() {
    return {.leads_to = Mode::Expedition,
            .label = std::string(text::title_of(Mode::Expedition)),
            .pitch = "Seven caves in a row, from both games.",
            .note = fmt::format("Gems, new rules and one life. {} ranks, and Dailies.",
                                rank_count_in_words())};
}

MenuItem daily_expedition_item(const Lobby& lobby) {
    constexpr Mode mode = Mode::DailyExpedition;
    return {.leads_to = mode,
            .label = std::string(text::title_of(mode)),
            .state = text::daily_state(lobby, mode),
            .note = std::string(traits_of(mode).pitch)};
}

/// There must be a saved game. The note describes the latest.
MenuItem continue_item(const std::vector<SavedGame>& saved) {
    return {.leads_to = Section::Continue,
            .label = "Continue",
            .state = text::counted(static_cast<int>(saved.size()), "unfinished game"),
            .note = text::describe(saved.front())};
}

MenuItem own_world_item() {
    return {.leads_to = Section::OwnWorld,
            .label = "Your own cave",
            .pitch = "Play this folder's monstersworld.txt.",
            .note = "A cave from a file is played for practice."};
}

bool last_played_an_expedition(const Settings& settings) {
    return settings.mode && traits_of(*settings.mode).kind.has_doors();
}

} // namespace

std::vector<MenuItem> start_menu(const Lobby& lobby, const std::string& lessons_state) {
    std::vector<MenuItem> items{
        game_item(GameId::Monsters),
        game_item(GameId::Wumpus),
        expedition_item(),
        daily_expedition_item(lobby),
        {.leads_to = Section::Lessons,
         .label = "Learn to play",
         .state = lessons_state,
         .note = "New here? Each takes half a minute."},
        {.leads_to = Section::Scores, .label = "Scores"},
        {.leads_to = Section::Settings, .label = "Settings"},
        {.leads_to = Section::Help, .label = "Help"},
        {.leads_to = Section::Quit, .label = "Quit"},
    };
    if (!lobby.saved.empty()) {
        items.push_back(continue_item(lobby.saved));
    }
    if (lobby.has_own_world) {
        items.push_back(own_world_item());
    }
    return items;
}

std::vector<MenuItem> mode_menu(GameId game, const Scores& scores) {
    std::vector<MenuItem> items;
    for (const Mode mode : modes_of(game)) {
        items.push_back({.leads_to = mode,
                         .label = std::string(text::title_of(mode)),
                         .pitch = std::string(traits_of(mode).pitch),
                         .note = text::score_line(scores.of(game, mode))});
    }
    return items;
}

std::vector<MenuItem> short_mode_menu(GameId game, const Scores& scores) {
    std::vector<MenuItem> items = mode_menu(game, scores);
    std::erase_if(items, [](const MenuItem& item) {
        const Mode mode = std::get<Mode>(item.leads_to);
        return traits_of(mode).kind.is_deep();
    });
    return items;
}

Destination last_played(const Settings& settings) {
    if (last_played_an_expedition(settings)) {
        return Mode::Expedition;
    }
    return settings.game;
}

Rank usual_rank(const Settings& settings, const Scores& scores) {
    if (last_played_an_expedition(settings)) {
        return traits_of(settings.mode.value()).rank;
    }
    return scores.next_rank();
}

std::size_t place_in(const std::vector<MenuItem>& items, Destination destination) {
    const auto found = std::ranges::find(items, destination, &MenuItem::leads_to);
    if (found == items.end()) {
        return 0;
    }
    return static_cast<std::size_t>(found - items.begin());
}

} // namespace lair::menu
