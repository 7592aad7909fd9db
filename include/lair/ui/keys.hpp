// The key schemes, and the bar that lists the keys that work now.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/canvas.hpp"

#include <vector>

namespace lair::ui {

/// For up, down, left and right.
std::string_view letters_of(KeyScheme scheme, GameId game);

/// Arrows always move, and letters follow the scheme.
std::optional<Direction> direction_of(const Key& key, KeyScheme scheme, GameId game);

/// As direction_of, where no game is in play and so no letters are its own.
std::optional<Direction> menu_direction_of(const Key& key, KeyScheme scheme);

/// The letter that the key bar offers for the shot. The letter f always works.
char shoot_key(KeyScheme scheme);

struct KeyHint {
    std::string label;
    std::string_view does;
    std::optional<Key> click; ///< what a click on it presses
};

KeyHint letter_hint(char letter, std::string_view does);
KeyHint enter_hint(std::string_view does);
KeyHint escape_hint(std::string_view does);

/// Centres the hints in the last rows of `area`, on one row if they fit.
void draw_key_bar(Canvas& canvas, Rect area, const std::vector<KeyHint>& hints);

} // namespace lair::ui
