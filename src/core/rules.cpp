#include "lair/core/rules.hpp"

namespace lair {

RoomSet Rules::flight(Shot shot) const {
    RoomSet passed;
    for (Room room = next_to(shot.from, shot.direction); size.contains(room);
         room = next_to(room, shot.direction)) {
        passed.insert(room);
        if (arrow == Arrow::Adjacent) {
            break;
        }
    }
    return passed;
}

} // namespace lair
