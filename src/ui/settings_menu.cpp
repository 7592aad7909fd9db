#include "lair/ui/menus.hpp"

#include "lair/ui/menu.hpp"

namespace lair::ui {
namespace {

class SettingsMenu : public Menu {
public:
    explicit SettingsMenu(Settings& settings) : Menu(settings, "Settings") {}

private:
    /// An item that Enter turns too.
    static Item option(std::string_view label, std::string_view value, std::string_view note,
                       const std::function<void(int)>& turn) {
        const auto choose = [turn] {
            turn(1);
            return Stay{};
        };
        return {std::string(label), std::string(value), choose, turn, std::string(note)};
    }

    std::vector<Item> items() override {
        Style& style = settings().style;
        constexpr auto letters = spelled("Monsters' World: w a s d. Hunt the Wumpus: u d l r.",
                                         "w a s d in both games.", "h j k l in both games.");
        return {option("Keys", spelling(style.keys), letters.at(ordinal(style.keys)),
                       [&](int by) {
                           style.keys = turned(style.keys, by, spellings<KeyScheme>.size());
                       }),
                option("Symbols", style.ascii ? "ASCII only" : "Unicode",
                       "Unicode needs a UTF-8 locale.",
                       [&](int by) { style.ascii = turned(style.ascii, by, 2); }),
                option("Colour", style.color ? "on" : "off", "NO_COLOR turns it off too.",
                       [&](int by) { style.color = turned(style.color, by, 2); })};
    }

    std::vector<KeyHint> keys() const override {
        return {{"↑↓", "select", {}},
                {"←→", "change", Direction::Right},
                escape_hint("back"),
                letter_hint('q', "quit")};
    }
};

} // namespace

Open settings_menu(Settings& settings) {
    return std::make_unique<SettingsMenu>(settings);
}

} // namespace lair::ui
