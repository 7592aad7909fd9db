// The real program in tmux, for what a player sees.
#include "lair/store/record.hpp"
#include "lair/text/words.hpp"
#include "support/caves.hpp"
#include "support/tmux.hpp"
#include "terminals/answering.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

namespace lair::test {
namespace {

/// The keys that play these steps and shots. Each step is followed by `z`, which does nothing, so
/// that no arrow key counts as held down.
std::string arrow_keys(const std::vector<Action>& actions) {
    std::string keys;
    for (const Action& action : actions) {
        if (const auto* shot = std::get_if<Shoot>(&action)) {
            keys += fmt::format("s {} Enter ", text::capitalised(spelling(shot->direction)));
        } else {
            const Direction way = std::get<Step>(action).direction;
            keys += fmt::format("{} z ", text::capitalised(spelling(way)));
        }
    }
    return keys;
}

/// Presses the first key on a screen that has only just come, and waits for the `text` it brings.
bool answers(const Tmux& tmux, const std::string& key, std::string_view text) {
    return answer([&] { tmux.press(key); }, [&] { return has(tmux.screen(), text); });
}

/// Opens and closes the cursor, after which the cave's screen is sure to take every key.
void settle_into_cave(const Tmux& tmux) {
    REQUIRE(answers(tmux, "x", "Point at"));
    tmux.press("x");
    REQUIRE(eventually([&] { return !has(tmux.screen(), "Point at"); }));
}

/// Wins the cave in play with the arrow keys, by trying the advisor on a copy of the record.
void win_cave(const Sandbox& sandbox, const Tmux& tmux) {
    settle_into_cave(tmux);
    Run copy = store::load_record(sandbox.records("playing").at(0));
    tmux.press(arrow_keys(play_by_advice(copy)));
}

int steps_shown(const std::string& screen) {
    const auto at = screen.find("Steps");
    return at == std::string::npos ? 0 : std::stoi(screen.substr(at + 5));
}

bool shows_steps(const Tmux& tmux, int steps) {
    return tmux.shows("Steps") && eventually([&] { return steps_shown(tmux.screen()) == steps; });
}

/// The character under the terminal's cursor.
std::string under_cursor(const Tmux& tmux) {
    return tmux.variable("cursor_character");
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "each game, from the menu to the revealed map, with arrow keys") {
    std::string game;
    SUBCASE("Monsters' World") {
        game = "Monsters' World";
    }
    SUBCASE("Hunt the Wumpus") {
        game = "Hunt the Wumpus";
    }
    const Tmux tmux(*this, "lair");
    tmux.choose(game);
    REQUIRE(tmux.shows("The original game"));
    tmux.choose("Custom");
    tmux.select("Seed");
    tmux.press("7");
    REQUIRE(eventually([&] { return !has(tmux.screen(), "random"); }));
    tmux.select("Fairness");
    tmux.press("Right Enter");
    REQUIRE(tmux.shows("Steps"));
    CHECK(has(tmux.screen(), "seed 7"));
    CHECK(has(tmux.screen(), "Fair"));
    CHECK(has(tmux.screen(), " unexplored"));
    win_cave(*this, tmux);
    REQUIRE(tmux.shows("Won by reasoning"));
    REQUIRE(tmux.shows("try again"));
    CHECK(has(tmux.screen(), "Game Over!"));
    CHECK_FALSE(has(tmux.screen(), " unexplored"));
    REQUIRE(answers(tmux, "v", "Esc close"));
    CHECK(answers(tmux, "End", "finished/"));
    REQUIRE(answers(tmux, "Escape", "try again"));
    REQUIRE(answers(tmux, "Escape", "Settings"));
    tmux.press("Enter");
    CHECK(tmux.shows("Won 1 of 1."));
}

TEST_CASE_FIXTURE(Sandbox, "a whole Daily, with its share line left on the normal screen") {
    const Tmux tmux(*this, "lair wumpus --daily=2026-12-25; echo ended; sleep 60");
    REQUIRE(tmux.shows("Depth 1 of 7"));
    for (int depth = 1; depth < run_depths; ++depth) {
        win_cave(*this, tmux);
        REQUIRE(tmux.shows(fmt::format("Depth {} cleared!", depth)));
        REQUIRE(answers(tmux, "t Space", fmt::format("Depth {} of 7", depth + 1)));
    }
    win_cave(*this, tmux);
    REQUIRE(tmux.shows("You win!"));
    CHECK(answers(tmux, "Space", "You have conquered the Lair"));
    tmux.press("q");
    REQUIRE(tmux.shows("ended"));
    CHECK(tmux.screen().starts_with("Lair Daily 2026-12-25 Hunt the Wumpus [#######] 7/7"));
    CHECK(has(shell("lair scores").out, "Daily        1    1"));
}

TEST_CASE_FIXTURE(Sandbox, "killed outright, it resumes with every move that was drawn") {
    write(state() / "playing/a.lair", test_file("data/v1/unfinished.lair"));
    int steps = saved_steps();
    for (int round = 0; round < 3; ++round) {
        const Tmux tmux(*this, "exec lair resume");
        REQUIRE(shows_steps(tmux, steps));
        CHECK(has(tmux.screen(), "Practice"));
        tmux.press("Left");
        REQUIRE(shows_steps(tmux, ++steps));
        ::kill(std::stoi(tmux.variable("pane_pid")), SIGKILL);
        REQUIRE(eventually([&] { return tmux.variable("pane_dead") == "1"; }));
        CHECK(saved_steps() == steps);
    }
}

TEST_CASE_FIXTURE(Sandbox, "too small and back again gives the same frame, and the mouse works") {
    const Tmux tmux(*this, "lair monsters --seed 0");
    REQUIRE(tmux.shows("? help"));
    const std::string before = tmux.screen();
    tmux.resize({20, 5});
    REQUIRE(tmux.shows("Need 60x20"));
    tmux.resize({80, 24});
    CHECK(tmux.shows(before));
    CHECK(tmux.variable("mouse_sgr_flag") == "1");
    CHECK(answer([&] { tmux.click_on("?"); }, [&] { return steps_shown(tmux.screen()) == 1; }));
    tmux.resize({60, 20});
    tmux.press("Left");
    CHECK(shows_steps(tmux, 2));
}

TEST_CASE_FIXTURE(Sandbox, "small changes leave on the screen just what a whole redraw would") {
    const Tmux tmux(*this, "lair wumpus --seed 0 --no-animation");
    REQUIRE(tmux.shows("? help"));
    for (const auto& [keys, shown] : {std::pair("Up", "A3"),
                                      {"i", "see where"},
                                      {"i", "see why"},
                                      {"x", "point"},
                                      {"Up m", "(pit)"},
                                      {"o", "Wumpus 0%"},
                                      {"s", "which way"},
                                      {"Right", "Aiming"}}) {
        tmux.press(keys);
        REQUIRE(tmux.shows(shown));
    }
    tmux.press("Enter");
    REQUIRE(tmux.shows("try again"));
    REQUIRE(answers(tmux, "v", "Step 2"));
    const std::string patched = tmux.screen();
    shell("printf '\\033[2J' >" + tmux.variable("pane_tty"));
    tmux.press("C-l");
    CHECK(eventually([&] { return tmux.screen() == patched; }));
}

TEST_CASE_FIXTURE(Sandbox, "Ctrl-Z gives the terminal back, and fg and Ctrl-L redraw it whole") {
    std::string command = "lair wumpus --seed 0";
    SUBCASE("by itself") {}
    SUBCASE("under a wrapper script") {
        write("wrapper", command + "\necho ended\n");
        command = "sh wrapper";
    }
    const Tmux tmux(*this, "env PS1='ready>' sh -i");
    REQUIRE(tmux.shows("ready>"));
    tmux.press(fmt::format("'{}' Enter", command));
    REQUIRE(tmux.shows("? help"));
    const std::string frame = tmux.screen();
    tmux.press("C-z");
    REQUIRE(tmux.shows("Stopped"));
    CHECK(eventually([&] { return occurrences(tmux.screen(), "ready>") == 2; }));
    CHECK(tmux.variable("alternate_on") == "0");
    CHECK(tmux.variable("cursor_flag") == "1");
    CHECK(tmux.variable("mouse_any_flag") == "0");
    tmux.press("fg Enter");
    REQUIRE(tmux.shows(frame));
    CHECK(tmux.variable("cursor_flag") == "0");
    CHECK(tmux.variable("mouse_any_flag") == "1");

    shell("printf '\\rscribble' >" + tmux.variable("pane_tty"));
    REQUIRE(tmux.shows("scribble"));
    tmux.press("C-l");
    CHECK(tmux.shows(frame));
    tmux.press("Up");
    CHECK(shows_steps(tmux, 1));
}

TEST_CASE_FIXTURE(Sandbox, "kill %1 ends a game that is suspended, or was sent to the background") {
    const Tmux tmux(*this, "env PS1='ready>' bash --norc -i");
    for (const std::string detour : {"", "bg Enter"}) {
        REQUIRE(tmux.shows("ready>"));
        tmux.press("'set -b; lair wumpus --seed 0' Enter");
        REQUIRE(tmux.shows("? help"));
        tmux.press("C-z");
        REQUIRE(tmux.shows("Stopped"));
        if (!detour.empty()) {
            tmux.press(detour);
            REQUIRE(eventually([&] { return occurrences(tmux.screen(), "Stopped") == 2; }));
        }
        // An idle bash can miss the end of a job that was stopped, so this keeps it looking.
        tmux.press("'kill %1; while kill -0 %1; do sleep 0.05; done; echo ended' Enter");
        CHECK(tmux.shows("\nended"));
        CHECK(tmux.variable("alternate_on") == "0");
        CHECK(tmux.variable("mouse_any_flag") == "0");
        tmux.press("C-l");
        REQUIRE(eventually([&] { return !has(tmux.screen(), "Stopped"); }));
    }
}

TEST_CASE_FIXTURE(Sandbox, "without an alternate screen, the shell gets a clean line") {
    const Tmux tmux(*this, "TERM=linux lair wumpus --seed 0; printf ended; sleep 60");
    REQUIRE(tmux.shows("? help"));
    tmux.press("q");
    REQUIRE(tmux.shows("ended"));
    CHECK(tmux.screen().ends_with("\nended\n"));
}

TEST_CASE_FIXTURE(Sandbox, "the terminal's cursor rests on the player") {
    const Tmux tmux(*this, "lair wumpus --seed 0 --ascii");
    REQUIRE(tmux.shows("? help"));
    CHECK(eventually([&] { return under_cursor(tmux) == "@"; }));
    const std::string first_row = tmux.variable("cursor_y");
    tmux.press("Up");
    CHECK(eventually(
        [&] { return tmux.variable("cursor_y") != first_row && under_cursor(tmux) == "@"; }));
}

} // namespace lair::test
