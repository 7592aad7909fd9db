#include "lair/ui/display.hpp"

namespace lair::ui {

std::optional<std::string_view> why_plain(Display display, const Style& style) {
    // What no setting can mend comes first, so that the player does not try them in vain.
    if (display.glyphs == Glyphs::AsciiByTerminal) {
        return "Plain look: this type of terminal has too few symbols.";
    }
    if (display.colors == 0) {
        return "Plain look: this type of terminal has no colours.";
    }
    if (display.glyphs == Glyphs::AsciiByLocale) {
        return "Plain look: the locale is not UTF-8. Set LC_ALL=C.UTF-8.";
    }
    if (style.ascii) {
        return "Plain look: Symbols is set to ASCII only.";
    }
    if (!style.color) {
        return "Plain look: Monochrome is on.";
    }
    if (style.own_background) {
        return "Plain look: Background is set to your own.";
    }
    if (display.colors < Display::full_colors) {
        return "Plain look: the terminal claims few colours. Try Colours.";
    }
    return std::nullopt;
}

picture::Look richest_look(Display display, const Style& style) {
    return {.full = !why_plain(display, style).has_value(),
            .unicode = display.glyphs == Glyphs::Unicode && !style.ascii,
            .color = display.colors > 0 && style.color,
            .true_color = display.colors > Display::full_colors};
}

} // namespace lair::ui
