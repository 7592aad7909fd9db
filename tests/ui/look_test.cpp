// Whole screens are kept as text in tests/ui/screens, so that a change of look shows in a diff.
// After a change that is meant, run this suite with LAIR_WRITE_SCREENS=1.
#include "ui/player.hpp"

#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>

namespace lair::test {
namespace {

/// In the plain look, since the full one is all half blocks.
struct Viewer : Player {
    Viewer() { settings.style.own_background = true; }

    void check_screen(const std::string& name) {
        const std::string file = "ui/screens/" + name + ".txt";
        if (std::getenv("LAIR_WRITE_SCREENS") != nullptr) {
            std::ofstream(test_path(file)) << screen();
        }
        CHECK_MESSAGE(screen() == test_file(file), name);
    }
};

} // namespace

TEST_CASE_FIXTURE(Viewer, "the menus look as they did") {
    Lobby lobby;
    lobby.scores.of(GameId::Monsters, Mode::Classic) = {12, 7, 3, 1, 2, 4, 50, 0, 0};
    lobby.scores.of({}, Mode::Expedition) = {2, 0, 1, 0, 0, 0, 14, 5, 210};
    interface.show_menu(lobby);
    check_screen("start-menu");
    choose("Hunt the Wumpus");
    choose("Custom");
    check_screen("custom");
    press("esc esc");
    click("Scores");
    check_screen("scores");
    press("esc");
    click("Settings");
    check_screen("settings");
    interface.show_menu(busy_lobby());
    click("Expedition");
    check_screen("ranks");
    press("esc");
    click("Scores");
    click("Dailies");
    check_screen("dailies");
    interface.show_lessons({});
    choose("First steps");
    check_screen("lesson");
}

TEST_CASE_FIXTURE(Viewer, "a game looks as it did") {
    start(ranked_plan(sample("count-the-monsters.txt")));
    press("tab i");
    check_screen("question");
    press("y i i");
    check_screen("hint");

    start(ranked_plan(sample("wumpusworld.txt")));
    press("tab");
    check_screen("hunt");
    press("?");
    click("Keys");
    check_screen("help-keys");
    press("esc o y");
    interface.resize(ui::least_window);
    check_screen("odds-60x20");

    interface.resize(ui::usual_window);
    start(sample("two-breezes.txt"));
    press("up down right up");
    check_screen("ending");
    press("v");
    check_screen("review");
}

TEST_CASE_FIXTURE(Viewer, "an Expedition looks as it did") {
    start(tiny_expedition());
    check_screen("doors");
    press("2 tab");
    check_screen("expedition");
    start(tiny_expedition());
    press("1 right right down down n c y");
    check_screen("summary");
}

TEST_CASE_FIXTURE(Player, "a win is in gold, a loss in red, and a warning in its own colour") {
    const auto pen_of = [this](std::string_view text, picture::Pen pen) {
        const picture::Attributes style = canvas().at(place_of(text)).style;
        return style == picture::style_of(pen, {}, picture::ground);
    };
    // The panel has "You win!" and "breeze" too, so what follows them picks out the message.
    start(sample("monstersworld.txt"));
    press("down right");
    CHECK(pen_of("You win! Game", picture::bold(picture::Ink::Gold)));
    start(sample("corridor.txt"));
    press("right right right");
    CHECK(pen_of("breeze.", picture::bold(picture::Ink::Breeze)));
    press("right");
    CHECK(pen_of("You lose.", picture::bold(picture::Ink::Danger)));
}

TEST_CASE_FIXTURE(Viewer, "every cave fits 80x24, and its least window, with all in view") {
    for (Size size{3, 3}; size.width <= largest_cave.width; ++size.width) {
        for (size.height = 3; size.height <= largest_cave.height; ++size.height) {
            const Rules rules = Rules::sized(GameId::Wumpus, size);
            start(make_plan({Mode::Custom, rules, {}, Seed{UINT64_MAX}}, 0, {}));
            for (const Size window : {ui::usual_window, ui::least_window_for(rules)}) {
                interface.resize(window);
                const std::string shown = screen();
                CAPTURE(shown);
                for (const char* part : {"Pits", "Steps", "Practice", "arrows move", "? help"}) {
                    REQUIRE(has(shown, part));
                }
            }
        }
    }
    CHECK(ui::least_window_for(classic_wumpus) == Size{60, 20});
}

TEST_CASE("a Classic map takes 55% of the width, from 80x24 to 230x62") {
    for (const Rules& rules : {classic_monsters, classic_wumpus}) {
        for (int width = 80; width <= 230; ++width) {
            const int height = 24 + (width - 80) * 38 / 150;
            const auto layout = ui::CaveAreas::of(rules, {0, 0, width, height - 1});
            CAPTURE(width);
            CHECK(100 * layout.board.bounds().width >= 55 * width);
        }
    }
}

TEST_CASE_FIXTURE(Player, "a window that is too small says what is needed, and takes no moves") {
    start(sample("wumpusworld.txt"));
    const picture::Canvas before = canvas();
    interface.resize({10, 5});
    CHECK(sees("Too small"));
    CHECK(sees("Need 60x20"));
    press("up right");
    interface.resize(ui::usual_window);
    CHECK(canvas() == before);
}

} // namespace lair::test
