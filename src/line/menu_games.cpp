// The pages of the menu in lines that lead into a game: modes, a custom cave, ranks, saved games.
#include "line/menu_pages.hpp"

#include "lair/menu/cave_form.hpp"
#include "lair/menu/items.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "line/questions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

Mode ask_mode(GameId game, Mode usual, Console& console) {
    // This list leaves out the player's results, so it needs no scores.
    const std::vector<menu::MenuItem> modes = menu::mode_menu(game, Scores{});
    std::vector<std::string> lines;
    lines.reserve(modes.size());
    for (const menu::MenuItem& mode : modes) {
        lines.push_back(fmt::format("{}: {}", mode.label, mode.pitch));
    }
    const std::size_t choice =
        choose(console, text::words_of(game).title, lines, menu::place_in(modes, usual));
    return std::get<Mode>(modes[choice].leads_to);
}

/// Asks for one option of the cave, and sets it in the order.
void ask_field(const menu::Field& field, std::string_view question, Order& order,
               Console& console) {
    const auto try_to_set = [&](std::string_view answer) { return field.set(order, answer); };
    ask_until(console, question, field.get(order), try_to_set);
}

/// Asks for each option that the full screen's menu can step through with a dial. That leaves out
/// the seed, and the arrow of a game that has none. The order's present values are the defaults.
void ask_shape(Order& order, Console& console) {
    // Twists limit the size, which is asked for first. So the last game's twists are set aside
    // until their own question, and come back only if they suit the new size.
    const std::string last_twists = menu::cave_field("twists").get(order);
    order.rules.twists = {};

    for (const menu::Field& field : menu::cave_fields()) {
        if (field.name == "twists") {
            field.set(order, last_twists); // changes nothing if the cave is too large for them
        }
        if (field.dials(order).empty()) {
            continue;
        }
        const std::string question =
            fmt::format("{}: {}", text::capitalised(field.name), field.allowed(order));
        ask_field(field, question, order, console);
    }
}

/// The line for one rank of difficulty in the list. For a Daily it tells how today's run stands.
/// Otherwise it describes the rank, and gives the best score.
std::string rank_line(const Order& expedition, const Lobby& lobby) {
    const ModeTraits& mode = expedition.traits();
    const std::string_view rank = traits_of(mode.rank).name;
    if (mode.is_daily()) {
        return fmt::format("{}: {}", rank, text::daily_state(lobby, expedition.mode));
    }
    return fmt::format("{}: {} {} Your best score is {}.", rank, mode.pitch,
                       text::thought_asked_by(mode.rank), lobby.scores.best_at(mode.rank));
}

} // namespace

Order ask_new_game(GameId game, Settings& settings, Console& console) {
    const Mode mode = ask_mode(game, settings.mode.value_or(Mode::Classic), console);
    if (mode != Mode::Custom) {
        return Order::from_menu(game, mode);
    }
    Order order = settings.custom.at(ordinal(game));
    ask_shape(order, console);
    // The shape is remembered, but the seed is not: the next cave should be a new one.
    settings.custom.at(ordinal(game)) = order;
    ask_field(menu::cave_field("seed"), "Seed", order, console);
    return order;
}

Order ask_new_expedition(Mode mode, const Lobby& lobby, const Settings& settings,
                         Console& console) {
    const SeedSource seed_source = traits_of(mode).is_daily() ? SeedSource(Today{}) : AnySeed{};
    std::vector<std::string> lines;
    lines.reserve(all_ranks.size());
    for (const Rank rank : all_ranks) {
        lines.push_back(rank_line(Order::expedition(seed_source, rank), lobby));
    }
    const std::string title = fmt::format("Choose a rank. {}", text::meaning_of_knot(Rank::Delver));
    const std::size_t choice =
        choose(console, title, lines, ordinal(menu::usual_rank(settings, lobby.scores)));
    return Order::expedition(seed_source, all_ranks.at(choice));
}

Request ask_saved_game(const Lobby& lobby, Console& console) {
    std::vector<std::string> lines;
    lines.reserve(lobby.saved.size());
    for (const SavedGame& saved : lobby.saved) {
        lines.push_back(text::describe(saved));
    }
    const SavedGame& game = lobby.saved.at(choose(console, "Continue", lines));

    constexpr std::size_t play_on = 0;
    const std::size_t choice =
        choose(console, text::describe(game), {"Play on", "Give it up, which counts as a loss"});
    if (choice == play_on) {
        return Resume{game.id};
    }
    return Abandon{game.id};
}

} // namespace lair::line
