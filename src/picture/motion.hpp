// A scene at one instant of its motion. All that moves is worked out here, from the time alone.
#pragma once

#include "lair/picture/board.hpp"
#include "lair/picture/scene.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

struct Moment {
    Spot lamp;                  ///< in columns and rows of rooms
    Room player;                ///< the room nearest to the lamp
    RoomSet explored;           ///< the visited rooms that the lamp has reached
    RoomSet near{};             ///< the other rooms that a step or a warning reaches
    RoomSet hazards;            ///< the monsters or pits that are known
    RoomSet placed;             ///< those, and the ones that are marked
    RoomSet shown;              ///< rooms whose contents can be seen without entering them
    RoomSet dawned{};           ///< those of them that the light at the end has reached
    std::optional<Shot> shot{}; ///< the arrow that is in the air, or that ended the game

    std::optional<Room> slain{}; ///< the Wumpus, from the hit until the player walks on
    std::optional<Room> prize{}; ///< the same, or the gold that ended the game

    // How far each has got, from 0 to 1.
    double arrow = 1;
    double fate = 1; ///< the fall, or the Wumpus's leap, or its death

    static constexpr double last_breath = 0.45; ///< of `fate`, when the Wumpus is hit
};

Moment moment_of(const Scene& scene);

/// All that one frame of the map is drawn from.
struct View {
    const Board& board;
    const Scene& scene;
    Moment moment;
    Look look;
};

constexpr Spot spot_of(Room room) {
    return {static_cast<double>(room.column), static_cast<double>(room.row)};
}

} // namespace lair::picture
