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

Sprite beast_of(GameId game) {
    return game == GameId::Wumpus ? Sprite::Wumpus : Sprite::Monster;
}

Entry entry_for(const MenuItem& item, Sprite sprite, Handler choose) {
    return {.label = item.label,
            .detail = item.pitch + item.state,
            .note = item.note,
            .choose = std::move(choose),
            .sprite = sprite};
}

class ModeMenu : public Menu {
public:
    ModeMenu(Context& context, GameId game, const Scores& scores)
        : Menu(context, std::string(text::words_of(game).title)), game_(game),
          items_(text::mode_menu(game, scores)) {
        select(text::place_in(items_, settings().mode));
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        list.reserve(items_.size());
        for (const MenuItem& item : items_) {
            list.push_back(entry_for(item, beast_of(game_),
                                     [&] { return start(std::get<Mode>(item.leads_to)); }));
        }
        return list;
    }

    Reply start(Mode mode) const {
        settings().game = game_;
        settings().mode = mode;
        if (mode == Mode::Custom) {
            return Push{custom_menu(context(), game_)};
        }
        return Request{Order::standard(game_, mode)};
    }

    GameId game_;
    std::vector<MenuItem> items_;
};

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

class StartMenu : public Menu {
public:
    StartMenu(Context& context, Lobby lobby)
        : Menu(context, "Bad luck, or a mistake?"), lobby_(std::move(lobby)) {
        select(text::place_in(items(), settings().game));
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list = Menu::bindings();
        std::erase_if(list, [](const Binding& binding) { return binding.input == Input::Back; });
        return list;
    }

private:
    /// With Continue first: a screen has no numbers to keep.
    std::vector<MenuItem> items() const {
        std::vector<MenuItem> list = text::start_menu(lobby_, lessons_state());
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
        const std::map<Place, Sprite> sprites{{Place::Scores, Sprite::Gold},
                                              {Place::Settings, Sprite::Stone},
                                              {Place::Help, Sprite::Charm}};
        std::vector<Entry> list;
        for (const MenuItem& item : items()) {
            const Sprite sprite = match(
                item.leads_to, [](GameId game) { return beast_of(game); },
                [](Mode) { return Sprite::Gem; },
                [&](Place place) {
                    return sprites.contains(place) ? sprites.at(place) : Sprite::Explorer;
                });
            list.push_back(entry_for(item, sprite, [this, to = item.leads_to] {
                return std::visit([this](auto place) { return open(place); }, to);
            }));
            list.back().after_gap = item.leads_to == text::Destination(Place::Scores);
        }
        return list;
    }

    Reply open(GameId game) const {
        return Push{std::make_unique<ModeMenu>(context(), game, lobby_.scores)};
    }

    Reply open(Mode mode) const {
        const auto play = [mode] { return Request{Order::standard({}, mode)}; };
        const auto& last = lobby_.scores.of({}, mode).last_daily;
        if (!last || last->date != lobby_.today) {
            return play();
        }
        // This is still true if midnight has passed since the menu opened.
        return confirm(
            context(),
            fmt::format("The run of {} is done, and a second try is unranked. Play today's run?",
                        name(last->date)),
            play);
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
};

} // namespace

ScreenPtr start_menu(Context& context, Lobby lobby) {
    return std::make_unique<StartMenu>(context, std::move(lobby));
}

} // namespace lair::ui
