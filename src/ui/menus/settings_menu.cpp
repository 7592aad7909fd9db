#include "ui/screens/screens.hpp"

#include "ui/parts/menu.hpp"

namespace lair::ui {
namespace {

/// A value that Enter turns too.
Entry setting(std::string_view label, std::string_view value, std::string_view note,
              const std::function<void(int)>& turn) {
    const auto choose = [turn] {
        turn(1);
        return Stay{};
    };
    return {std::string(label), std::string(value), std::string(note), choose, turn};
}

std::vector<Entry> setting_entries(Style& style) {
    constexpr WordList<3> notes{"Monsters' World: w a s d. Hunt the Wumpus: u d l r.",
                                "w a s d in both games.", "h j k l in both games."};
    std::vector list{
        setting("Keys", spelling(style.keys), notes.at(ordinal(style.keys)), [&style](int by) {
            style.keys = static_cast<KeyScheme>(
                cycled(ordinal(style.keys), by, spellings<KeyScheme>.size()));
        })};
    for (const Switch& each : switches) {
        list.push_back(setting(each.label, each.states.at(each.is_turned(style) ? 1 : 0), each.note,
                               [&style, &each](int) { each.turn(style); }));
    }
    return list;
}

} // namespace

ScreenPtr settings_menu(Context& context) {
    return menu(context, "Settings",
                [&context] { return setting_entries(context.settings.style); });
}

} // namespace lair::ui
