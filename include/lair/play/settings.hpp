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
    std::set<std::string, std::less<>> lessons_done; ///< by name

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace lair
