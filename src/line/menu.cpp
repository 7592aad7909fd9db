#include "lair/line/menu.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

#include <functional>

namespace lair::line {
namespace {

/// Unwinds from any question when the answer is `quit`.
class Quitting : public std::exception {};

class Menu {
public:
    Menu(const Lobby& lobby, Settings& settings, Console& console)
        : lobby_(lobby), settings_(settings), console_(console) {}

    /// Nothing if the choice only showed something.
    std::optional<Request> start() {
        enum Entry : std::size_t { Scores = all_games.size(), Settings, Help, Leave, Continue };
        std::vector<std::string> items;
        for (const GameId game : all_games) {
            const text::GameWords& words = text::words_of(game);
            items.push_back(fmt::format("{}: {}", words.title, words.pitch));
        }
        // Continue comes last, so that no other number changes with it.
        items.insert(items.end(), {"Scores", "Settings", "Help", "Quit"});
        if (!lobby_.saved.empty()) {
            items.emplace_back("Continue");
        }
        switch (const std::size_t choice = choose("Lair", items, ordinal(settings_.game))) {
        case Scores: console_.print(text::score_table(lobby_.scores)); break;
        case Settings: change_settings(); break;
        case Help: help(); break;
        case Leave: return Quit{};
        case Continue: return saved_game();
        default: return new_game(all_games.at(choice));
        }
        return std::nullopt;
    }

private:
    /// Asks until `accept` takes the answer. An empty answer stands for `usual`.
    template <typename Accept>
    auto ask(const std::string& question, const std::string& usual, Accept accept) {
        while (true) {
            const std::string answer = console_.ask(fmt::format("{} [{}]? ", question, usual));
            if (answer == "quit") {
                throw Quitting();
            }
            if (const auto value = accept(answer.empty() ? usual : answer)) {
                return *value;
            }
            console_.say("That is not one of the choices.");
        }
    }

    int ask_number(std::string_view what, int least, int most, int usual) {
        return ask(fmt::format("{}, {} to {}", what, least, most), std::to_string(usual),
                   [&](std::string_view answer) {
                       const auto number = parse_number<int>(answer);
                       return number >= least && number <= most ? number : std::nullopt;
                   });
    }

    std::size_t choose(std::string_view title, const std::vector<std::string>& items,
                       std::size_t usual) {
        console_.say(title);
        int number = 0;
        for (const std::string& item : items) {
            console_.say(fmt::format("  {}. {}", ++number, item));
        }
        return static_cast<std::size_t>(
            ask_number("Your choice", 1, number, static_cast<int>(usual) + 1) - 1);
    }

    Order new_game(GameId game) {
        std::vector<std::string> items;
        items.reserve(all_modes.size());
        for (const Mode mode : all_modes) {
            items.push_back(fmt::format("{}: {}", text::title_of(mode), text::pitch_of(mode)));
        }
        settings_.game = game;
        settings_.mode =
            all_modes.at(choose(text::words_of(game).title, items, ordinal(settings_.mode)));
        return settings_.mode == Mode::Custom ? customise(settings_.custom[ordinal(game)])
                                              : Order::standard(game, settings_.mode);
    }

    Order customise(Order& remembered) {
        Order order = remembered;
        Rules& rules = order.rules;
        rules.size = ask(fmt::format("Size, {} to {}", name(smallest_cave), name(largest_cave)),
                         name(rules.size), parse_cave_size);
        if (rules.size != remembered.rules.size) {
            rules.hazards = Rules::sized(rules.game, rules.size).hazards;
        }
        rules.hazards = ask_number(text::capitalised(text::words_of(rules.game).hazard) + 's', 1,
                                   most_hazards(rules.size), rules.hazards);
        const auto fairness = choose(
            "Fairness", {"Any cave", "Fair", "Fair, grade 1", "Fair, grade 2"},
            order.least_grade ? static_cast<std::size_t>(std::min(*order.least_grade, 2)) + 1 : 0);
        order.least_grade =
            fairness == 0 ? std::nullopt : std::optional(static_cast<int>(fairness) - 1);
        if (rules.traits().hunt) {
            rules.arrow = ask("Arrow, line or adjacent", std::string(spelling(rules.arrow)),
                              from_spelling<Arrow>);
        }
        remembered = order;
        order.seed = ask("Seed", "random", [](std::string_view answer) {
            const auto seed = parse_number<Seed>(answer);
            using Answer = std::optional<std::optional<Seed>>;
            return seed || answer == "random" ? Answer(seed) : std::nullopt;
        });
        return order;
    }

    Request saved_game() {
        std::vector<std::string> items;
        items.reserve(lobby_.saved.size());
        for (const SavedGame& saved : lobby_.saved) {
            items.push_back(text::describe(saved));
        }
        const std::size_t choice = choose("Continue", items, 0);
        const std::string& id = lobby_.saved.at(choice).id;
        if (choose(items[choice], {"Play on", "Give it up, which counts as a loss"}, 0) == 0) {
            return Resume{id};
        }
        return Abandon{id};
    }

    void change_settings() {
        Style& style = settings_.style;
        style.keys = ask("Full-screen keys: own, wasd or vi", std::string(spelling(style.keys)),
                         from_spelling<KeyScheme>);
        style.ascii = choose("Symbols", {"Unicode", "ASCII only"}, style.ascii ? 1 : 0) == 1;
        style.color = choose("Colour", {"On", "Off"}, style.color ? 0 : 1) == 0;
    }

    void help() {
        for (const GameId game : all_games) {
            console_.say(text::words_of(game).title);
            console_.tell(text::rules_of(Rules::classic(game)));
            console_.say("");
        }
    }

    const Lobby& lobby_;
    lair::Settings& settings_;
    Console& console_;
};

} // namespace

Request ask_menu(const Lobby& lobby, Settings& settings, Console& console) {
    try {
        Menu menu(lobby, settings, console);
        while (true) {
            if (const auto request = menu.start()) {
                return *request;
            }
        }
    } catch (const Quitting&) {
        return Quit{};
    }
}

} // namespace lair::line
