// What Lair remembers of a player's tastes.
#pragma once

#include "lair/play/plan.hpp"

namespace lair {

enum class KeyScheme { Own, Wasd, Vi };

template <>
inline constexpr WordList<3> spellings<KeyScheme>{"own", "wasd", "vi"};

/// The settings that flags can override for one start.
struct Style {
    KeyScheme keys = KeyScheme::Own;
    bool ascii = false;
    bool color = true;

    friend bool operator==(const Style&, const Style&) = default;
};

struct Settings {
    Style style;
    GameId game = GameId::Monsters; ///< the menu's last choice
    Mode mode = Mode::Classic;
    /// For each game, without a seed.
    std::array<Order, all_games.size()> custom{Order::standard(GameId::Monsters, Mode::Custom),
                                               Order::standard(GameId::Wumpus, Mode::Custom)};

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace lair
