#include "lair/app/session.hpp"
#include "lair/text/hints.hpp"
#include "lair/ui/layout.hpp"
#include "support/sandbox.hpp"
#include "ui/player.hpp"

#include <doctest/doctest.h>

#include <map>

namespace lair::test {
namespace {

/// Another cave that would have given the same warnings, if moving things at random finds one.
Cave twin_of(const Cave& cave, const Knowledge& known, Random& random) {
    Cave twin = cave;
    for (int tries = 0; tries < 100; ++tries) {
        Layout layout = twin.layout();
        layout.hazards.erase(random.one_of(layout.hazards));
        layout.hazards.insert(random.one_of(known.rules.rooms() - known.visited - layout.hazards));
        layout.goal = random.one_of(known.rules.rooms() - known.visited - layout.hazards);
        const Cave candidate(known.rules, layout);
        bool same = true;
        for (const Room room : known.visited) {
            same = same && candidate.warnings_in(room) == known.warnings_in(room);
        }
        twin = same ? candidate : twin;
    }
    return twin;
}

/// Takes the seed and the date out of the machine's hands, and asks for no search that could fail.
Request made_repeatable(Request request, Random& random) {
    if (auto* order = std::get_if<Order>(&request)) {
        order->seed = random.next();
        order->date = order->mode == Mode::Daily ? parse_date("2026-12-25") : std::nullopt;
        order->least_grade = std::min(order->least_grade, std::optional(0));
    }
    return request;
}

ui::Key random_key(Random& random, Size window) {
    constexpr std::string_view letters = "fsxmiio?nntvyyg 1z";
    const int kind = random.below(20);
    if (kind < 8) {
        return all_directions.at(static_cast<std::size_t>(kind % 4));
    }
    if (kind < 12) {
        return kind < 10 ? ui::Special::Enter
                         : static_cast<ui::Special>(random.below(kind == 10 ? 2 : 5));
    }
    if (kind < 14) {
        return ui::Click{{random.below(window.width), random.below(window.height)}, kind == 12};
    }
    return letters[static_cast<std::size_t>(random.below(static_cast<int>(letters.size())))];
}

} // namespace

TEST_CASE("two caves that gave the same warnings give the same frames, odds and hints") {
    Random random(10);
    int different_caves = 0;
    for (int round = 0; round < 60; ++round) {
        const Cave cave = generate(random_rules(random, {9, 6}), 0, random.next());
        Run scout = played(cave);
        std::vector<Action> walk = play_by_advice(scout);
        walk.resize(static_cast<std::size_t>(random.below(static_cast<int>(walk.size()))),
                    GiveUp{});

        std::array<Player, 2> players;
        const auto retrace = [&](Player& player, const Cave& played_cave) {
            player.start(played_cave);
            for (const Action& action : walk) {
                player.interface.press(std::get<Step>(action).direction);
            }
        };
        retrace(players[0], cave);
        const Cave twin = twin_of(cave, players[0].run->known(), random);
        different_caves += twin == cave ? 0 : 1;
        retrace(players[1], twin);
        for (const char* keys : {"", "o", "i", "i", "i", "xU", "XfR", "?"}) {
            players[0].press(keys);
            players[1].press(keys);
            if (!players[0].run->over() && players[0].run->known() == players[1].run->known() &&
                !players[1].run->over()) {
                REQUIRE(players[0].interface.draw() == players[1].interface.draw());
            }
        }
    }
    CHECK(different_caves > 40);
}

TEST_CASE_FIXTURE(Player, "every cave fits 80x24, and its least window, with all in view") {
    for (Size size{3, 3}; size.width <= largest_cave.width; ++size.width) {
        for (size.height = 3; size.height <= largest_cave.height; ++size.height) {
            Order order{Mode::Custom, Rules::sized(GameId::Wumpus, size), {}, UINT64_MAX, {}};
            start(make_plan(order, 0, {}));
            for (const Size window : {ui::usual_window, ui::least_window_for(size)}) {
                interface.resize(window);
                const std::string shown = screen();
                CAPTURE(shown);
                REQUIRE(occurrences(shown, "?") ==
                        size.area() + 1); // less the start, plus legend and help
                for (const char* part : {"seed 18446744073709551615", "Steps", "stench",
                                         "arrows move", "q quit", "╭", "╯"}) {
                    REQUIRE(has(shown, part));
                }
            }
        }
    }
    CHECK(ui::least_window_for(classic_wumpus.size) == Size{60, 20});
}

TEST_CASE_FIXTURE(Player, "a window that is too small says what is needed, and takes no moves") {
    start(sample("wumpusworld.txt"));
    const ui::Canvas before = interface.draw();
    interface.resize({20, 5});
    CHECK(sees("Window too small"));
    CHECK(sees("Need 60x20"));
    press("UR");
    interface.resize(ui::usual_window);
    CHECK(interface.draw() == before);
}

TEST_CASE_FIXTURE(Sandbox, "random keys and resizes break no screen") {
    app::Session session({state(), {}, {}}, {}, true);
    ui::Interface interface(session.settings(), false);
    interface.show_menu(session.lobby());
    Random random(11);
    Size window = ui::usual_window;
    std::map<std::string, int> seen;
    for (int round = 0; round < 12'000; ++round) {
        if (random.below(window.fits_in(ui::least_window) || !ui::least_window.fits_in(window)
                             ? 3
                             : 60) == 0) {
            window = {1 + random.below(130), 1 + random.below(45)};
            interface.resize(window);
        }
        const auto request =
            round % 150 == 0 ? OpenMenu{} : interface.press(random_key(random, window));
        if (request) {
            session.carry_out(made_repeatable(*request, random));
            session.run() != nullptr ? interface.show_run(*session.run())
                                     : interface.show_menu(session.lobby());
        }
        const std::string shown = interface.draw().text();
        REQUIRE(is_ascii(shown));
        for (const char* screen :
             {"Two caves", "Today's", "Width", "Symbols", "Played", "Continue a game", "Steps",
              "Aiming", "Game Over!", "Review", "right-click", "Leave this cave", "too small"}) {
            seen[screen] += has(shown, screen) ? 1 : 0;
        }
    }
    for (const auto& screen : seen) {
        CAPTURE(screen.first);
        CHECK(screen.second > 0);
    }
    CHECK(session.take_notices().empty());
}

} // namespace lair::test
