#include "lair/line/menu.hpp"

#include "lair/line/dialogues.hpp"
#include "lair/menu/cave_form.hpp"
#include "lair/menu/items.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

using menu::MenuItem;
using menu::Section;

/// Each label, with its `detail` if it has one.
std::vector<std::string> lines_of(const std::vector<MenuItem>& items,
                                  std::string MenuItem::*detail) {
    std::vector<std::string> lines;
    std::ranges::transform(items, std::back_inserter(lines), [&](const MenuItem& item) {
        return (item.*detail).empty() ? item.label : item.label + ": " + item.*detail;
    });
    return lines;
}

void ask_field(Console& console, std::string_view question, std::string_view name, Order& order) {
    const menu::Field& field = menu::cave_field(name);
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
    const std::string twists = menu::cave_field("twists").get(order);
    order.rules.twists = {};
    for (const menu::Field& field : menu::cave_fields()) {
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

Order new_game(GameId game, Settings& settings, Console& console) {
    const bool spoken = settings.style.speech;
    settings.game = game;
    const std::vector<MenuItem> items = menu::mode_menu(game, {});
    settings.mode = modes_of(game).at(choose(console, text::words_of(game).title,
                                             lines_of(items, &MenuItem::pitch),
                                             menu::place_in(items, settings.mode)));
    if (settings.mode != Mode::Custom) {
        return spoken ? Order::from_menu(game, settings.mode)
                      : Order::standard(game, settings.mode);
    }
    Order order = settings.custom[ordinal(game)];
    spoken ? shape_any_cave(console, order) : shape_classic_cave(console, order);
    settings.custom[ordinal(game)] = order;
    ask_field(console, "Seed", "seed", order);
    return order;
}

/// A script knows only the first rank.
Order new_run(Mode mode, const Lobby& lobby, Console& console) {
    const Order first = Order::standard({}, mode);
    if (console.scripted()) {
        return first;
    }
    std::vector<std::string> items;
    for (const RankTraits& rank : rank_traits) {
        const Mode ranked = Order::expedition(first.seed_source, rank.rank).mode;
        const int best = lobby.scores.best_at(rank.rank);
        const std::string state =
            first.traits().is_daily()
                ? text::daily_state(lobby, ranked)
                : fmt::format("{} Best score {}", traits_of(ranked).pitch, best);
        items.push_back(fmt::format("{}: {}", rank.name, state));
    }
    return Order::expedition(
        first.seed_source,
        all_ranks.at(choose(console, "Rank", items, ordinal(lobby.scores.next_rank()))));
}

/// A script is only told the scores.
void offer_history(const Lobby& lobby, Console& console) {
    console.tell(text::told_scores(lobby.scores));
    const History history = console.scripted() ? History{} : lobby.history();
    const std::size_t wanted =
        history.latest.empty()
            ? 0
            : choose(console, "History", {"Back", "Latest runs", "Dailies of five weeks"}, 0);
    if (wanted == 0) {
        return;
    }
    const std::vector<PastRun>& runs = wanted == 1 ? history.latest : history.dailies;
    std::vector<std::string> items{"Back"};
    for (const PastRun& run : runs) {
        items.push_back(fmt::format("{}{}: {}{}",
                                    run.day ? text::day_and_month(*run.day) + ", " : "",
                                    text::title_and_mode(run.order), text::result_of(run),
                                    run.score > 0 ? fmt::format(", score {}", run.score) : ""));
    }
    if (const std::size_t choice = choose(console, "Review", items, 0); choice > 0) {
        speak_review(runs[choice - 1].replay(), console);
    }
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
    for (const Switch& each : switches) {
        const std::size_t state = each.is_turned(style) ? 1 : 0;
        const std::vector states{text::capitalised(each.states[0]),
                                 text::capitalised(each.states[1])};
        // A script that answers these questions knows only those of the first release.
        if (each.format == 1 && choose(console, each.label, states, state) != state) {
            each.turn(style);
        }
    }
}

void change_speech(Settings& settings, Console& console) {
    settings.always_speech =
        ask_yes_or_no(console, "Speech at every start", settings.always_speech);
    if (ask_yes_or_no(console, "Change the full screen's settings too", false)) {
        change_style(settings.style, console);
    }
}

void tell_rules(bool spoken, Console& console) {
    for (const GameId game : all_games) {
        const Rules rules = Rules::classic(game);
        const std::string_view title = text::words_of(game).title;
        spoken
            ? console.tell(fmt::format("{}: {}", title, brief_rules(rules)))
            : console.tell(fmt::format("{}\n{}\n\n", title, text::rules_of(rules)), classic_width);
    }
    console.tell(spoken ? text::expedition_rules() + "\nIn a game, help lists the commands." : "");
}

Request go_to(Section place, const Lobby& lobby, Settings& settings, Console& console,
              const Save& save) {
    const bool spoken = settings.style.speech;
    switch (place) {
    case Section::Lessons: return take_lessons(settings, console, save);
    case Section::Continue: return saved_game(lobby, console);
    case Section::Quit: return Quit{};
    case Section::Scores:
        spoken ? offer_history(lobby, console) : console.print(text::score_table(lobby.scores));
        break;
    case Section::Settings:
        spoken ? change_speech(settings, console) : change_style(settings.style, console);
        break;
    case Section::Help: tell_rules(spoken, console); break;
    }
    return OpenMenu{};
}

} // namespace

Request ask_menu(const Lobby& lobby, const Run* finished, Settings& settings, Console& console,
                 const Save& save) {
    const bool spoken = settings.style.speech;
    std::vector<MenuItem> items = menu::start_menu(lobby);
    // The first release had no Expedition and no lessons.
    std::erase_if(items, [&](const MenuItem& item) {
        return !spoken && (std::holds_alternative<Mode>(item.leads_to) ||
                           item.leads_to == menu::Destination(Section::Lessons));
    });
    std::vector<std::string> lines = lines_of(items, spoken ? &MenuItem::state : &MenuItem::pitch);
    if (spoken && finished != nullptr) {
        lines.insert(lines.end(), {"Review that game", "Retry that game"});
    }
    const std::size_t choice = choose(console, "Lair", lines, ordinal(settings.game));
    if (choice > items.size()) {
        return Retry{};
    }
    if (choice == items.size()) {
        speak_review(*finished, console);
        return OpenMenu{};
    }
    return match(
        items[choice].leads_to,
        [&](GameId game) { return Request(new_game(game, settings, console)); },
        [&](Mode mode) { return Request(new_run(mode, lobby, console)); },
        [&](Section place) { return go_to(place, lobby, settings, console, save); });
}

} // namespace lair::line
