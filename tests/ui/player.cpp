#include "ui/player.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"
#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>

#include <map>

namespace lair::test {

void Player::send(const ui::Key& key, ui::Duration pause) {
    const std::optional<Request> from_earlier_key = interface.wait(pause);
    request = interface.press(key);
    if (!request) {
        request = from_earlier_key;
    }
    if (pause == a_while && interface.is_waiting()) {
        request = interface.wait(a_while);
    }
}

void Player::press(std::string_view keys, ui::Duration pause) {
    const std::map<std::string_view, ui::Key> named{{"enter", ui::Special::Enter},
                                                    {"esc", ui::Special::Escape},
                                                    {"tab", ui::Special::Tab},
                                                    {"backspace", ui::Special::Backspace},
                                                    {"home", ui::Special::Home},
                                                    {"end", ui::Special::End},
                                                    {"space", ' '}};
    for (const std::string_view word : split_words(keys)) {
        if (const auto direction = from_spelling<Direction>(word)) {
            send(*direction, pause);
        } else if (named.contains(word)) {
            send(named.at(word), pause);
        } else {
            for (const char character : word) {
                send(character, pause);
            }
        }
    }
}

void Player::select(std::string_view name) {
    constexpr int longest_menu = 30;
    const std::string selected = "▸ " + std::string(name);
    const std::string selected_in_ascii = "> " + std::string(name);
    for (int presses = 0; presses < longest_menu; ++presses) {
        if (sees(selected) || sees(selected_in_ascii)) {
            return;
        }
        press("down");
    }
    FAIL(name, " is not an entry of\n", screen());
}

void Player::choose(std::string_view name) {
    select(name);
    press("enter");
}

void Player::act(const Action& action) {
    match(
        action, [&](Step step) { send(step.direction); },
        [&](Shoot shot) { press("f " + std::string(spelling(shot.direction)) + " enter"); },
        [&](Descend) { press("n"); }, [&](OpenDoor door) { press(std::to_string(door.number)); },
        [&](const auto&) { FAIL("no keys for ", spelling(action)); });
}

picture::Point Player::place_of(std::string_view text) {
    const std::string rows = screen();
    REQUIRE_MESSAGE(has(rows, text), text, " is not in\n", rows);
    const std::string before = rows.substr(0, rows.find(text));
    return {text::width_of(before.substr(before.rfind('\n') + 1)), occurrences(before, "\n")};
}

picture::Rect Player::area_of(Room room) {
    picture::Rect window = canvas().area();
    ui::cut_bottom(window, 1);
    return ui::CaveAreas::of(known().rules, window).board.area_of(room);
}

void Player::click(std::string_view text) {
    const picture::Point at = place_of(text);
    send(ui::Click{at, at});
}

void Player::click(Room room, ui::Button button) {
    const picture::Point at = area_of(room).centre();
    send(ui::Click{at, at, button});
}

Plan ranked_plan(const Cave& cave) {
    return {{Mode::Custom, cave.rules(), {}, Seed{7}}, Origin::Fresh, {{Door{cave}}}};
}

Plan tiny_expedition() {
    const Door safe{cave_of("twists:/P0G/0X0/0M*"), {"the Porch", {.stones = 1}}};
    const Door rich{cave_of("twists: echo/*0w0/0X0*/00p*"), {"the Echoing Halls"}};
    return {Order::expedition(Seed{7}), Origin::Fresh,
            std::vector<Depth>(run_depths, Depth{safe, rich})};
}

Plan tiny_delve() {
    const Door door{sample("veins.txt"), {.name = "the Outer Lair", .knots = 3, .lair = true}};
    return {Order::expedition(Seed{7}, Rank::Delver), Origin::Fresh,
            std::vector<Depth>(run_depths, Depth{door, door})};
}

Lobby busy_lobby() {
    const auto past = [](std::string_view day, const std::function<Run()>& replay) {
        const Run run = replay();
        return PastRun{"old.lair",  parse_date(day), run.order(),       run.depth(),
                       run.score(), run.won(),       run.climbed_out(), replay};
    };
    const auto daily = [&](std::string_view day, const char* actions) {
        return past(day, [=] { return small_expedition(actions, parse_date(day).value()); });
    };
    const std::vector dailies{daily("2026-12-24", "door 1, move right, descend, leave"),
                              daily("2026-11-30", "leave")};
    const PastRun hunt =
        past("2026-12-25", [] { return played(sample("two-breezes.txt"), "udru"); });
    return {{{"saved", Order::standard(GameId::Wumpus, Mode::Fair), 1, 3}},
            {},
            parse_date("2026-12-25").value(),
            [=] {
                return History{{hunt, dailies[0], dailies[1]}, dailies};
            }};
}

} // namespace lair::test
