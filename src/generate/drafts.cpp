#include "generate/drafts.hpp"

#include "generate/layouts.hpp"

namespace lair {
namespace {

/// If just one of the two rooms holds one of the `things`, moves it to the other room.
void swap_rooms(RoomSet& things, Room first, Room second) {
    if (things.contains(first) && !things.contains(second)) {
        things.erase(first);
        things.insert(second);
    } else if (things.contains(second) && !things.contains(first)) {
        things.erase(second);
        things.insert(first);
    }
}

/// The free rooms in which the Lair's Wumpus may sleep. They are in the far half of the cave,
/// and against rock or the edge, so that few pits wall them in.
RoomSet rooms_for_lair(const Rules& rules, const RoomSet& free) {
    constexpr int sides_of_a_room = 4;
    RoomSet rooms;
    for (const Room room : free) {
        const bool is_far = room.column >= rules.size().width / 2;
        const bool has_a_wall = rules.map.beside(room).size() < sides_of_a_room;
        if (is_far && has_a_wall) {
            rooms.insert(room);
        }
    }
    return rooms;
}

} // namespace

Rules draw_map_rules(const CaveSpec& spec, Random& random) {
    constexpr int rooms_for_a_rock = 13;
    const Size size = random.one_of(spec.sizes);
    Rules rules = spec.rules;
    rules.map = size;
    rules.hazards = size.area() * spec.hazards_in_100_rooms / 100;
    rules.map = draw_rock(rules, size.area() / rooms_for_a_rock, random);
    rules.map = draw_veins(rules, random);
    return rules;
}

Draft draw_first_draft(const CaveSpec& spec, const Rules& rules, Random& random) {
    RoomSet free = free_rooms(rules) - rules.map.beside(rules.start());
    Draft draft{};
    Layout& layout = draft.layout;
    if (spec.plaque.lair) {
        layout.goal = random.one_of(rooms_for_lair(rules, free));
        layout.hazards = rules.map.beside(layout.goal);
        draft.fixed_rooms = layout.hazards | RoomSet{layout.goal};
        free -= draft.fixed_rooms;
    } else {
        layout.goal = take_rooms(1, free, random).front();
    }
    const int hazards_left = rules.hazards - layout.hazards.size();
    layout.hazards |= take_rooms(hazards_left, free, random);
    layout.floods = take_rooms(rules.floods, free, random);
    draft.gems = take_rooms(spec.gems, free, random);
    return draft;
}

Draft swap_two_rooms(const Rules& rules, Draft draft, Random& random) {
    Layout& layout = draft.layout;
    RoomSet goal{layout.goal};
    const RoomSet filled = layout.hazards | layout.floods | goal | draft.gems;
    const Room from = random.one_of(filled - draft.fixed_rooms);
    const RoomSet others = free_rooms(rules) - draft.fixed_rooms - RoomSet{from};
    const Room to = draw_destination(rules.map, from, others, random);

    swap_rooms(layout.hazards, from, to);
    swap_rooms(layout.floods, from, to);
    swap_rooms(draft.gems, from, to);
    swap_rooms(goal, from, to);
    layout.goal = goal.front();
    return draft;
}

int count_misplaced(const Rules& rules, const Draft& draft, SmallRoomSet visited) {
    const Map& map = rules.map;
    const Layout& layout = draft.layout;

    const SmallRoomSet unreached_gems = SmallRoomSet(draft.gems) - visited;
    // A gem should lie neither beside another gem nor beside the start.
    const RoomSet crowded_gems = draft.gems & map.beside(draft.gems | RoomSet{rules.start()});
    // A flood matters only if the player enters it, and it hides a warning.
    const SmallRoomSet telling_floods =
        SmallRoomSet(layout.floods & map.beside(layout.hazards)) & visited;
    const int idle_floods = rules.floods - telling_floods.size();
    int flaws = unreached_gems.size() + crowded_gems.size() + idle_floods;

    // A survey that shows the first column empty gives that whole column away at the start.
    if (rules.twists.contains(Twist::Survey) && !map.column(0).meets(layout.hazards)) {
        ++flaws;
    }
    return flaws;
}

Rules rules_with_gems(Rules rules, const Draft& draft) {
    rules.gems = draft.gems;
    return rules;
}

} // namespace lair
