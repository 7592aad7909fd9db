#include "picture/motion.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds longest_motion{480};

/// How long each part of a motion would like to last, in the order in which they play.
struct Timing {
    milliseconds walk{0};
    milliseconds arrow{0};
    milliseconds fate{0};
    milliseconds dawn{0};

    milliseconds total() const { return walk + arrow + fate + dawn; }
};

Timing timing_of(const Scene& scene) {
    Timing timing;
    if (!scene.motion) {
        return timing;
    }
    if (const auto steps = std::ssize(scene.motion->path) - 1; steps > 0) {
        timing.walk = std::min(milliseconds{50 + 40 * steps}, longest_motion);
    }
    if (scene.motion->shot) {
        timing.arrow = milliseconds{160};
    }
    if (scene.reveal) {
        const Fate fate = scene.reveal->ending.fate;
        timing.fate = milliseconds{fate == Fate::FellInPit || fate == Fate::Missed ? 160 : 0};
        timing.dawn = milliseconds{260};
    }
    return timing;
}

/// How much of a part is over, `time` after its start.
double share_of(milliseconds time, milliseconds length) {
    return time >= length ? 1 : std::max(0.0, std::chrono::duration<double>(time) / length);
}

void walk(Moment& moment, const Motion& motion, double share) {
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

/// The light spreads out from where the game ended.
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

} // namespace

Scene::Scene(const Attempt& attempt)
    : known(attempt.known()), trail(attempt.trail()), marks(attempt.marks()) {
    if (const auto& ending = attempt.game().ending()) {
        reveal = Reveal{attempt.game().revealed(), *ending};
    }
}

RoomSet rooms_with_odds(const Knowledge& known) {
    RoomSet rooms = known.frontier();
    for (const Room room : known.warned) {
        rooms |= known.rules.reach(room);
    }
    return rooms - known.visited;
}

milliseconds motion_length(const Scene& scene) {
    return std::min(timing_of(scene).total(), longest_motion);
}

Moment moment_of(const Scene& scene) {
    const Knowledge& known = scene.known;
    // The step that ends a game is not in Knowledge, but an Expedition's cave goes on after its
    // win.
    const bool went_on = known.won && scene.reveal && is_win(scene.reveal->ending.fate);
    const Room last = scene.reveal && !went_on ? scene.reveal->ending.room : known.player;
    Moment moment{.lamp = spot_of(last),
                  .player = last,
                  .explored = known.visited,
                  .shown = known.goal ? known.found | RoomSet{*known.goal} : known.found};

    // A motion of many parts is played faster, to end in time.
    const Timing timing = timing_of(scene);
    milliseconds time = timing.total();
    if (scene.motion && scene.motion->elapsed < motion_length(scene)) {
        time = std::max(scene.motion->elapsed, milliseconds{0}) * timing.total().count() /
               motion_length(scene).count();
        moment.shot = scene.motion->shot;
        if (time < timing.walk) {
            walk(moment, *scene.motion, share_of(time, timing.walk));
        }
    }
    time -= timing.walk;
    moment.arrow = share_of(time, timing.arrow);
    time -= timing.arrow;
    moment.fate = share_of(time, timing.fate);

    if (scene.reveal && time >= milliseconds{0}) {
        moment.shown |= dawn_over(known.rules.map, last, share_of(time - timing.fate, timing.dawn));
        if (scene.reveal->ending.shot) {
            moment.shot = Shot{scene.reveal->ending.room, *scene.reveal->ending.shot};
            moment.shown.insert(scene.reveal->cave.layout().goal);
        }
    } else if (known.goal && known.won && moment.arrow < 1) {
        moment.shown.erase(*known.goal);
    }
    return moment;
}

} // namespace lair::picture
