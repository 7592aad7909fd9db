#include "ui/player.hpp"

#include <doctest/doctest.h>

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

enum class Opening { Menu, Lessons, Cave, TwistedCave, Expedition, Lair };

/// The way to a screen, and something that it shows.
struct Way {
    Opening opening;
    std::string_view keys;
    std::string_view plaque;
};

constexpr std::array ways = std::to_array<Way>({
    {Opening::Menu, "", "Bad luck, or"},
    {Opening::Menu, "up enter", "Continue a game"},
    {Opening::Menu, "enter", "Custom"},
    {Opening::Menu, "down down enter", "New run"},
    {Opening::Menu, "up up up up up enter right", "25 Dec"},
    {Opening::Menu, "up up up up up enter left", "Mon"},
    {Opening::Menu, "up up up up up enter left enter", "The Porch"},
    {Opening::Menu, "enter up enter up up", "Type or paste"},
    {Opening::Menu, "up up up up up enter", "No game is finished"},
    {Opening::Menu, "up up up up enter", "Symbols"},
    {Opening::Menu, "?", " Keys "},
    {Opening::Lessons, "", "nothing is scored"},
    {Opening::Lessons, "up up enter", "Lesson "},
    {Opening::Cave, "tab x", "Steps"},
    {Opening::Cave, "f up", "Aiming"},
    {Opening::Cave, "esc", "Leave this cave"},
    {Opening::Cave, "f up enter", "Game Over!"},
    {Opening::Cave, "tab f up enter v", "key moves"},
    {Opening::TwistedCave, "o y", "Steps"},
    {Opening::Expedition, "", "The safe door"},
    {Opening::Expedition, "2 t", "Stones"},
    {Opening::Lair, "", "This is the Lair"},
    {Opening::Lair, "1 tab", "moss"},
    {Opening::Lair, "c y", "0 of "},
    {Opening::Expedition, "1 right right", "The way down"},
    {Opening::Expedition, "1 right right n", "cleared!"},
    {Opening::Expedition, "1 right right n n c y", "You climb out"},
});

struct Monkey : Player {
    explicit Monkey(Random& chance) : random(chance) {
        settings.style.ascii = true;
        interface.resize(window);
    }

    void open(Opening opening) {
        const Lobby lobby = busy_lobby();
        switch (opening) {
        case Opening::Menu: interface.show_menu(lobby); break;
        case Opening::Lessons: interface.show_lessons(lobby); break;
        case Opening::Cave: start(sample("wumpusworld.txt")); break;
        case Opening::TwistedCave: start(ranked_plan(random_twisted_cave(random, {7, 5}))); break;
        case Opening::Expedition: start(tiny_expedition()); break;
        case Opening::Lair: start(tiny_delve()); break;
        }
    }

    /// Returns the screen after it, at some moment of any motion.
    std::string do_anything() {
        if (random.below(ui::least_window.fits_in(window) ? 12 : 2) == 0) {
            window = random.below(4) == 0 ? Size{1 + random.below(70), 1 + random.below(22)}
                                          : Size{60 + random.below(60), 20 + random.below(14)};
            interface.resize(window);
        }
        send(random_key(random, window), ui::Duration{random.below(400)});
        return interface.draw(ui::Duration{random.below(600)}).canvas.text();
    }

    Random& random;
    Size window = ui::least_window;
};

} // namespace

TEST_CASE("random keys, clicks and resizes break no screen") {
    Random random(11);
    for (const Way& way : ways) {
        for (int round = 0; round < 2; ++round) {
            Monkey monkey(random);
            monkey.open(way.opening);
            monkey.press(way.keys);
            REQUIRE_MESSAGE(monkey.sees(way.plaque), way.plaque, " is not in\n", monkey.screen());
            for (int keys = 0; keys < 25; ++keys) {
                const std::string shown = monkey.do_anything();
                // Settings may have turned Unicode on.
                REQUIRE((is_ascii(shown) || !monkey.settings.style.ascii));
            }
        }
    }
}

} // namespace lair::test
