#include "picture/motion.hpp"
#include "lair/reason/routine.hpp"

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

/// Whether an arrow that flies in this scene is the winning one.
bool slays(const Scene& scene) {
    return scene.known.won || (scene.reveal && scene.reveal->ending.fate == Fate::SlewWumpus);
}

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
    if (scene.motion->shot && slays(scene)) { // the moment to savour, and any key cuts it short
        timing.arrow =
            milliseconds{250 + 130 * scene.known.rules.flight(*scene.motion->shot).size()};
        timing.fate = milliseconds{800};
        timing.dawn *= 2;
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

RoomSet within_reach(const Knowledge& known, const RoomSet& explored) {
    RoomSet rooms = known.rules.map.beside(explored);
    for (const Room room : explored& known.warned) {
        rooms |= known.rules.reach(room);
    }
    return rooms - explored;
}

/// None while the game goes on, for that would give the cave away.
RoomSet wrongly_marked(const Marks& marks, const Knowledge& known, const Game& game) {
    if (!game.ending()) {
        return {};
    }
    const Layout layout = game.revealed().layout();
    const RoomSet wumpus = known.rules.has_wumpus() ? RoomSet{layout.goal} : RoomSet{};
    return (marked_as(Mark::Hazard, marks, known) - layout.hazards) |
           (marked_as(Mark::Wumpus, marks, known) - wumpus) |
           (marked_as(Mark::Safe, marks, known) &
            (layout.hazards | (known.won ? RoomSet{} : wumpus)));
}

} // namespace

Scene::Scene(const Attempt& attempt, const Decision& decision)
    : known(decision.known), marks(attempt.marks_at(decision)),
      mistaken(wrongly_marked(marks, known, attempt.game())) {}

Scene::Scene(const Attempt& attempt)
    : known(attempt.known()), trail(attempt.trail()), marks(attempt.marks()),
      mistaken(wrongly_marked(marks, known, attempt.game())) {
    if (const auto& ending = attempt.game().ending()) {
        reveal = Reveal{attempt.game().revealed(), *ending};
    }
    if (!attempt.decisions().empty()) {
        const Decision& last = attempt.decisions().back();
        const auto* shot = std::get_if<Shot>(&last.move);
        if (shot != nullptr && !last.spared && last.step == attempt.game().steps()) {
            last_shot = *shot;
        }
    }
}

bool is_in_suspense(const Scene& scene) {
    return scene.motion && scene.motion->shot && moment_of(scene).arrow < 1;
}

RoomSet rooms_with_odds(const Knowledge& known) {
    return within_reach(known, known.visited);
}

milliseconds motion_length(const Scene& scene) {
    const bool unhurried = scene.motion && scene.motion->shot && slays(scene);
    return std::min(timing_of(scene).total(), unhurried ? milliseconds::max() : longest_motion);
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
                  .hazards = shown_hazards(known),
                  .placed = placed_hazards(scene.marks, known),
                  .shown = shown_deadly(known) | (known.goal ? RoomSet{*known.goal} : RoomSet{}),
                  .shot = scene.last_shot};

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

    moment.near = within_reach(known, moment.explored);
    if (time < milliseconds{0}) { // the arrow is still in the air
        moment.shown -= known.won && moment.shot ? RoomSet{known.goal.value()} : RoomSet{};
        return moment;
    }
    std::optional<Room> goal = known.goal;
    if (scene.reveal) {
        const Ending& ending = scene.reveal->ending;
        goal = scene.reveal->cave.layout().goal;
        const double dawn = share_of(time - timing.fate, timing.dawn);
        moment.dawned = dawn_over(known.rules.map, is_win(ending.fate) ? *goal : last, dawn);
        moment.shown |= moment.dawned;
        moment.prize = ending.fate == Fate::FoundGold && last == goal ? goal : std::nullopt;
        moment.shown |= ending.shot ? RoomSet{*goal} : RoomSet{};
    }
    if (moment.shot && slays(scene)) {
        moment.prize = moment.slain = goal;
    }
    return moment;
}

} // namespace lair::picture
