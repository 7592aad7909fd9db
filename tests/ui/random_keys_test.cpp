#include "ui/player.hpp"

#include <doctest/doctest.h>

#include <map>

namespace lair::test {
namespace {

ui::Key random_key(Random& random, Size window) {
    const auto one_of = [&](const auto& list) {
        return list.at(static_cast<std::size_t>(random.below(static_cast<int>(list.size()))));
    };
    using ui::Special;
    const int kind = random.below(20);
    if (kind < 7) {
        return one_of(all_directions);
    }
    if (kind < 11) {
        return one_of(std::vector<ui::Key>{
            Special::Enter, Special::Enter, Special::Enter, Special::Enter, Special::Escape,
            Special::Escape, Special::Tab, Special::Tab, Special::Backspace, Special::Home,
            Special::End, Special::ForeignLetter, ui::Paste{"12\xff"}});
    }
    if (kind < 13) {
        const picture::Point at{random.below(window.width), random.below(window.height)};
        return ui::Click{at, at, one_of(std::array{ui::Button::Left, ui::Button::Right})};
    }
    return one_of(std::string_view("fsxmiio?nntvvyyygc 12z"));
}

/// Plays the part of the session, with small caves and no files.
struct Monkey : Player {
    Random random{11};

    void open_something() {
        const Order saved = Order::standard(GameId::Wumpus, Mode::Fair);
        const Lobby lobby{{{"saved", saved, 1, 3}}, {}};
        switch (random.below(8)) {
        case 0: start(tiny_expedition()); break;
        case 1: start(ranked_plan(random_twisted_cave(random, {6, 5}))); break;
        case 2: start(generate(random_rules(random, largest_cave), {}, random.next())); break;
        case 3: interface.show_lessons(lobby); break;
        default: interface.show_menu(lobby);
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(Monkey, "random keys, clicks and resizes reach every screen, and break none") {
    settings.style.ascii = true;
    Size window = ui::least_window;
    std::map<std::string, int> seen;
    for (int round = 0; round < 4000; ++round) {
        if (round % 60 == 0 || request) {
            open_something();
        }
        if (random.below(ui::least_window.fits_in(window) ? 30 : 2) == 0) {
            const bool small = random.below(4) == 0;
            window = small ? Size{1 + random.below(70), 1 + random.below(22)}
                           : Size{60 + random.below(56), 20 + random.below(12)};
            interface.resize(window);
        }
        send(random_key(random, window), ui::Duration{random.below(400)});
        const std::string shown = interface.draw(ui::Duration{random.below(600)}).canvas.text();
        REQUIRE(is_ascii(shown));
        for (const char* screen :
             {"Bad luck, or", "Today's", "Width", "Symbols", "No game is finished",
              "Continue a game", "Lesson ", "nothing is scored", "The safe door", "Stones",
              "0 gems", "Aiming", "Game Over!", "Review", " Keys ", "Leave this cave",
              "Too small"}) {
            seen[screen] += has(shown, screen) ? 1 : 0;
        }
    }
    for (const auto& screen : seen) {
        CHECK_MESSAGE(screen.second > 0, screen.first);
    }
}

} // namespace lair::test
