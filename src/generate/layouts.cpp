#include "generate/layouts.hpp"

namespace lair {

RoomSet free_rooms(const Rules& rules) {
    return rules.rooms() - rules.gems - RoomSet{rules.start()};
}

Layout draw_layout(const Rules& rules, Random& random) {
    RoomSet free = free_rooms(rules);
    const auto draw = [&](int count) {
        RoomSet drawn;
        while (drawn.size() < count) {
            drawn.insert(random.one_of(free - drawn));
        }
        free -= drawn;
        return drawn;
    };
    // A braced list is evaluated in order.
    return {draw(rules.hazards), draw(1).front(), draw(rules.floods)};
}

Layout move_one_thing(const Rules& rules, Layout layout, Random& random) {
    const RoomSet empty = free_rooms(rules) - layout.hazards - layout.floods - RoomSet{layout.goal};
    const Room from = random.below(4) == 0 ? layout.goal : random.one_of(layout.hazards);
    const RoomSet beside = rules.map.beside(from);
    const RoomSet close = (beside | rules.map.beside(beside)) & empty;
    const bool stay_close = random.below(2) == 0 && !close.empty();
    const Room to = random.one_of(stay_close ? close : empty);
    if (from == layout.goal) {
        layout.goal = to;
    } else {
        layout.hazards.erase(from);
        layout.hazards.insert(to);
    }
    return layout;
}

bool forgives(int points_lost, int strictness, Random& random) {
    while (points_lost > 0 && random.below(strictness) == 0) {
        --points_lost;
    }
    return points_lost <= 0;
}

} // namespace lair
