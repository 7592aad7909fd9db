#include "lair/core/twists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair {

std::vector<std::string> names_of(Twists twists) {
    std::vector<std::string> names;
    for (const Twist twist : all_twists) {
        if (twists.contains(twist)) {
            names.emplace_back(spelling(twist));
        }
    }
    return names;
}

std::string spelling(Twists twists, char between) {
    return fmt::format("{}", fmt::join(names_of(twists), {&between, 1}));
}

RoomSet reach(const Map& map, Twists twists, Room room) {
    RoomSet rooms = map.beside(room);
    if (twists.contains(Twist::Corners)) {
        for (const Direction up_or_down : {Direction::Up, Direction::Down}) {
            for (const Direction sideways : {Direction::Left, Direction::Right}) {
                const Room corner = next_to(next_to(room, up_or_down), sideways);
                if (map.contains(corner)) {
                    rooms.insert(corner);
                }
            }
        }
    }
    if (twists.contains(Twist::Tunnels)) {
        for (const Direction direction : all_directions) {
            rooms |= map.line(room, direction);
        }
    }
    return rooms;
}

bool warnings_count(Twists twists) {
    return twists.contains(Twist::Echo);
}

int warning_for(Twists twists, const RoomSet& hazards) {
    if (hazards.empty()) {
        return 0;
    }
    return warnings_count(twists) ? hazards.size() : 1;
}

Range hazards_behind(Twists twists, int warning) {
    return {warning, warning == 0 || warnings_count(twists) ? warning : any_number};
}

std::vector<RoomSet> tallied_groups(const Map& map, Twists twists) {
    std::vector<RoomSet> groups;
    if (twists.contains(Twist::Survey)) {
        for (int column = 0; column < map.size().width; ++column) {
            groups.push_back(map.column(column));
        }
    }
    return groups;
}

} // namespace lair
