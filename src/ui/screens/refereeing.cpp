#include "ui/screens/refereeing.hpp"

#include "ui/parts/dialog.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

std::string how_to_give(const Input& input) {
    return "press " + key_name(input);
}

std::string how_to_mark(const Rules& rules) {
    const std::string key = key_name(input::mark);
    if (rules.has_wumpus()) {
        return fmt::format("press {0}, go to it with the arrows, press {0} twice for (W), then Esc",
                           key);
    }
    return fmt::format("press {0}, go to it with the arrows, press {0} again, then Esc", key);
}

std::string how_to_aim() {
    return fmt::format("click it, or press {}, point at it and press {}", key_name(input::look),
                       key_name(input::use_cursor));
}

std::string how_to_pin() {
    return fmt::format(
        "pin it, to keep its rooms tagged. Press {}, point at {{room}}, then press {}",
        key_name(input::look), key_name(input::pin));
}

/// The cursor is still open after the first pin.
std::string how_to_pin_next() {
    return fmt::format("point at it, and press {} to pin it too", key_name(input::pin));
}

} // namespace

turn::Audience audience_for(const Rules& rules, Names* met) {
    const turn::Controls controls{.walk = "press an arrow key",
                                  .explore = how_to_give(input::explore),
                                  .mark = how_to_mark(rules),
                                  .shoot = how_to_give(input::shoot) + ", an arrow key, then Enter",
                                  .hint = how_to_give(input::hint),
                                  .descend = how_to_give(input::descend),
                                  .chord = how_to_give(input::chord),
                                  .stone = how_to_give(input::throw_stone),
                                  .aim = how_to_aim(),
                                  .study = how_to_pin(),
                                  .study_next = how_to_pin_next()};
    return {.voice = text::Voice::Screen,
            .controls = controls,
            .again = "Press i again",
            .scored = true,
            .met = met};
}

Reply put_to(turn::Referee& referee, const turn::Wish& wish, Context& context,
             const TurnHandler& on_turn, const CaveViewer& view_cave) {
    const turn::Turn turn = referee.take(wish);
    if (!turn.question) {
        return on_turn(turn);
    }
    const auto insist = [&referee, wish, on_turn] { return on_turn(referee.insist(wish)); };
    if (turn.asked_about.empty()) {
        return confirm(context, *turn.question, insist);
    }
    CaveView cave = view_cave();
    cave.scene.cursor.reset();
    cave.scene.asked = turn.asked_about.front();
    return confirm_under_map(context, std::move(cave), *turn.question, insist);
}

} // namespace lair::ui
