// What the map shows, as plain data. It has no way to hold a cave until the game is over.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/reason/odds.hpp"
#include "lair/text/remark.hpp"

#include <chrono>
#include <optional>
#include <utility>
#include <vector>

namespace lair::picture {

/// The end of a game.
struct Reveal {
    Cave cave;
    Ending ending;
};

/// How the scene came about. The scene itself is the state after the move.
/// The walk plays first, then the arrow, and then, if the scene has a reveal, the fall or the
/// waking Wumpus, and the light that spreads over the cave.
struct Motion {
    std::vector<Room> path;   ///< the room that was left, then each room stepped into; or none
    RoomSet discovered;       ///< rooms first visited on this path: dark until the lamp is there
    std::optional<Shot> shot; ///< an arrow loosed at the end of the path
    std::chrono::milliseconds elapsed{0};
};

struct Scene {
    explicit Scene(Knowledge seen) : known(std::move(seen)) {}
    /// As it stands now: with the trail, the marks and, once it is over, the reveal.
    explicit Scene(const Attempt& attempt);
    /// As it stood before one of its decisions, for a review.
    Scene(const Attempt& attempt, const Decision& decision);

    Knowledge known;
    Trail trail;
    Marks marks;
    RoomSet mistaken; ///< rooms whose marks the end of the game has shown to be wrong
    std::optional<Shot>
        last_shot; ///< the one that ended the game, or has only just slain the Wumpus
    int depth = 1; ///< from 1: chooses the stone

    std::optional<Odds> odds;
    text::Spotlight lit;
    std::optional<Room> cursor;

    std::optional<Reveal> reveal;
    std::optional<Motion> motion;
};

/// How long the scene's motion lasts: zero if it has none, and under half a second unless it
/// slays the Wumpus.
/// From then on the scene is drawn just as it is without the motion.
std::chrono::milliseconds motion_length(const Scene& scene);

/// Whether the motion has an arrow that has not yet come down.
bool is_in_suspense(const Scene& scene);

/// The rooms on which the map prints odds: those that a warning touches or a step can reach.
RoomSet rooms_with_odds(const Knowledge& known);

} // namespace lair::picture
