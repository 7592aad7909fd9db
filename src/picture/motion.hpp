// A scene at one instant of its motion. All that moves is worked out here, from the time alone.
#pragma once

#include "lair/picture/scene.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

struct Moment {
    Spot lamp;                  ///< in columns and rows of rooms
    Room player;                ///< the room nearest to the lamp
    RoomSet explored;           ///< the visited rooms that the lamp has reached
    RoomSet shown;              ///< rooms whose contents can be seen without entering them
    std::optional<Shot> shot{}; ///< the arrow that is in the air, or that ended the game

    // How far each has got, from 0 to 1.
    double arrow = 1;
    double fate = 1; ///< the fall, or the Wumpus's leap
};

Moment moment_of(const Scene& scene);

constexpr Spot spot_of(Room room) {
    return {static_cast<double>(room.column), static_cast<double>(room.row)};
}

} // namespace lair::picture
