#include "generate/layouts.hpp"
#include <algorithm>

namespace lair {

RoomSet free_rooms(const Rules& rules) {
    return rules.rooms() - rules.gems - RoomSet{rules.start()};
}

Map draw_rock(const Rules& rules, int rock, Random& random) {
    Map map = rules.size();
    const Room start = rules.start();
    while (map.rock().size() < rock) {
        const Room room = random.one_of(map.rooms() - map.beside(start) - RoomSet{start});
        const Map next(map.size(), map.rock() | RoomSet{room});
        map = next.joined(start, next.rooms()) == next.rooms() ? next : map;
    }
    return map;
}

Map draw_veins(const Rules& rules, Random& random) {
    Map map(rules.size(), rules.map.rock());
    RoomSet plain = map.rooms() - RoomSet{rules.start()};
    const int longest = std::min(7, plain.size() / 4);
    for (const Vein floor : {Vein::Moss, Vein::Ice, Vein::Salt}) {
        const int length = std::max(2, longest - random.below(3));
        RoomSet vein;
        // A vein that is hemmed in starts again elsewhere, while there is an elsewhere.
        for (RoomSet untried = plain; vein.size() < length && !untried.empty(); untried -= vein) {
            vein = {random.one_of(untried)};
            while (vein.size() < length && map.beside(vein).meets(plain - vein)) {
                vein.insert(random.one_of(map.beside(vein) & (plain - vein)));
            }
        }
        map.lay(floor, vein);
        plain -= vein;
    }
    return map;
}

RoomSet draw_rooms(int count, RoomSet& free, Random& random) {
    RoomSet drawn;
    while (drawn.size() < count) {
        drawn.insert(random.one_of(free - drawn));
    }
    free -= drawn;
    return drawn;
}

Layout draw_layout(const Rules& rules, Random& random) {
    RoomSet free = free_rooms(rules);
    const auto draw = [&](int count) { return draw_rooms(count, free, random); };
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
