// What Lair remembers of a player's tastes.
#pragma once

#include "lair/play/plan.hpp"

#include <array>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace lair {

/// Which letters move the player: each game's own, W A S D, or H J K L.
enum class KeyScheme { Own, Wasd, Vi };

template <>
inline constexpr WordList<3> spellings<KeyScheme>{"own", "wasd", "vi"};

/// How many colours the full screen uses: as many as the terminal says that it has, or else as many
/// as the player knows it to have. The menus call this setting Colours.
enum class ColorDepth { Automatic, Direct, Palette };

template <>
inline constexpr WordList<3> spellings<ColorDepth>{"automatic", "24-bit", "256"};

/// How Lair looks, and how the player controls it. Front ends get these with the flags and NO_COLOR
/// applied.
struct Style {
    KeyScheme keys = KeyScheme::Own;
    ColorDepth color_depth = ColorDepth::Automatic;
    bool ascii = false;
    bool color = true;
    bool animation = true;
    bool mouse = true;
    bool own_background = false; ///< Whether the terminal's own background shows behind text.
    bool speech = false;

    friend bool operator==(const Style&, const Style&) = default;
};

/// A part of the Style that is on or off. The menus and the settings file all read these rows.
struct Switch {
    bool Style::*member;
    std::string_view key;   ///< Its name in the settings file.
    std::string_view label; ///< Its name in a menu.
    WordList<2> states;     ///< The words for its default state, and for the other state.
    std::string_view note;  ///< The line with which a menu explains it.

    /// Whether the style has this switch in the state that is not its default.
    constexpr bool is_turned(const Style& style) const {
        const Style defaults;
        return style.*member != defaults.*member;
    }
    /// Puts this switch of the style into its other state.
    constexpr void turn(Style& style) const { style.*member = !(style.*member); }
};

inline constexpr auto switches = std::to_array<Switch>({
    {.member = &Style::ascii,
     .key = "ascii",
     .label = "Symbols",
     .states = {"Unicode", "ASCII only"},
     .note = "Unicode needs a UTF-8 locale."},
    {.member = &Style::color,
     .key = "color",
     .label = "Monochrome",
     .states = {"off", "on"},
     .note = "NO_COLOR turns it on, until you turn it off here."},
    {.member = &Style::own_background,
     .key = "own-background",
     .label = "Background",
     .states = {"Lair's", "your own"},
     .note = "On your own, the map is drawn in plain characters."},
    {.member = &Style::animation,
     .key = "animation",
     .label = "Animation",
     .states = {"on", "off"},
     .note = "It never holds up a key."},
    {.member = &Style::mouse,
     .key = "mouse",
     .label = "Mouse",
     .states = {"on", "off"},
     .note = "While it is off, the mouse selects text."},
    {.member = &Style::speech,
     .key = "speech",
     .label = "Speech",
     .states = {"off", "on"},
     .note = "A dialogue for screen readers, from the next start."},
});

/// A set of strings that can be searched with a string_view.
using Names = std::set<std::string, std::less<>>;

/// All that the settings file holds.
struct Settings {
    Style style;
    /// Whether the player turned colour on while NO_COLOR was set. It is set when the settings are
    /// saved, and never by a front end.
    bool insists_on_color = false;
    /// Whether speech is on even without --speech. It is kept apart from Style::speech, which the
    /// flag also sets, so that a player who started with the flag can choose to make it last.
    bool always_speech = false;
    GameId game = GameId::Monsters; ///< Which of the two games was played last.
    /// The mode that was played last, which for an Expedition includes its rank. A newcomer has
    /// none.
    std::optional<Mode> mode{};
    /// Each game's last Custom order: its size, hazards, arrow, twists and grade, without a seed.
    std::array<Order, all_games.size()> custom{Order::standard(GameId::Monsters, Mode::Custom),
                                               Order::standard(GameId::Wumpus, Mode::Custom)};
    /// The lessons that the player has finished, and the ideas that an Expedition has introduced.
    Names lessons_and_tips_done;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace lair
