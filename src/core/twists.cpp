#include "lair/core/twists.hpp"

namespace lair {

std::string spelling(Twists twists, char between) {
    std::string words;
    for (const Twist twist : all_twists) {
        if (twists.contains(twist)) {
            words += spelling(twist);
            words += between;
        }
    }
    return words.substr(0, words.size() - 1);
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
