// The menu that shapes a custom cave: a value to turn for each option, and a seed to type.
#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/menu/cave_form.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

/// The seed that the player is typing. It only ever holds a valid seed, or none.
class TypedSeed {
public:
    const std::optional<Seed>& seed() const { return seed_; }
    /// Whether the last thing that was typed or pasted was refused.
    bool refused() const { return refused_; }

    /// Edits the seed with a digit, a paste or Backspace. An edit that would leave anything but a
    /// seed or an empty text is refused.
    Reply take(const Key& key) {
        const std::string edited = text_after(key);
        const auto number = parse_number<Seed>(edited);
        refused_ = !number && !edited.empty();
        if (!refused_) {
            seed_ = number;
        }
        return Stay{};
    }

private:
    std::string text_after(const Key& key) const {
        if (const auto* paste = std::get_if<Paste>(&key)) {
            return std::string(trim(paste->text));
        }
        std::string digits;
        if (seed_) {
            digits = std::to_string(*seed_);
        }
        if (const auto* digit = std::get_if<char>(&key)) {
            digits += *digit;
        } else if (!digits.empty()) {
            digits.pop_back();
        }
        return digits;
    }

    std::optional<Seed> seed_;
    bool refused_ = false;
};

Entry dial_entry(const menu::Dial& dial, const Handler& start) {
    return {.label = dial.label,
            .detail = dial.shown,
            .note = dial.note,
            .turn = dial.turn,
            .keys = {{input::start, start}}};
}

Entry seed_entry(TypedSeed& typed, const Handler& start) {
    const auto type = [&typed](const Press& press) { return typed.take(press.key); };
    Entry entry{.label = "Seed",
                .detail = "random",
                .note = "Type or paste a number to play that cave for practice.",
                .keys = {{input::type, type}, {input::start, start}}};
    if (typed.seed()) {
        entry.detail = std::to_string(*typed.seed());
    }
    if (typed.refused()) {
        entry.note = "A seed is a whole number, of 20 digits at most.";
    }
    return entry;
}

/// Makes an entry for each option, then Seed and Start. The options change `order`, which the
/// settings remember. The seed is not remembered, so it goes only into the copy that Start
/// requests.
std::vector<Entry> custom_entries(Order& order, TypedSeed& typed) {
    Order wanted = order;
    wanted.seed_source = AnySeed{};
    if (typed.seed()) {
        wanted.seed_source = *typed.seed();
    }
    const Handler start = [wanted] { return Request{wanted}; };

    std::vector<Entry> entries;
    for (const menu::Field& field : menu::cave_fields()) {
        for (const menu::Dial& dial : field.dials(order)) {
            entries.push_back(dial_entry(dial, start));
        }
    }
    entries.push_back(seed_entry(typed, start));
    entries.push_back({.label = "Start", .choose = start, .after_gap = true});
    return entries;
}

} // namespace

ScreenPtr custom_menu(Context& context, GameId game) {
    Order& order = context.settings.custom[ordinal(game)];
    // The function that makes the entries keeps the seed, for as long as the menu is open.
    auto entries = [&order, typed = TypedSeed{}]() mutable { return custom_entries(order, typed); };
    return menu_screen(context, {.heading = fmt::format("{}: Custom", text::words_of(game).title),
                                 .entries = entries});
}

} // namespace lair::ui
