#include "ui/screens/screens.hpp"

#include "lair/learn/lesson.hpp"
#include "lair/text/menus.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace lair::ui {
namespace {

using picture::Sprite;
using text::MenuItem;
using text::Place;

Sprite sprite_of(text::Destination destination) {
    static const std::map<text::Destination, Sprite> sprites{{GameId::Monsters, Sprite::Monster},
                                                             {GameId::Wumpus, Sprite::Wumpus},
                                                             {Place::Scores, Sprite::Gold},
                                                             {Place::Settings, Sprite::Stone},
                                                             {Place::Help, Sprite::Charm}};
    const Sprite usual = std::holds_alternative<Mode>(destination) ? Sprite::Gem : Sprite::Explorer;
    return sprites.contains(destination) ? sprites.at(destination) : usual;
}

class ContinueMenu : public Menu {
public:
    ContinueMenu(Context& context, const std::vector<SavedGame>& saved)
        : Menu(context, "Continue a game"), saved_(saved) {}

    std::vector<Binding> bindings() override {
        return {select_binding(),
                choose_binding(),
                {Input::GiveUp, [this] { return give_up(saved_.at(selected())); }},
                closes(Input::Back)};
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        for (const SavedGame& game : saved_) {
            const auto seed = game.order.seed();
            list.push_back({.label = text::describe(game),
                            .note = fmt::format("Game {} of {}{}", list.size() + 1, saved_.size(),
                                                seed ? fmt::format(", seed {}", *seed) : ""),
                            .choose = [&game] { return Request{Resume{game.id}}; }});
        }
        return list;
    }

    Reply give_up(const SavedGame& game) const {
        const std::string_view cost = game.order.traits().kind.has_doors()
                                          ? "You climb out if the way is open, and lose if not."
                                          : "It counts as a loss.";
        return confirm(context(), fmt::format("{}.\nGive it up? {}", text::describe(game), cost),
                       [&game] { return Request{Abandon{game.id}}; });
    }

    const std::vector<SavedGame>& saved_;
};

/// The start menu, or under it the modes of one game.
class StartMenu : public Menu {
public:
    StartMenu(Context& context, Lobby lobby, Subject game)
        : Menu(context,
               std::string(game ? text::words_of(*game).title : "Bad luck, or a mistake?")),
          lobby_(std::move(lobby)), game_(game) {
        select(
            text::place_in(items(), game ? text::Destination(settings().mode) : settings().game));
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list = Menu::bindings();
        std::erase_if(list,
                      [&](const Binding& each) { return !game_ && each.input == Input::Back; });
        return list;
    }

private:
    std::vector<MenuItem> items() const {
        if (game_) {
            return text::mode_menu(*game_, lobby_.scores);
        }
        std::vector<MenuItem> list = text::start_menu(lobby_, lessons_state());
        // Continue goes first: a screen has no numbers to keep.
        std::ranges::rotate(list, list.end() - (lobby_.saved.empty() ? 0 : 1));
        return list;
    }

    std::string lessons_state() const {
        const auto done = std::ranges::count_if(learn::lessons(), [&](const learn::Lesson& lesson) {
            return settings().lessons_done.contains(lesson.name);
        });
        const std::size_t all = learn::lessons().size();
        return done == 0 ? fmt::format("{} short lessons.", all)
                         : fmt::format("{} of {} lessons done.", done, all);
    }

    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        for (const MenuItem& item : items()) {
            const text::Destination to = item.leads_to;
            const auto choose = [this, to] {
                return match(to, [this](auto it) { return open(it); });
            };
            list.push_back({item.label,
                            item.pitch + item.state,
                            item.note,
                            choose,
                            {},
                            sprite_of(game_ ? *game_ : to),
                            to == text::Destination(Place::Scores)});
        }
        return list;
    }

    Reply open(GameId game) const {
        return Push{std::make_unique<StartMenu>(context(), lobby_, game)};
    }

    Reply open(Mode mode) const {
        if (game_) {
            settings().game = *game_;
            settings().mode = mode;
        }
        if (mode == Mode::Custom) {
            return Push{custom_menu(context(), settings().game)};
        }
        const auto play = [order = Order::standard(settings().game, mode)] {
            return Request{order};
        };
        const auto& last = lobby_.scores.of(game_, mode).last_daily;
        if (!last || last->date != lobby_.today) {
            return play();
        }
        // This is still true if midnight has passed since the menu opened.
        constexpr auto question =
            "The run of {} is done, and a second try is unranked. Play today's run?";
        return confirm(context(), fmt::format(question, name(last->date)), play);
    }

    Reply open(Place place) const {
        switch (place) {
        case Place::Continue: return Push{std::make_unique<ContinueMenu>(context(), lobby_.saved)};
        case Place::Lessons: return Push{lessons_menu(context())};
        case Place::Scores: return Push{scores_page(context(), lobby_.scores)};
        case Place::Settings: return Push{settings_menu(context())};
        case Place::Help: return Push{general_help(context())};
        case Place::Quit: break;
        }
        return Request{Quit{}};
    }

    Lobby lobby_;
    Subject game_;
};

} // namespace

ScreenPtr start_menu(Context& context, Lobby lobby) {
    return std::make_unique<StartMenu>(context, std::move(lobby), std::nullopt);
}

} // namespace lair::ui
