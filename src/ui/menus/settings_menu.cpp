#include "ui/screens/screens.hpp"

#include "ui/parts/menu.hpp"

namespace lair::ui {
namespace {

/// A value that Enter turns too.
Entry setting(std::string label, std::string value, std::string note,
              const std::function<void(int)>& turn) {
    const auto choose = [turn] {
        turn(1);
        return Stay{};
    };
    return {std::move(label), std::move(value), std::move(note), choose, turn};
}

Entry toggle(std::string label, bool& value, std::string note, const char* when_set = "on",
             const char* when_clear = "off") {
    return setting(std::move(label), value ? when_set : when_clear, std::move(note),
                   [&value](int) { value = !value; });
}

Entry keys_setting(KeyScheme& keys) {
    constexpr WordList<3> notes{"Monsters' World: w a s d. Hunt the Wumpus: u d l r.",
                                "w a s d in both games.", "h j k l in both games."};
    return setting("Keys", std::string(spelling(keys)), std::string(notes.at(ordinal(keys))),
                   [&keys](int by) {
                       constexpr std::array schemes{KeyScheme::Own, KeyScheme::Wasd, KeyScheme::Vi};
                       keys = schemes.at(cycled(ordinal(keys), by, schemes.size()));
                   });
}

class SettingsMenu : public Menu {
public:
    explicit SettingsMenu(Context& context) : Menu(context, "Settings") {}

    std::vector<Binding> bindings() override {
        return {select_binding(), change_binding(), choose_binding(), closes(Input::Back)};
    }

private:
    std::vector<Entry> entries() override {
        Style& style = settings().style;
        return {
            keys_setting(style.keys),
            toggle("Symbols", style.ascii, "Unicode needs a UTF-8 locale.", "ASCII only",
                   "Unicode"),
            toggle("Colour", style.color, "NO_COLOR turns it off, until you turn it on here."),
            toggle("Background", style.own_background,
                   "On your own, the map is drawn in plain characters.", "your own", "Lair's"),
            toggle("Animation", style.animation, "It never holds up a key."),
            toggle("Mouse", style.mouse, "While it is off, the mouse selects text."),
            toggle("Speech", style.speech, "A dialogue for screen readers, from the next start.")};
    }
};

} // namespace

ScreenPtr settings_menu(Context& context) {
    return std::make_unique<SettingsMenu>(context);
}

} // namespace lair::ui
