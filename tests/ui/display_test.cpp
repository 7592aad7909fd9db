// What Settings says about the look.
#include "lair/ui/display.hpp"
#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "where the look is plain, Settings says why, also in the least window") {
    interface.resize(ui::least_window);
    interface.show_menu({});
    choose("Settings");
    const auto check_cause = [this](ui::Display display, const Style& style,
                                    std::string_view cause) {
        interface.set_display(display);
        settings.style = style;
        CHECK_FALSE(canvas().look().full);
        CHECK(sees("Plain look: " + std::string(cause)));
    };
    check_cause({.colors = 8}, {}, "the terminal claims few colours. Try Colours.");
    check_cause({.colors = 0}, {}, "this type of terminal has no colours.");
    check_cause({.glyphs = ui::Glyphs::AsciiByTerminal}, {},
                "this type of terminal has too few symbols.");
    check_cause({.glyphs = ui::Glyphs::AsciiByLocale}, {},
                "the locale is not UTF-8. Set LC_ALL=C.UTF-8.");
    check_cause({}, {.ascii = true}, "Symbols is set to ASCII only.");
    check_cause({}, {.color = false}, "Monochrome is on.");
    check_cause({}, {.own_background = true}, "Background is set to your own.");
}

TEST_CASE_FIXTURE(Player, "in 256 colours Settings tells of 24-bit, until the player has chosen") {
    interface.show_menu({});
    choose("Settings");
    CHECK(sees("Many can do 24-bit."));
    CHECK_FALSE(sees("Plain look"));
    select("Colours");
    press("left");
    CHECK(settings.style.color_depth == ColorDepth::Palette);
    CHECK_FALSE(sees("Many can do 24-bit."));
}

} // namespace lair::test
