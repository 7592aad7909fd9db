// The menu of settings. Each change acts at once.
#include "ui/screens/screens.hpp"

#include "ui/parts/menu.hpp"

namespace lair::ui {
namespace {

/// Makes Enter turn the entry's value, as Right does.
Entry turned_by_enter(Entry entry) {
    entry.choose = [turn = entry.turn] {
        turn(1);
        return Stay{};
    };
    return entry;
}

std::string note_on(KeyScheme scheme) {
    switch (scheme) {
    case KeyScheme::Own: return "Monsters' World: w a s d. Hunt the Wumpus: u d l r.";
    case KeyScheme::Wasd: return "w a s d in both games.";
    case KeyScheme::Vi: break;
    }
    return "h j k l in both games.";
}

Entry key_scheme_entry(Style& style) {
    const auto turn = [&style](int offset) {
        const std::size_t next = cycled(ordinal(style.keys), offset, spellings<KeyScheme>.size());
        style.keys = static_cast<KeyScheme>(next);
    };
    return {.label = "Keys",
            .detail = std::string(spelling(style.keys)),
            .note = note_on(style.keys),
            .turn = turn};
}

Entry switch_entry(const Switch& setting, Style& style) {
    const std::string_view state = setting.states.at(setting.is_turned(style) ? 1 : 0);
    return {.label = std::string(setting.label),
            .detail = std::string(state),
            .note = std::string(setting.note),
            .turn = [&setting, &style](int /*offset*/) { setting.turn(style); }};
}

std::vector<Entry> setting_entries(Style& style) {
    std::vector entries{turned_by_enter(key_scheme_entry(style))};
    for (const Switch& setting : switches) {
        entries.push_back(turned_by_enter(switch_entry(setting, style)));
    }
    return entries;
}

} // namespace

ScreenPtr settings_menu(Context& context) {
    const auto entries = [&context] { return setting_entries(context.settings.style); };
    return menu_screen(context, {.heading = "Settings", .entries = entries});
}

} // namespace lair::ui
