// What the terminal can show, and the look that comes of that and of the player's settings.
#pragma once

#include "lair/picture/color.hpp"
#include "lair/play/settings.hpp"

#include <optional>
#include <string_view>

namespace lair::ui {

/// Whether lines, arrows and half blocks can be shown and, if not, what is in the way.
enum class Glyphs { Unicode, AsciiByLocale, AsciiByTerminal };

struct Display {
    /// The fewest colours in which the full look can be drawn.
    static constexpr int full_colors = 256;

    Glyphs glyphs = Glyphs::Unicode;
    /// How many colours the terminal shows, from none to all those of 24 bits.
    int colors = full_colors;
};

/// The first thing that stands in the way of the full look, as a line for the player. Returns
/// nothing if the look is full.
std::optional<std::string_view> why_plain(Display display, const Style& style);

/// The richest look that both the terminal and the player's settings allow.
picture::Look richest_look(Display display, const Style& style);

} // namespace lair::ui
