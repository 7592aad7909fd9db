#include "ui/player.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>

#include <map>

namespace lair::test {

void Player::send(const ui::Key& key, ui::Duration pause) {
    request = interface.press(key, pause);
    if (pause == a_while) {
        interface.time_out();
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

} // namespace lair::test
