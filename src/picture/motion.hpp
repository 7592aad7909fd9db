// A scene at one instant of its motion. All that moves is worked out here, from the time alone.
#pragma once

#include "lair/picture/board.hpp"
#include "lair/picture/scene.hpp"
#include "picture/pixels.hpp"

namespace lair::picture {

/// What can be seen at one instant. A scene that has no motion is shown as if its motion had
/// finished. The dawn is the light that spreads over the cave when a game ends, and reveals it.
struct Moment {
    Spot lamp;               ///< where the player's lamp is, in columns and rows of rooms
    Room player;             ///< the room that is nearest to the lamp
    RoomSet explored;        ///< the visited rooms that the lamp has reached so far
    RoomSet near{};          ///< unexplored rooms that are a step away, or that a warning is about
    RoomSet hazards;         ///< the monsters or pits that the player has been shown
    RoomSet found_or_marked; ///< those hazards, and the ones that the player has marked
    RoomSet shown;           ///< the rooms whose contents can be seen without entering them
    RoomSet safe{};          ///< unexplored rooms that are shown to be safe
    RoomSet clear{};         ///< those, and the rooms with no pit in which the Wumpus may be
    RoomSet dawned{};        ///< the rooms that the dawn has reached so far

    std::optional<Shot> shot{};  ///< the arrow that is in the air, or that ended the game
    std::optional<Room> slain{}; ///< the Wumpus's room, from the hit until the player walks on
    std::optional<Room> prize{}; ///< the slain Wumpus's or the found gold's room, which glows

    /// How far the arrow has flown, from 0 to 1.
    double arrow = 1;
    /// How far the player's fall, the Wumpus's leap or the Wumpus's death has got, from 0 to 1.
    double fate = 1;

    /// A Wumpus that is hit stays on its feet until `fate` reaches this.
    static constexpr double last_breath = 0.45;
};

/// The moment that the scene's motion has reached.
Moment moment_of(const Scene& scene);

/// The room of the gold or the Wumpus, if the player has found it or the game is over.
std::optional<Room> visible_goal(const Scene& scene);

/// All that one frame of the map is drawn from.
struct View {
    const Board& board;
    const Scene& scene;
    Moment moment;
    Look look;
};

/// The room's column and row as a Spot, so that places between rooms can be worked out from it.
constexpr Spot spot_of(Room room) {
    return {static_cast<double>(room.column), static_cast<double>(room.row)};
}

} // namespace lair::picture
