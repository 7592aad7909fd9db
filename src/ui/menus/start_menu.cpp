// The start menu, and two menus under it: a game's modes, and the games that can be continued.
//
// The start menu owns the Lobby, which holds the saved games and the scores. The menus under it
// close before it does, so they can safely hold references to the Lobby.
#include "ui/screens/screens.hpp"

#include "lair/menu/items.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "lair/turn/lesson.hpp"
#include "ui/parts/dialog.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

using menu::Destination;
using menu::MenuItem;
using menu::Section;
using picture::Sprite;

Sprite sprite_of(GameId game) {
    return game == GameId::Wumpus ? Sprite::Wumpus : Sprite::Monster;
}

/// The only mode on the start menu is the Expedition.
Sprite sprite_of(Mode /*mode*/) {
    return Sprite::Gem;
}

Sprite sprite_of(Section section) {
    switch (section) {
    case Section::Scores: return Sprite::Gold;
    case Section::Settings: return Sprite::Stone;
    case Section::Help: return Sprite::Charm;
    case Section::OwnWorld: return Sprite::Monster;
    default: return Sprite::Explorer;
    }
}

bool leads_to(const MenuItem& item, Destination destination) {
    return item.leads_to == destination;
}

/// An entry with the item's words, which does nothing yet.
Entry entry_for(const MenuItem& item) {
    return {.label = item.label, .detail = item.pitch + item.state, .note = item.note};
}

// The games that can be continued

Reply ask_to_give_up(Context& context, const SavedGame& game) {
    const std::string_view cost = game.order.traits().kind.has_doors()
                                      ? "You climb out if the way is open, and lose if not."
                                      : "It counts as a loss.";
    return confirm(context, fmt::format("{}.\nGive it up? {}", text::describe(game), cost),
                   [&game] { return Request{Abandon{game.id}}; });
}

std::vector<Entry> saved_entries(Context& context, const std::vector<SavedGame>& saved) {
    std::vector<Entry> entries;
    for (const SavedGame& game : saved) {
        std::string note = fmt::format("Game {} of {}", entries.size() + 1, saved.size());
        if (const auto seed = game.order.seed()) {
            note += fmt::format(", seed {}", *seed);
        }
        const auto give_up = [&context, &game] { return ask_to_give_up(context, game); };
        entries.push_back({.label = text::describe(game),
                           .note = note,
                           .choose = [&game] { return Request{Resume{game.id}}; },
                           .keys = {{input::give_up, give_up}}});
    }
    return entries;
}

ScreenPtr continue_menu(Context& context, const Lobby& lobby) {
    const auto entries = [&context, &lobby] { return saved_entries(context, lobby.saved); };
    return menu_screen(context, {.heading = "Continue a game", .entries = entries});
}

// A game's modes

/// Starts a game, or opens the options of a custom one.
Reply choose_mode(Context& context, GameId game, Mode mode) {
    if (mode == Mode::Custom) {
        return Push{custom_menu(context, game)};
    }
    return Request{Order::from_menu(game, mode)};
}

std::vector<Entry> mode_entries(Context& context, GameId game, const std::vector<MenuItem>& items) {
    std::vector<Entry> entries;
    for (const MenuItem& item : items) {
        const Mode mode = std::get<Mode>(item.leads_to);
        Entry entry = entry_for(item);
        entry.choose = [&context, game, mode] { return choose_mode(context, game, mode); };
        entry.sprite = sprite_of(game);
        entries.push_back(entry);
    }
    return entries;
}

/// The mode on which a game's menu opens: the last one played, if this menu has it. Anyone else
/// gets Fair, because a Classic cave can be lost on the first step through no fault of the player.
Mode usual_mode(const Settings& settings) {
    if (settings.mode && !traits_of(*settings.mode).kind.is_deep()) {
        return *settings.mode;
    }
    return Mode::Fair;
}

ScreenPtr modes_menu(Context& context, const Lobby& lobby, GameId game) {
    const std::vector<MenuItem> items = menu::short_mode_menu(game, lobby.scores);
    const auto entries = [&context, game, items] { return mode_entries(context, game, items); };
    return menu_screen(context,
                       {.heading = std::string(text::words_of(game).title),
                        .entries = entries,
                        .first_selected = menu::place_in(items, usual_mode(context.settings)),
                        .keys = {closes(input::back), general_help(context, game)}});
}

// The start menu

std::string lessons_state(const Settings& settings) {
    const std::size_t all = turn::lessons().size();
    const auto done = std::ranges::count_if(turn::lessons(), [&](const turn::Lesson& lesson) {
        return settings.lessons_and_tips_done.contains(lesson.name);
    });
    if (done == 0) {
        return fmt::format("{} short lessons.", all);
    }
    return fmt::format("{} of {} lessons done.", done, all);
}

/// The start menu's items, which line mode has too, arranged for the screen. Continue comes first,
/// and the user's own cave follows the two games. The Daily Expedition is left out, since the menu
/// of ranks offers it.
std::vector<MenuItem> start_items(const Lobby& lobby, const Settings& settings) {
    std::vector<MenuItem> items;
    for (const MenuItem& item : menu::start_menu(lobby, lessons_state(settings))) {
        if (leads_to(item, Section::Continue)) {
            items.insert(items.begin(), item);
        } else if (leads_to(item, Section::OwnWorld)) {
            items.insert(
                std::ranges::find(items, Destination{Mode::Expedition}, &MenuItem::leads_to), item);
        } else if (!leads_to(item, Mode::DailyExpedition)) {
            items.push_back(item);
        }
    }
    return items;
}

Reply open_section(Context& context, const Lobby& lobby, Section section) {
    switch (section) {
    case Section::Continue: return Push{continue_menu(context, lobby)};
    case Section::OwnWorld: return Request{PlayOwnWorld{}};
    case Section::Lessons: return Push{lessons_menu(context)};
    case Section::Scores: return Push{scores_book(context, lobby)};
    case Section::Settings: return Push{settings_menu(context)};
    case Section::Help: return Push{general_help_book(context, context.settings.game)};
    case Section::Quit: break;
    }
    return Request{Quit{}};
}

Reply open_destination(Context& context, const Lobby& lobby, Destination destination) {
    if (const auto* game = std::get_if<GameId>(&destination)) {
        return Push{modes_menu(context, lobby, *game)};
    }
    if (const auto* section = std::get_if<Section>(&destination)) {
        return open_section(context, lobby, *section);
    }
    // What remains is a Mode, and the only one on the start menu is the Expedition.
    return Push{ranks_menu(context, lobby)};
}

std::vector<Entry> start_entries(Context& context, const Lobby& lobby) {
    std::vector<Entry> entries;
    for (const MenuItem& item : start_items(lobby, context.settings)) {
        const Destination to = item.leads_to;
        Entry entry = entry_for(item);
        entry.choose = [&context, &lobby, to] { return open_destination(context, lobby, to); };
        entry.sprite = std::visit([](auto place) { return sprite_of(place); }, to);
        entry.after_gap = leads_to(item, Section::Scores);
        entries.push_back(entry);
    }
    return entries;
}

} // namespace

ScreenPtr start_menu(Context& context, Lobby lobby) {
    const GameId last_game = context.settings.game;
    const std::size_t selected =
        menu::place_in(start_items(lobby, context.settings), menu::last_played(context.settings));
    const auto entries = [&context, lobby = std::move(lobby)] {
        return start_entries(context, lobby);
    };
    return menu_screen(context, {.heading = "Bad luck, or a mistake?",
                                 .entries = entries,
                                 .first_selected = selected,
                                 .keys = {general_help(context, last_game)}});
}

} // namespace lair::ui
