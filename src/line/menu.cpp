#include "lair/line/menu.hpp"

#include "lair/learn/lesson.hpp"
#include "lair/line/console.hpp"
#include "lair/line/dialogues.hpp"
#include "lair/text/form.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "line/narration.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

std::string game_entry(GameId game) {
    const text::GameWords& words = text::words_of(game);
    return fmt::format("{}: {}", words.title, words.pitch);
}

std::string mode_entry(Mode mode) {
    return fmt::format("{}: {}", text::title_of(mode), text::pitch_of(mode));
}

void ask_field(Console& console, std::string_view question, std::string_view name, Order& order) {
    const text::Field& field = text::cave_field(name);
    ask_until(console, question, field.get(order),
              [&](std::string_view answer) { return field.set(order, answer); });
}

void shape_classic_cave(Console& console, Order& order) {
    order.rules.twists = {};
    ask_field(console, fmt::format("Size, {} to {}", name(smallest_cave), name(largest_cave)),
              "size", order);
    const std::string hazards = text::plural(text::words_of(order.rules.game).hazard);
    ask_field(
        console,
        fmt::format("{}, 1 to {}", text::capitalised(hazards), most_hazards(order.rules.size())),
        "hazards", order);
    const auto fairness = choose(
        console, "Fairness", {"Any cave", "Fair", "Fair, grade 1", "Fair, grade 2"},
        order.least_grade ? static_cast<std::size_t>(std::min(*order.least_grade, 2)) + 1 : 0);
    order.least_grade =
        fairness == 0 ? std::nullopt : std::optional(static_cast<int>(fairness) - 1);
    if (order.rules.traits().has_arrow) {
        ask_field(console, "Arrow, line or adjacent", "arrow", order);
    }
}

void shape_any_cave(Console& console, Order& order) {
    // The twists of last time would limit the size, which is asked for first.
    const std::string twists = text::cave_field("twists").get(order);
    order.rules.twists = {};
    for (const text::Field& field : text::cave_fields()) {
        if (field.name == "twists") {
            field.set(order, twists);
        }
        if (!field.dials(order).empty()) {
            ask_field(console,
                      fmt::format("{}: {}", text::capitalised(field.name), field.allowed(order)),
                      field.name, order);
        }
    }
}

Order new_game(GameId game, void (&shape)(Console&, Order&), const Lobby& lobby, Settings& settings,
               Console& console) {
    std::vector<std::string> items;
    std::ranges::transform(game_modes, std::back_inserter(items), mode_entry);
    settings.game = game;
    settings.mode = game_modes.at(
        choose(console, text::words_of(game).title, items,
               traits_of(settings.mode).kind.has_doors() ? 0 : ordinal(settings.mode)));
    if (settings.mode != Mode::Custom) {
        return Order::standard(game, settings.mode, lobby.today);
    }
    Order order = settings.custom[ordinal(game)];
    shape(console, order);
    settings.custom[ordinal(game)] = order;
    ask_field(console, "Seed", "seed", order);
    return order;
}

Request saved_game(const Lobby& lobby, Console& console) {
    std::vector<std::string> items;
    std::ranges::transform(lobby.saved, std::back_inserter(items),
                           [](const SavedGame& saved) { return text::describe(saved); });
    const std::size_t choice = choose(console, "Continue", items, 0);
    const std::string& id = lobby.saved.at(choice).id;
    if (choose(console, items[choice], {"Play on", "Give it up, which counts as a loss"}, 0) == 0) {
        return Resume{id};
    }
    return Abandon{id};
}

void change_style(Style& style, Console& console) {
    ask_until(console, "Full-screen keys: own, wasd or vi", std::string(spelling(style.keys)),
              [&](std::string_view answer) {
                  const auto keys = from_spelling<KeyScheme>(answer);
                  style.keys = keys.value_or(style.keys);
                  return keys.has_value();
              });
    style.ascii = choose(console, "Symbols", {"Unicode", "ASCII only"}, style.ascii ? 1 : 0) == 1;
    style.color = choose(console, "Colour", {"On", "Off"}, style.color ? 0 : 1) == 0;
}

void change_speech(Settings& settings, Console& console) {
    settings.always_speech =
        ask_yes_or_no(console, "Speech at every start", settings.always_speech);
    if (ask_yes_or_no(console, "Change the full screen's settings too", false)) {
        change_style(settings.style, console);
    }
}

void tell_classic_rules(Console& console) {
    for (const GameId game : all_games) {
        console.say(text::words_of(game).title);
        console.tell(text::rules_of(Rules::classic(game)));
        console.say("");
    }
}

void tell_brief_rules(Console& console) {
    for (const GameId game : all_games) {
        console.tell(
            fmt::format("{}: {}", text::words_of(game).title, brief_rules(Rules::classic(game))));
    }
    console.tell(text::expedition_rules());
    console.say("In a game, help lists the commands.");
}

void tell_scores(const Scores& scores, Console& console) {
    std::string lines;
    const auto add = [&](const std::string& title, const Totals& totals) {
        lines += totals.played == 0
                     ? ""
                     : fmt::format("{}: {} Lost {} by bad luck, and {} by a mistake.\n", title,
                                   text::score_line(totals), totals.bad_luck, totals.mistakes);
    };
    for (const GameId game : all_games) {
        for (const Mode mode : game_modes) {
            add(fmt::format("{}, {}", text::words_of(game).title, text::title_of(mode)),
                scores.of(game, mode));
        }
    }
    add(std::string(text::title_of(Mode::Expedition)), scores.of({}, Mode::Expedition));
    add(std::string(text::title_of(Mode::DailyExpedition)), scores.of({}, Mode::DailyExpedition));
    console.tell(lines.empty() ? "No game is finished yet." : lines);
}

} // namespace

Request ask_classic_menu(const Lobby& lobby, Settings& settings, Console& console) {
    enum Entry : std::size_t { Scores = all_games.size(), Settings, Help, Leave, Continue };
    std::vector<std::string> items;
    std::ranges::transform(all_games, std::back_inserter(items), game_entry);
    // Continue comes last, so that no other number changes with it.
    items.insert(items.end(), {"Scores", "Settings", "Help", "Quit"});
    if (!lobby.saved.empty()) {
        items.emplace_back("Continue");
    }
    switch (const std::size_t choice = choose(console, "Lair", items, ordinal(settings.game))) {
    case Scores: console.print(text::score_table(lobby.scores)); break;
    case Settings: change_style(settings.style, console); break;
    case Help: tell_classic_rules(console); break;
    case Leave: return Quit{};
    case Continue: return saved_game(lobby, console);
    default: return new_game(all_games.at(choice), shape_classic_cave, lobby, settings, console);
    }
    return OpenMenu{};
}

std::variant<Request, Learn> ask_spoken_menu(const Lobby& lobby, const Run* finished,
                                             Settings& settings, Console& console) {
    std::variant<Request, Learn> wish = OpenMenu{};
    std::vector<std::string> items;
    std::vector<std::function<void()>> effects;
    const auto offer = [&](std::string item, std::function<void()> effect) {
        items.push_back(std::move(item));
        effects.push_back(std::move(effect));
    };
    for (const GameId game : all_games) {
        offer(std::string(text::words_of(game).title),
              [&, game] { wish = new_game(game, shape_any_cave, lobby, settings, console); });
    }
    offer("Expedition", [&] { wish = Order::expedition(); });
    offer("Daily Expedition: " + text::daily_state(lobby),
          [&] { wish = Order::expedition(lobby.today); });
    offer("Learn to play", [&] { wish = Learn{}; });
    offer("Scores", [&] { tell_scores(lobby.scores, console); });
    offer("Settings", [&] { change_speech(settings, console); });
    offer("Help", [&] { tell_brief_rules(console); });
    offer("Quit", [&] { wish = Quit{}; });
    if (!lobby.saved.empty()) {
        offer("Continue", [&] { wish = saved_game(lobby, console); });
    }
    if (finished != nullptr) {
        offer("Review that game", [&] { speak_review(*finished, console); });
        offer("Retry that game", [&] { wish = Retry{}; });
    }
    effects.at(choose(console, "Lair", items, ordinal(settings.game)))();
    return wish;
}

std::optional<std::size_t> ask_lesson(const Settings& settings, Console& console) {
    std::vector<std::string> items;
    std::optional<std::size_t> first_new;
    for (const learn::Lesson& lesson : learn::lessons()) {
        const bool done = settings.lessons_done.contains(lesson.name);
        if (!done && !first_new) {
            first_new = items.size();
        }
        items.push_back(lesson.title + (done ? ", done" : ""));
    }
    const std::size_t back = items.size();
    items.emplace_back("Leave the lessons");
    const std::size_t choice = choose(console, "Learn to play", items, first_new.value_or(back));
    return choice == back ? std::nullopt : std::optional(choice);
}

} // namespace lair::line
