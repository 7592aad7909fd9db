#include "picture/motion.hpp"

#include "lair/reason/routine.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

using std::chrono::milliseconds;

/// No motion but the slaying of the Wumpus keeps the player waiting for longer than this.
constexpr milliseconds longest_motion{480};

/// How long each part of a motion lasts when it is not hurried. They play in this order.
struct Timing {
    milliseconds walk{0};
    milliseconds arrow{0};
    milliseconds fate{0}; ///< the player's fall, the Wumpus's leap or the Wumpus's death
    milliseconds dawn{0}; ///< the light that spreads over the cave when the game has ended

    milliseconds total() const { return walk + arrow + fate + dawn; }
};

/// Whether an arrow in this scene, if there is one, is the one that wins.
bool arrow_wins(const Scene& scene) {
    return scene.known.won || (scene.reveal && scene.reveal->ending.fate == Fate::SlewWumpus);
}

bool motion_slays_wumpus(const Scene& scene) {
    return scene.motion && scene.motion->shot && arrow_wins(scene);
}

Timing timing_of(const Scene& scene) {
    Timing timing;
    if (!scene.motion) {
        return timing;
    }
    const auto steps = std::ssize(scene.motion->path) - 1;
    if (steps > 0) {
        timing.walk = std::min(milliseconds{50 + 40 * steps}, longest_motion);
    }
    if (scene.motion->shot) {
        timing.arrow = milliseconds{160};
    }
    if (scene.reveal) {
        const Fate fate = scene.reveal->ending.fate;
        if (fate == Fate::FellInPit || fate == Fate::Missed) {
            timing.fate = milliseconds{160};
        }
        timing.dawn = milliseconds{260};
    }
    // The winning shot plays slowly, to be savoured. Any key cuts it short.
    if (motion_slays_wumpus(scene)) {
        const int rooms_flown = scene.known.rules.flight(*scene.motion->shot).size();
        timing.arrow = milliseconds{250 + 130 * rooms_flown};
        timing.fate = milliseconds{800};
        timing.dawn *= 2;
    }
    return timing;
}

bool is_playing(const Scene& scene) {
    return scene.motion && scene.motion->elapsed < motion_length(scene);
}

/// How far into `timing` the scene has got. A motion whose parts add up to more than its length is
/// played faster, so that it ends in time.
milliseconds time_reached(const Scene& scene, const Timing& timing) {
    if (!is_playing(scene)) {
        return timing.total();
    }
    const milliseconds elapsed = std::max(scene.motion->elapsed, milliseconds{0});
    return elapsed * timing.total().count() / motion_length(scene).count();
}

/// How much of a part of this length is over, from 0 to 1, at `time` after the part's start.
double share_of(milliseconds time, milliseconds length) {
    if (time >= length) {
        return 1;
    }
    return std::max(0.0, std::chrono::duration<double>(time) / length);
}

/// The room in which the player stands when the motion is over. Knowledge leaves out the step that
/// ends a game, so that room comes from the ending. The exception is a won cave of an Expedition:
/// the player may have walked on after the win, and Knowledge has the later room.
Room final_room(const Scene& scene) {
    if (!scene.reveal) {
        return scene.known.player;
    }
    const Ending& ending = scene.reveal->ending;
    const bool walked_on = scene.known.won && is_win(ending.fate);
    return walked_on ? scene.known.player : ending.room;
}

/// The moment after the walk, before anything that an arrow or the end of the game brings.
Moment moment_after_walk(const Scene& scene) {
    const Knowledge& known = scene.known;
    const Room player = final_room(scene);
    Moment moment{.lamp = spot_of(player),
                  .player = player,
                  .explored = known.visited,
                  .hazards = shown_hazards(known),
                  .found_or_marked = placed_hazards(scene.marks, known),
                  .shown = shown_deadly(known),
                  .safe = shown_safe(known),
                  .clear = shown_clear(known),
                  .shot = is_playing(scene) ? scene.motion->shot : scene.last_shot};
    if (known.goal) {
        moment.shown.insert(*known.goal);
    }
    return moment;
}

/// Moves the lamp back to `share` of the way along the path, and darkens the newly found rooms that
/// it has yet to reach.
void rewind_walk(Moment& moment, const Motion& motion, double share) {
    // The lamp is `steps` along the path, between the rooms at `taken` and `taken + 1`. The player
    // counts as having `reached` the nearer of those two.
    const double steps = share * static_cast<double>(motion.path.size() - 1);
    const auto taken = static_cast<std::size_t>(steps);
    const auto reached = static_cast<std::size_t>(std::lround(steps));
    moment.lamp = between(spot_of(motion.path.at(taken)), spot_of(motion.path.at(taken + 1)),
                          steps - std::floor(steps));
    moment.player = motion.path.at(reached);
    RoomSet ahead = motion.discovered;
    for (std::size_t step = 0; step <= reached; ++step) {
        ahead.erase(motion.path[step]);
    }
    moment.explored -= ahead;
}

/// The rooms in a circle of light around `from`, which has grown `share` of the way to covering
/// the whole map.
RoomSet dawn_over(const Map& map, Room from, double share) {
    const double radius = share * std::hypot(map.size().width, map.size().height);
    RoomSet lit;
    for (const Room room : map.rooms()) {
        if (distance(spot_of(from), spot_of(room)) <= radius) {
            lit.insert(room);
        }
    }
    return lit;
}

/// Shows as much of the cave as the light at the end of the game has reached. It spreads from the
/// goal after a win, and otherwise from the player.
void show_ending(Moment& moment, const Scene& scene, double dawn_share) {
    const Ending& ending = scene.reveal->ending;
    const Room goal = scene.reveal->cave.layout().goal;
    const Room source = is_win(ending.fate) ? goal : moment.player;
    moment.dawned = dawn_over(scene.known.rules.map, source, dawn_share);
    moment.shown |= moment.dawned;
    if (ending.shot) {
        moment.shown.insert(goal); // After a shot, the Wumpus is seen before the light reaches it.
    }
    if (ending.fate == Fate::FoundGold && moment.player == goal) {
        moment.prize = goal;
    }
}

/// The unexplored rooms that are next door to an explored room, or that its warning is about.
RoomSet rooms_near(const Knowledge& known, const RoomSet& explored) {
    RoomSet rooms = known.rules.map.beside(explored);
    const RoomSet with_warnings = explored & known.warned;
    for (const Room room : with_warnings) {
        rooms |= known.rules.reach(room);
    }
    return rooms - explored;
}

} // namespace

bool is_in_suspense(const Scene& scene) {
    return scene.motion && scene.motion->shot && moment_of(scene).arrow < 1;
}

RoomSet rooms_with_odds(const Knowledge& known) {
    return rooms_near(known, known.visited);
}

milliseconds motion_length(const Scene& scene) {
    const milliseconds unhurried = timing_of(scene).total();
    if (motion_slays_wumpus(scene)) {
        return unhurried;
    }
    return std::min(unhurried, longest_motion);
}

std::optional<Room> visible_goal(const Scene& scene) {
    if (scene.reveal) {
        return scene.reveal->cave.layout().goal;
    }
    return scene.known.goal;
}

Moment moment_of(const Scene& scene) {
    const Timing timing = timing_of(scene);
    const milliseconds time = time_reached(scene, timing);
    const milliseconds arrow_start = timing.walk;
    const milliseconds fate_start = arrow_start + timing.arrow;
    const milliseconds dawn_start = fate_start + timing.fate;

    // 1. The walk.
    Moment moment = moment_after_walk(scene);
    if (time < arrow_start) {
        rewind_walk(moment, *scene.motion, share_of(time, timing.walk));
    }
    moment.near = rooms_near(scene.known, moment.explored);

    // 2. The arrow. Until it comes down, nothing may give away whether it hits.
    moment.arrow = share_of(time - arrow_start, timing.arrow);
    moment.fate = share_of(time - fate_start, timing.fate);
    if (time < fate_start) {
        // Knowledge already has the room of a Wumpus that was hit, so that room is hidden again.
        if (scene.known.won && moment.shot) {
            moment.shown.erase(scene.known.goal.value());
        }
        return moment;
    }

    // 3. What came of the move.
    if (scene.reveal) {
        show_ending(moment, scene, share_of(time - dawn_start, timing.dawn));
    }
    if (moment.shot && arrow_wins(scene)) {
        moment.slain = visible_goal(scene);
        moment.prize = moment.slain;
    }
    return moment;
}

} // namespace lair::picture
