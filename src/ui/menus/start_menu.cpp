#include "ui/screens/screens.hpp"

#include "lair/learn/lesson.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Sprite;

Sprite beast_of(GameId game) {
    return game == GameId::Wumpus ? Sprite::Wumpus : Sprite::Monster;
}

class ModeMenu : public Menu {
public:
    ModeMenu(Context& context, GameId game, const Lobby& lobby)
        : Menu(context, std::string(text::words_of(game).title)), game_(game), lobby_(lobby) {
        const auto* const last = std::ranges::find(game_modes, settings().mode);
        select(last == game_modes.end() ? 0 : static_cast<std::size_t>(last - game_modes.begin()));
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        list.reserve(game_modes.size());
        for (const Mode mode : game_modes) {
            list.push_back({.label = std::string(text::title_of(mode)),
                            .detail = std::string(text::pitch_of(mode)),
                            .note = text::score_line(lobby_.scores.of(game_, mode)),
                            .choose = [this, mode] { return start(mode); },
                            .sprite = beast_of(game_)});
        }
        return list;
    }

    Reply start(Mode mode) const {
        settings().game = game_;
        settings().mode = mode;
        if (mode == Mode::Custom) {
            return Push{custom_menu(context(), game_)};
        }
        return Request{Order::standard(game_, mode, lobby_.today)};
    }

    GameId game_;
    const Lobby& lobby_;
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
        select(ordinal(settings().game) + (lobby_.saved.empty() ? 0 : 1));
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list = Menu::bindings();
        std::erase_if(list, [](const Binding& binding) { return binding.input == Input::Back; });
        return list;
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        if (const auto& saved = lobby_.saved; !saved.empty()) {
            list.push_back(
                {"Continue", text::counted(static_cast<int>(saved.size()), "unfinished game"),
                 text::describe(saved.front()),
                 [this] { return Push{std::make_unique<ContinueMenu>(context(), lobby_.saved)}; }});
        }
        for (const GameId game : all_games) {
            list.push_back(game_entry(game));
        }
        list.insert(list.end(),
                    {expedition_entry(),
                     daily_entry(),
                     lessons_entry(),
                     {.label = "Scores",
                      .choose = [this] { return Push{scores_page(context(), lobby_.scores)}; },
                      .sprite = Sprite::Gold,
                      .after_gap = true},
                     {.label = "Settings",
                      .choose = [this] { return Push{settings_menu(context())}; },
                      .sprite = Sprite::Stone},
                     {.label = "Help",
                      .choose = [this] { return Push{general_help(context())}; },
                      .sprite = Sprite::Charm},
                     {.label = "Quit", .choose = [] { return Request{Quit{}}; }}});
        return list;
    }

    Entry game_entry(GameId game) const {
        std::string modes;
        for (const Mode mode : game_modes) {
            modes += fmt::format("{}{}", modes.empty() ? "" : " · ", text::title_of(mode));
        }
        return {
            .label = std::string(text::words_of(game).title),
            .detail = std::string(text::words_of(game).pitch),
            .note = modes,
            .choose = [this,
                       game] { return Push{std::make_unique<ModeMenu>(context(), game, lobby_)}; },
            .sprite = beast_of(game)};
    }

    Entry expedition_entry() const {
        const std::string scores = text::score_line(lobby_.scores.of({}, Mode::Expedition));
        return {.label = "Expedition",
                .detail = "Seven depths, two doors, one life.",
                .note =
                    scores.empty() ? "Both games, in caves with twists, gems and tools." : scores,
                .choose = [] { return Request{Order::expedition()}; },
                .sprite = Sprite::Gem};
    }

    Entry daily_entry() const {
        const auto play = [this]() -> Reply {
            const Order daily = Order::expedition(lobby_.today);
            const auto& last = lobby_.scores.last_daily;
            if (!last || last->date != lobby_.today) {
                return Request{daily};
            }
            return confirm(context(), "Today's run is done. Play it again, unranked?",
                           [daily] { return Request{daily}; });
        };
        return {.label = "Daily Expedition",
                .detail = text::daily_state(lobby_),
                .note = fmt::format("The run of {}, the same for everyone.", name(lobby_.today)),
                .choose = play,
                .sprite = Sprite::Gem};
    }

    Entry lessons_entry() const {
        const auto done = std::ranges::count_if(learn::lessons(), [&](const learn::Lesson& lesson) {
            return settings().lessons_done.contains(lesson.name);
        });
        const std::size_t all = learn::lessons().size();
        return {.label = "Learn to play",
                .detail = done == 0 ? fmt::format("{} short lessons.", all)
                                    : fmt::format("{} of {} lessons done.", done, all),
                .note = "New here? Each takes half a minute.",
                .choose = [this] { return Push{lessons_menu(context())}; }};
    }

    Lobby lobby_;
};

} // namespace

ScreenPtr start_menu(Context& context, Lobby lobby) {
    return std::make_unique<StartMenu>(context, std::move(lobby));
}

} // namespace lair::ui
