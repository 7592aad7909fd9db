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

/// The note on Automatic tells the way back in advance, since the next choice may be unreadable.
std::string note_on(ColorDepth depth) {
    switch (depth) {
    case ColorDepth::Automatic: return "If another choice garbles the screen, turn back to this.";
    case ColorDepth::Direct: return "The best look. If the colours are wrong, try 256.";
    case ColorDepth::Palette: break;
    }
    return "Flat colours, which suit a slow line.";
}

/// An entry that turns through all the values of an enum.
template <typename Enum>
Entry choice_entry(std::string_view label, Enum& value) {
    const auto turn = [&value](int offset) {
        const std::size_t next = cycled(ordinal(value), offset, spellings<Enum>.size());
        value = static_cast<Enum>(next);
    };
    return {.label = std::string(label),
            .detail = std::string(spelling(value)),
            .note = note_on(value),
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
    std::vector entries{turned_by_enter(choice_entry("Keys", style.keys)),
                        turned_by_enter(choice_entry("Colours", style.color_depth))};
    for (const Switch& setting : switches) {
        entries.push_back(turned_by_enter(switch_entry(setting, style)));
    }
    return entries;
}

/// Says why the look is not the best one, unless the player has asked for 256 colours.
std::string remark_on_look(Display display, const Style& style) {
    if (const auto cause = why_plain(display, style)) {
        return std::string(*cause);
    }
    if (style.color_depth == ColorDepth::Automatic && display.colors == Display::full_colors) {
        return "The terminal claims 256 colours. Many can do 24-bit.";
    }
    return "";
}

} // namespace

ScreenPtr settings_menu(Context& context) {
    const auto entries = [&context] { return setting_entries(context.settings.style); };
    const auto remark = [&context] {
        return remark_on_look(context.display, context.settings.style);
    };
    return menu_screen(context, {.heading = "Settings", .entries = entries, .remark = remark});
}

} // namespace lair::ui
