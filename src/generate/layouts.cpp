#include "generate/layouts.hpp"

#include <algorithm>

namespace lair {
namespace {

/// Grows a vein from one room into the `plain` rooms, which are those that have no vein yet, until
/// it is long enough or is hemmed in.
RoomSet grow_vein(const Map& map, Room first, int length, const RoomSet& plain, Random& random) {
    RoomSet vein{first};
    while (vein.size() < length) {
        const RoomSet next_rooms = map.beside(vein) & (plain - vein);
        if (next_rooms.empty()) {
            break;
        }
        vein.insert(random.one_of(next_rooms));
    }
    return vein;
}

/// Draws one vein in the `plain` rooms. A vein that is hemmed in starts again elsewhere. If there
/// is no space for it anywhere, the last try is kept, though it is too short.
RoomSet draw_vein(const Map& map, int length, const RoomSet& plain, Random& random) {
    RoomSet vein;
    RoomSet untried = plain;
    while (vein.size() < length && !untried.empty()) {
        const Room first = random.one_of(untried);
        vein = grow_vein(map, first, length, plain, random);
        untried -= vein;
    }
    return vein;
}

} // namespace

RoomSet free_rooms(const Rules& rules) {
    return rules.rooms() - rules.gems - RoomSet{rules.start()};
}

RoomSet empty_rooms(const Rules& rules, const Layout& layout) {
    return free_rooms(rules) - layout.hazards - layout.floods - RoomSet{layout.goal};
}

Map draw_rock(const Rules& rules, int rock, Random& random) {
    Map map = rules.size();
    const Room start = rules.start();
    while (map.rock().size() < rock) {
        const Room room = random.one_of(map.rooms() - map.beside(start) - RoomSet{start});
        const Map next(map.size(), map.rock() | RoomSet{room});
        const bool is_in_one_piece = next.joined(start, next.rooms()) == next.rooms();
        if (is_in_one_piece) {
            map = next;
        }
    }
    return map;
}

Map draw_veins(const Rules& rules, Random& random) {
    if (!rules.twists.contains(Twist::Veins)) {
        return rules.map;
    }
    constexpr Range lengths{.least = 2, .most = 7};
    constexpr int most_shortening = 2;

    Map map(rules.size(), rules.map.rock());
    RoomSet plain = map.rooms() - RoomSet{rules.start()};
    // No vein takes more than a quarter of the cave, so that some plain floor is left.
    const int longest = std::min(lengths.most, plain.size() / 4);
    for (const Vein floor : {Vein::Moss, Vein::Ice, Vein::Salt}) {
        const int shortening = random.below(most_shortening + 1);
        const int length = std::max(lengths.least, longest - shortening);
        const RoomSet vein = draw_vein(map, length, plain, random);
        map.lay(floor, vein);
        plain -= vein;
    }
    return map;
}

RoomSet take_rooms(int count, RoomSet& free, Random& random) {
    RoomSet taken;
    while (taken.size() < count) {
        const Room room = random.one_of(free);
        free.erase(room);
        taken.insert(room);
    }
    return taken;
}

Layout draw_layout(const Rules& rules, Random& random) {
    RoomSet free = free_rooms(rules);
    const RoomSet hazards = take_rooms(rules.hazards, free, random);
    const Room goal = take_rooms(1, free, random).front();
    const RoomSet floods = take_rooms(rules.floods, free, random);
    return {.hazards = hazards, .goal = goal, .floods = floods};
}

Room draw_destination(const Map& map, Room from, const RoomSet& choices, Random& random) {
    const RoomSet one_step_away = map.beside(from);
    const RoomSet close = (one_step_away | map.beside(one_step_away)) & choices;
    const bool stays_close = random.one_in(2);
    if (stays_close && !close.empty()) {
        return random.one_of(close);
    }
    return random.one_of(choices);
}

Layout move_one_thing(const Rules& rules, Layout layout, Random& random) {
    constexpr int moves_per_goal_move = 4; // One move in four is the goal's.
    const RoomSet empty = empty_rooms(rules, layout);
    if (random.one_in(moves_per_goal_move)) {
        layout.goal = draw_destination(rules.map, layout.goal, empty, random);
    } else {
        const Room from = random.one_of(layout.hazards);
        const Room to = draw_destination(rules.map, from, empty, random);
        layout.hazards.erase(from);
        layout.hazards.insert(to);
    }
    return layout;
}

bool accepts_loss(int points_lost, int strictness, Random& random) {
    for (int point = 0; point < points_lost; ++point) {
        if (!random.one_in(strictness)) {
            return false;
        }
    }
    return true;
}

int pinned_hazards(const Sweep& sweep) {
    // Every way to explain the clues ends at the sweep's last node.
    const Sweep::Node& end = sweep.nodes().back();
    return end.placed.least;
}

} // namespace lair
