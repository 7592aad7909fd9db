#include "ui/screens/screens.hpp"

#include "lair/menu/items.hpp"
#include "lair/text/words.hpp"
#include "lair/turn/lesson.hpp"
#include "ui/parts/cards.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace lair::ui {
namespace {

using menu::MenuItem;
using menu::Section;
using picture::Sprite;

Sprite sprite_of(menu::Destination destination) {
    static const std::map<menu::Destination, Sprite> sprites{{GameId::Monsters, Sprite::Monster},
                                                             {GameId::Wumpus, Sprite::Wumpus},
                                                             {Section::Scores, Sprite::Gold},
                                                             {Section::Settings, Sprite::Stone},
                                                             {Section::Help, Sprite::Charm}};
    const Sprite usual = std::holds_alternative<Mode>(destination) ? Sprite::Gem : Sprite::Explorer;
    return sprites.contains(destination) ? sprites.at(destination) : usual;
}

Reply give_up(Context& context, const SavedGame& game) {
    const std::string_view cost = game.order.traits().kind.has_doors()
                                      ? "You climb out if the way is open, and lose if not."
                                      : "It counts as a loss.";
    return confirm(context, fmt::format("{}.\nGive it up? {}", text::describe(game), cost),
                   [&game] { return Request{Abandon{game.id}}; });
}

std::vector<Entry> saved_entries(Context& context, const std::vector<SavedGame>& saved) {
    std::vector<Entry> list;
    for (const SavedGame& game : saved) {
        const auto seed = game.order.seed();
        list.push_back({.label = text::describe(game),
                        .note = fmt::format("Game {} of {}{}", list.size() + 1, saved.size(),
                                            seed ? fmt::format(", seed {}", *seed) : ""),
                        .choose = [&game] { return Request{Resume{game.id}}; },
                        .keys = {{input::give_up, [&] { return give_up(context, game); }}}});
    }
    return list;
}

/// The start menu, or under it the modes of one game.
struct Choices {
    Context& context;
    Lobby lobby;
    GameOrExpedition game;

    std::vector<MenuItem> items() const {
        if (game) {
            return menu::short_mode_menu(*game, lobby.scores);
        }
        const std::size_t all = turn::lessons().size();
        const auto done = std::ranges::count_if(turn::lessons(), [&](const turn::Lesson& lesson) {
            return context.settings.lessons_done.contains(lesson.name);
        });
        std::vector<MenuItem> list =
            menu::start_menu(lobby, done == 0 ? fmt::format("{} short lessons.", all)
                                              : fmt::format("{} of {} lessons done.", done, all));
        // The Daily is with the ranks.
        std::erase_if(list, [](const MenuItem& item) {
            return item.leads_to == menu::Destination(Mode::DailyExpedition);
        });
        // Continue goes first: a screen has no numbers to keep.
        std::ranges::rotate(list, list.end() - (lobby.saved.empty() ? 0 : 1));
        return list;
    }

    std::vector<Entry> operator()() const {
        std::vector<Entry> list;
        for (const MenuItem& item : items()) {
            const menu::Destination to = item.leads_to;
            list.push_back(
                {.label = item.label,
                 .detail = item.pitch + item.state,
                 .note = item.note,
                 .choose = [this, to] { return match(to, [this](auto it) { return open(it); }); },
                 .sprite = sprite_of(game ? *game : to),
                 .after_gap = to == menu::Destination(Section::Scores),
                 .ink = to == menu::Destination(Mode::Expedition) ? Ink::Gold : Ink::Plain});
        }
        return list;
    }

    Reply open(GameId chosen) const {
        const Choices modes{context, lobby, chosen};
        return Push{menu(context, std::string(text::words_of(chosen).title), modes,
                         menu::place_in(modes.items(), context.settings.mode),
                         {closes(input::back), general_help(context, chosen)})};
    }

    Reply open(Mode mode) const {
        if (!game) {
            return Push{ranks_menu(context, lobby)};
        }
        context.settings.game = *game;
        context.settings.mode = mode;
        if (mode == Mode::Custom) {
            return Push{custom_menu(context, *game)};
        }
        return Request{Order::from_menu(*game, mode)};
    }

    Reply open(Section place) const {
        const auto saved = [this] { return saved_entries(context, lobby.saved); };
        switch (place) {
        case Section::Continue: return Push{menu(context, "Continue a game", saved)};
        case Section::Lessons: return Push{lessons_menu(context)};
        case Section::Scores: return Push{scores_page(context, lobby)};
        case Section::Settings: return Push{settings_menu(context)};
        case Section::Help: return general_help(context, context.settings.game).act({});
        case Section::Quit: break;
        }
        return Request{Quit{}};
    }
};

} // namespace

ScreenPtr start_menu(Context& context, Lobby lobby) {
    const Choices choices{context, std::move(lobby), std::nullopt};
    return menu(context, "Bad luck, or a mistake?", choices,
                menu::place_in(choices.items(), context.settings.game),
                {general_help(context, context.settings.game)});
}

} // namespace lair::ui
