// What Lair remembers of a player's tastes.
#pragma once

#include "lair/play/plan.hpp"

#include <functional>
#include <set>
#include <string>

namespace lair {

enum class KeyScheme { Own, Wasd, Vi };

template <>
inline constexpr WordList<3> spellings<KeyScheme>{"own", "wasd", "vi"};

/// How Lair looks and is worked. Front ends get these with the flags and NO_COLOR applied.
struct Style {
    KeyScheme keys = KeyScheme::Own;
    bool ascii = false;
    bool color = true;
    bool animation = true;
    bool mouse = true;
    bool own_background = false; ///< leave the terminal's own background behind the text
    bool speech = false;

    friend bool operator==(const Style&, const Style&) = default;
};

/// A part of the Style that is on or off. The menus and the settings file all read these rows.
struct Switch {
    bool Style::*member;
    std::string_view key; ///< in the file
    int format;           ///< the first version of the file that has it
    std::string_view label;
    WordList<2> states; ///< the default, and the other
    std::string_view note;

    constexpr bool is_turned(const Style& style) const { return style.*member != Style{}.*member; }
    constexpr void turn(Style& style) const { style.*member = !(style.*member); }
};

// clang-format off
inline constexpr auto switches = std::to_array<Switch>({
    {&Style::ascii, "ascii", 1, "Symbols", {"Unicode", "ASCII only"},
     "Unicode needs a UTF-8 locale."},
    {&Style::color, "color", 1, "Colour", {"on", "off"},
     "NO_COLOR turns it off, until you turn it on here."},
    {&Style::own_background, "own-background", 2, "Background", {"Lair's", "your own"},
     "On your own, the map is drawn in plain characters."},
    {&Style::animation, "animation", 2, "Animation", {"on", "off"}, "It never holds up a key."},
    {&Style::mouse, "mouse", 2, "Mouse", {"on", "off"}, "While it is off, the mouse selects text."},
    {&Style::speech, "speech", 2, "Speech", {"off", "on"},
     "A dialogue for screen readers, from the next start."},
});
// clang-format on

using Names = std::set<std::string, std::less<>>;

struct Settings {
    Style style;
    /// The player turned colour on while NO_COLOR was set. Front ends leave this alone.
    bool insists_on_color = false;
    /// Style::speech without the flag, so that a player who came by --speech can make it last.
    bool always_speech = false;
    GameId game = GameId::Monsters; ///< the menu's last choice
    Mode mode = Mode::Classic;
    /// For each game: the size, hazards, arrow, twists and grade, without a seed.
    std::array<Order, all_games.size()> custom{Order::standard(GameId::Monsters, Mode::Custom),
                                               Order::standard(GameId::Wumpus, Mode::Custom)};
    Names lessons_done; ///< and the things that an Expedition has introduced

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace lair
