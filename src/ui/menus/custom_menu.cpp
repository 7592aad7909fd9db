#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/menu/cave_form.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

struct TypedSeed {
    std::optional<Seed> seed;
    bool refused = false; ///< what was last typed or pasted

    Reply take(const Key& key) {
        std::string digits = seed ? std::to_string(*seed) : "";
        if (const auto* paste = std::get_if<Paste>(&key)) {
            digits = trim(paste->text);
        } else if (const auto* digit = std::get_if<char>(&key)) {
            digits += *digit;
        } else if (!digits.empty()) {
            digits.pop_back();
        }
        const auto number = parse_number<Seed>(digits);
        refused = !number && !digits.empty();
        seed = refused ? seed : number;
        return Stay{};
    }
};

std::vector<Entry> custom_entries(Order& order, TypedSeed& typed) {
    Order wanted = order;
    wanted.seed_source = typed.seed ? SeedSource(*typed.seed) : AnySeed{};
    const Handler start = [wanted] { return Request{wanted}; };
    std::vector<Entry> list;
    for (const menu::Field& field : menu::cave_fields()) {
        for (const menu::Dial& dial : field.dials(order)) {
            list.push_back({dial.label, dial.shown, dial.note, {}, dial.turn});
            list.back().keys = {{input::start, start}};
        }
    }
    list.push_back(
        {.label = "Seed",
         .detail = typed.seed ? std::to_string(*typed.seed) : "random",
         .note = typed.refused ? "A seed is a whole number, of 20 digits at most."
                               : "Type or paste digits. A typed seed is unranked.",
         .keys = {{input::type, [&typed](const Press& press) { return typed.take(press.key); }},
                  {input::start, start}}});
    list.push_back({.label = "Start", .choose = start, .after_gap = true});
    return list;
}

} // namespace

ScreenPtr custom_menu(Context& context, GameId game) {
    return menu(context, fmt::format("{}: Custom", text::words_of(game).title),
                [&order = context.settings.custom[ordinal(game)], typed = TypedSeed{}]() mutable {
                    return custom_entries(order, typed);
                });
}

} // namespace lair::ui
