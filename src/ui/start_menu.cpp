#include "lair/ui/menus.hpp"

#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/menu.hpp"
#include "lair/ui/pages.hpp"

#include <fmt/core.h>

namespace lair::ui {
namespace {

class ModeMenu : public Menu {
public:
    ModeMenu(GameId game, const Scores& scores, Settings& settings)
        : Menu(settings, std::string(text::words_of(game).title)), game_(game), scores_(scores) {
        select(ordinal(settings.mode));
    }

private:
    std::vector<Item> items() override {
        std::vector<Item> list;
        list.reserve(all_modes.size());
        for (const Mode mode : all_modes) {
            list.push_back({.label = std::string(text::title_of(mode)),
                            .detail = std::string(text::pitch_of(mode)),
                            .choose = [this, mode] { return start(mode); },
                            .note = text::score_line(scores_.of(game_, mode))});
        }
        return list;
    }

    Reply start(Mode mode) const {
        settings().game = game_;
        settings().mode = mode;
        if (mode == Mode::Custom) {
            return custom_menu(game_, settings());
        }
        return Request{Order::standard(game_, mode)};
    }

    GameId game_;
    const Scores& scores_;
};

class ContinueMenu : public Menu {
public:
    ContinueMenu(const std::vector<SavedGame>& saved, Settings& settings)
        : Menu(settings, "Continue a game"), saved_(saved) {}

    Reply press(const Key& key) override {
        if (!is(key, 'g')) {
            return Menu::press(key);
        }
        const SavedGame& game = saved_.at(selected());
        return confirm(fmt::format("{}.\nGive it up? It counts as a loss.", text::describe(game)),
                       [&game] { return Request{Abandon{game.id}}; });
    }

private:
    std::vector<Item> items() override {
        std::vector<Item> list;
        for (const SavedGame& game : saved_) {
            list.push_back(
                {.label = text::describe(game),
                 .choose = [&game] { return Request{Resume{game.id}}; },
                 .note = fmt::format("Game {} of {}{}", list.size() + 1, saved_.size(),
                                     game.setup.seed ? fmt::format(", seed {}", *game.setup.seed)
                                                     : "")});
        }
        return list;
    }

    std::vector<KeyHint> keys() const override {
        return {{"↑↓", "select", {}},
                enter_hint("play"),
                letter_hint('g', "give up"),
                escape_hint("back"),
                letter_hint('q', "quit")};
    }

    const std::vector<SavedGame>& saved_;
};

class StartMenu : public Menu {
public:
    StartMenu(Lobby lobby, Settings& settings)
        : Menu(settings, "Two caves. Bad luck, or a mistake?"), lobby_(std::move(lobby)) {
        select(ordinal(settings.game) + (lobby_.saved.empty() ? 0 : 1));
    }

    Reply press(const Key& key) override {
        return is(key, Special::Escape) ? Stay{} : Menu::press(key);
    }

private:
    std::vector<Item> items() override {
        std::vector<Item> list;
        if (const auto& saved = lobby_.saved; !saved.empty()) {
            list.push_back(
                {.label = "Continue",
                 .detail = text::counted(static_cast<int>(saved.size()), "unfinished game"),
                 .choose =
                     [this] { return std::make_unique<ContinueMenu>(lobby_.saved, settings()); },
                 .note = text::describe(saved.front())});
        }
        std::string modes;
        for (const Mode mode : all_modes) {
            modes += fmt::format("{}{}", modes.empty() ? "" : " · ", text::title_of(mode));
        }
        for (const GameId game : all_games) {
            list.push_back({.label = std::string(text::words_of(game).title),
                            .detail = std::string(text::words_of(game).pitch),
                            .choose =
                                [this, game] {
                                    return std::make_unique<ModeMenu>(game, lobby_.scores,
                                                                      settings());
                                },
                            .note = modes});
        }
        const auto add = [&](const char* label, Deed choose) {
            list.push_back({.label = label, .choose = std::move(choose)});
        };
        list.emplace_back();
        add("Scores", [this] { return scores_page(lobby_.scores, settings().style.keys); });
        add("Settings", [this] { return settings_menu(settings()); });
        add("Help", [this] { return general_help(settings()); });
        add("Quit", [] { return Request{Quit{}}; });
        return list;
    }

    std::vector<KeyHint> keys() const override {
        return {{"↑↓", "select", {}},
                enter_hint("choose"),
                letter_hint('?', "help"),
                letter_hint('q', "quit")};
    }

    Lobby lobby_;
};

} // namespace

Open start_menu(Lobby lobby, Settings& settings) {
    return std::make_unique<StartMenu>(std::move(lobby), settings);
}

} // namespace lair::ui
