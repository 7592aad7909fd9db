#include "lair/picture/map.hpp"
#include "picture/materials.hpp"
#include "picture/pixels.hpp"
#include "ui/player.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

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
    std::vector<std::string_view> entries{}; ///< chosen one after the other, each from its menu
    std::string_view keys{};                 ///< pressed after that
    std::string_view shows;
};

std::vector<Way> ways_to_every_screen() {
    return {
        {.opening = Opening::Menu, .shows = "Bad luck, or"},
        {.opening = Opening::Menu, .entries = {"Continue"}, .shows = "Continue a game"},
        {.opening = Opening::Menu, .entries = {"Monsters' World"}, .shows = "Custom"},
        {.opening = Opening::Menu, .entries = {"Expedition"}, .shows = "New run"},
        {.opening = Opening::Menu, .entries = {"Scores"}, .keys = "right", .shows = "25 Dec"},
        {.opening = Opening::Menu, .entries = {"Scores"}, .keys = "left", .shows = "Mon"},
        {.opening = Opening::Menu,
         .entries = {"Scores"},
         .keys = "left enter",
         .shows = "The Porch"},
        {.opening = Opening::Menu,
         .entries = {"Monsters' World", "Custom", "Seed"},
         .shows = "Type or paste"},
        {.opening = Opening::Menu, .entries = {"Scores"}, .shows = "No game is finished"},
        {.opening = Opening::Menu, .entries = {"Settings"}, .shows = "Symbols"},
        {.opening = Opening::Menu, .keys = "?", .shows = " Keys "},
        {.opening = Opening::Lessons, .shows = "nothing is scored"},
        {.opening = Opening::Lessons, .entries = {"Overlap"}, .shows = "Lesson "},
        {.opening = Opening::Cave, .keys = "tab x", .shows = "Steps"},
        {.opening = Opening::Cave, .keys = "f up", .shows = "Aiming"},
        {.opening = Opening::Cave, .keys = "esc", .shows = "Leave this cave"},
        {.opening = Opening::Cave, .keys = "f up enter", .shows = "Game Over!"},
        {.opening = Opening::Cave, .keys = "tab f up enter v", .shows = "key moves"},
        {.opening = Opening::TwistedCave, .keys = "o y", .shows = "Steps"},
        {.opening = Opening::Expedition, .shows = "The safe door"},
        {.opening = Opening::Expedition, .keys = "2 t", .shows = "Stones"},
        {.opening = Opening::Lair, .shows = "This is the Lair"},
        {.opening = Opening::Lair, .keys = "1 tab", .shows = "moss"},
        {.opening = Opening::Lair, .keys = "c y", .shows = "0 of "},
        {.opening = Opening::Expedition, .keys = "1 right right", .shows = "The way down"},
        {.opening = Opening::Expedition, .keys = "1 right right n", .shows = "cleared!"},
        {.opening = Opening::Expedition, .keys = "1 right right n n c y", .shows = "You climb out"},
    };
}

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

    void go(const Way& way) {
        open(way.opening);
        for (const std::string_view entry : way.entries) {
            choose(entry);
        }
        press(way.keys);
        REQUIRE_MESSAGE(sees(way.shows), way.shows, " is not in\n", screen());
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

/// A player whose hands slip whenever a new screen comes.
struct Fumbler : Monkey {
    using Monkey::Monkey;

    /// A key or a click that is likely to do something on this screen.
    ui::Key likely_input() {
        const std::vector<ui::Target> targets = interface.draw(a_while).targets;
        if (random.below(3) > 0 || targets.empty()) {
            return random_key(random, window);
        }
        const auto index = static_cast<std::size_t>(random.below(static_cast<int>(targets.size())));
        const picture::Point at = targets.at(index).area.centre();
        return ui::Click{at, at};
    }

    /// Names the screen in view, if it is one on which a slip can do harm.
    std::optional<std::string> place() {
        const std::string shown = screen();
        if (has(shown, "y  Yes") || has(shown, "p  Play on")) {
            return "a question";
        }
        if (has(shown, "The safe door")) {
            return "the doors";
        }
        if (run && has(shown, "v review")) {
            return "an ending";
        }
        const bool is_reading = has(shown, "turn the page") || has(shown, "key moves");
        const bool is_in_cave = run ? run->phase() == Phase::Cave : has(shown, "Steps  ");
        if (is_in_cave && !is_reading) {
            return "a cave";
        }
        return std::nullopt;
    }

    /// Follows `input`, which has just brought a screen, with input that is not meant for it.
    void slip_after(const ui::Key& input) {
        const int kind = random.below(3);
        if (kind == 0) {
            type_ahead();
        } else if (kind == 1 || std::holds_alternative<ui::Click>(input)) {
            stray(input, ui::Duration{random.below(500)});
        } else {
            hold(input);
        }
    }

    void type_ahead() {
        for (int keys = 0; keys < 3; ++keys) {
            const ui::Key key = likely_input();
            stray(key, ui::Duration{random.below(30)});
        }
    }

    void hold(const ui::Key& key) {
        stray(key, ui::Duration{250 + random.below(410)});
        for (int repeats = 0; repeats < 30; ++repeats) {
            stray(key, ui::Duration{20 + random.below(70)});
        }
    }

    void stray(const ui::Key& key, ui::Duration delay) {
        send(key, delay);
        REQUIRE_FALSE(request.has_value());
    }
};

/// A colour as 0xRRGGBB, so that it can be kept in a set.
int code_of(picture::Color color) {
    const auto [red, green, blue] = color.value_or(picture::ground);
    return red << 16 | green << 8 | blue;
}

/// The colours that are chosen for 256-colour terminals, and those of the sprites' own pixels.
std::set<int> chosen_colors() {
    using namespace picture;
    std::set<int> colors{code_of(ground), code_of(raised_ground)};
    for (const Rgb material : flat::materials) {
        colors.insert(code_of(material));
    }
    for (const Stone& stone : stones) {
        colors.insert(code_of(stone.flat_wall));
    }
    for (std::size_t index = 0; index <= ordinal(Ink::Clay); ++index) {
        const auto ink = static_cast<Ink>(index);
        colors.insert(code_of(vein_floor_of(ink)));
        colors.insert(code_of(style_of(badge(ink), {}, ground).background));
        for (const Vein vein : all_veins) {
            colors.insert(code_of(legible(ink, vein_floor_of(vein_sign(vein).pen.ink))));
        }
        for (const Rgb material : flat::materials) {
            colors.insert(code_of(legible(ink, material)));
        }
    }
    for (std::size_t sprite = 0; sprite <= ordinal(Sprite::Digits); ++sprite) {
        for (int side = 4; side <= 52; side += 2) {
            Pixels pixels({0, 0, side, side});
            stamp_outlined(pixels, pixels.area(), static_cast<Sprite>(sprite));
            for (const Point pixel : points_of(pixels.area())) {
                colors.insert(code_of(pixels[pixel]));
            }
        }
    }
    return colors;
}

} // namespace

TEST_CASE("in 256 colours every cell of every screen has chosen colours, even while it moves") {
    const std::set<int> chosen = chosen_colors();
    Random random(5);
    for (const Way& way : ways_to_every_screen()) {
        CAPTURE(way.shows);
        Monkey player(random);
        player.go(way);
        player.settings.style.ascii = false;
        for (const Size window : {Size{80, 24}, Size{160, 48}}) {
            player.interface.resize(window);
            for (const ui::Duration time : {ui::Duration{100}, Player::a_while}) {
                const picture::Canvas canvas = player.interface.draw(time).canvas;
                REQUIRE(canvas.look() == picture::Look{.true_color = false});
                std::set<int> used;
                for (const picture::Point point : points_of(canvas.area())) {
                    used.insert(code_of(canvas.at(point).style.foreground));
                    used.insert(code_of(canvas.at(point).style.background));
                }
                for (const int color : used) {
                    CHECK_MESSAGE(chosen.contains(color), color);
                }
            }
        }
    }
}

TEST_CASE("random keys, clicks and resizes break no screen") {
    Random random(11);
    for (const Way& way : ways_to_every_screen()) {
        for (int round = 0; round < 2; ++round) {
            Monkey monkey(random);
            monkey.go(way);
            for (int keys = 0; keys < 25; ++keys) {
                const std::string shown = monkey.do_anything();
                // Settings may have turned Unicode on.
                REQUIRE((is_ascii(shown) || !monkey.settings.style.ascii));
            }
        }
    }
}

TEST_CASE("doubled, held and early input answers no question, and opens no door, unseen") {
    Random random(23);
    std::map<std::string, int> slips;
    for (const Way& way : ways_to_every_screen()) {
        Fumbler player(random);
        player.settings.style.animation = false;
        player.go(way);
        for (int inputs = 0; inputs < 80; ++inputs) {
            const std::optional<std::string> left = player.place();
            const ui::Key input = player.likely_input();
            player.interface.wait(Player::a_while);
            if (player.interface.press(input)) {
                player.go(way); // The application would have left this screen.
                continue;
            }
            // Esc is left out where it backs out to a screen, since it may well be pressed twice.
            const std::optional<std::string> reached = player.place();
            const bool backs_out = ui::is(input, ui::Special::Escape) && reached != "a question";
            if (!reached || reached == left || backs_out) {
                continue;
            }
            const std::string unseen = player.screen();
            player.slip_after(input);
            REQUIRE_FALSE(player.interface.wait(Player::a_while).has_value());
            REQUIRE(player.screen() == unseen);
            ++slips[*reached];
        }
    }
    for (const std::string place : {"a question", "the doors", "an ending", "a cave"}) {
        CHECK_MESSAGE(slips[place] > 0, place);
    }
}

} // namespace lair::test
