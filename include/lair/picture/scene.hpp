// What the map shows, as plain data. It holds the hidden cave only once the game is over.
#pragma once

#include "lair/picture/tags.hpp"
#include "lair/play/attempt.hpp"
#include "lair/reason/odds.hpp"
#include "lair/text/remark.hpp"

#include <chrono>
#include <optional>
#include <utility>
#include <vector>

namespace lair::picture {

/// What is shown once a game is over: the whole cave, and how the game ended.
struct Reveal {
    Cave cave;
    Ending ending;
};

/// The move that led to a scene, to be played as an animation. The scene itself holds the state
/// after the move. The walk plays first, and then the arrow. If the game has ended, the fall or the
/// waking Wumpus follows, and last comes the light that spreads over the cave.
struct Motion {
    /// The room that was left, and then each room that was stepped into. Empty without a walk.
    std::vector<Room> path;
    /// The rooms that this walk visits for the first time. Each is dark until the lamp reaches it.
    RoomSet discovered;
    /// An arrow that is shot at the end of the path.
    std::optional<Shot> shot;
    /// How long the animation has been playing.
    std::chrono::milliseconds elapsed{0};
};

struct Scene {
    /// A scene that shows only what the player knows.
    explicit Scene(Knowledge seen) : known(std::move(seen)) {}
    /// The attempt as it stands, with the trail, the marks and, once it is over, the reveal.
    explicit Scene(const Attempt& attempt);
    /// The attempt as it stood before one of its decisions, for a review.
    Scene(const Attempt& attempt, const Decision& decision);

    Knowledge known;
    Trail trail;
    Marks marks;
    /// The rooms whose marks the end of the game has shown to be wrong.
    RoomSet mistaken;
    /// The shot that ended the game, or that slew the Wumpus on the latest move.
    std::optional<Shot> last_shot;
    /// The cave's depth, from 1, which chooses the colour of the stone.
    int depth = 1;

    /// If there are odds, the map prints them on the rooms_with_odds().
    std::optional<Odds> odds;
    /// The rooms to pick out for the remark on the screen, such as a hint or a line of a review.
    text::Spotlight lit;
    /// The room under the map's cursor, which the player moves to look at a room or to mark it.
    std::optional<Room> cursor;
    /// The clues that are tagged, by the cursor, by pins or by the remark.
    std::vector<Tag> tags;
    /// The room that a question in the message rows is about.
    std::optional<Room> asked;

    std::optional<Reveal> reveal;
    std::optional<Motion> motion;
};

/// How long the scene's motion lasts. It is zero if there is no motion, and under half a second
/// unless the Wumpus is slain. After that time the scene is drawn as if it had no motion.
std::chrono::milliseconds motion_length(const Scene& scene);

/// Whether the motion has an arrow that has not yet come down.
bool is_in_suspense(const Scene& scene);

/// The rooms on which the map prints odds: the unexplored rooms that a warning is about, and those
/// next door to a visited room.
RoomSet rooms_with_odds(const Knowledge& known);

} // namespace lair::picture
