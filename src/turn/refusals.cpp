// Which wishes the Referee refuses, and why. A refusal changes nothing, and costs no step.
#include "lair/turn/referee.hpp"

#include "lair/reason/routine.hpp"

#include <fmt/format.h>

namespace lair::turn {

std::optional<std::string> Referee::refusal_of(const Wish& wish) const {
    // clang-format off
    return match(wish,
        [this](const Action& action) { return refusal_of_action(action); },
        [this](Go go)                { return refusal_of_walk(go.room); },
        [this](Drift drift)          { return refusal_of_drift(drift.direction); },
        [this](Explore)              { return refusal_of_exploring(); },
        [this](Chord around)         { return refusal_of_chord(around); },
        [this](Aim aim)              { return refusal_of_aim(aim.room); },
        [this](const Hint& asked)    { return out_of_sight(asked.room); },
        [this](SeeOdds)              { return out_of_sight(std::nullopt); });
    // clang-format on
}

std::optional<std::string> Referee::refusal_of_action(const Action& action) const {
    if (std::holds_alternative<GiveUp>(action)) {
        return std::nullopt; // A player may give up in any phase of the run.
    }
    if (const Objection objection = run_->objection_to(action)) {
        return std::string(*objection);
    }
    if (const auto* marked = std::get_if<Marked>(&action)) {
        return refusal_of_mark(*marked);
    }
    return std::nullopt;
}

/// The engine has to allow these marks, because stored records hold them. So it falls to the
/// referee to refuse a new one.
std::optional<std::string> Referee::refusal_of_mark(Marked marked) const {
    if (marked.mark == Mark::Wumpus && !known().rules.has_wumpus()) {
        return "this game has no Wumpus";
    }
    if (marked.mark != Mark::None && settled_rooms(known()).contains(marked.room)) {
        const std::string_view state =
            known().seen_safe().contains(marked.room) ? "safe" : "deadly";
        return fmt::format("{} is known to be {}, and takes no mark", name(marked.room), state);
    }
    return std::nullopt;
}

std::optional<std::string> Referee::refusal_of_walk(Room room) const {
    if (auto refusal = out_of_sight(room)) {
        return refusal;
    }
    if (!known().rules.map.contains(room)) {
        return fmt::format("{} is rock", name(room));
    }
    if (!route(known(), room)) {
        return fmt::format("no visited room is beside {}", name(room));
    }
    return std::nullopt;
}

/// A held key takes no risk. It bumps into a wall only once, since each bump counts as a step.
std::optional<std::string> Referee::refusal_of_drift(Direction direction) const {
    const Room next = next_to(known().player, direction);
    if (is_risky(direction)) {
        return fmt::format("a held key stops here: {} is not plainly safe. Press again to enter it",
                           name(next));
    }
    if (memory_.just_bumped && !known().rules.map.contains(next)) {
        return "a held key stops at the wall";
    }
    return std::nullopt;
}

std::optional<std::string> Referee::refusal_of_exploring() const {
    if (coach_ && !coach_->unmarked().empty()) {
        return "exploring waits for your mark";
    }
    return out_of_sight(std::nullopt);
}

std::optional<std::string> Referee::refusal_of_chord(Chord around) const {
    if (auto refusal = out_of_sight(around.room)) {
        return refusal;
    }
    if (!rooms_opened_by(around).empty()) {
        return std::nullopt;
    }
    const bool cave_has_counts = warnings_count(known().rules.twists) || !known().tallies.empty();
    if (cave_has_counts) {
        return "there is nothing to clear: first mark all the hazards of a number";
    }
    return "this cave has no numbers to clear around";
}

std::optional<std::string> Referee::refusal_of_aim(Room room) const {
    if (auto refusal = out_of_sight(room)) {
        return refusal;
    }
    // Any direction would do here, since the rules allow a shot in all four or in none.
    if (auto refusal = refusal_of_action(Shoot{Direction::Up})) {
        return refusal;
    }
    if (!known().rules.map.contains(room)) {
        return fmt::format("{} is rock", name(room));
    }
    if (known().visited.contains(room)) {
        return fmt::format("you have been in {}, and the Wumpus is not there", name(room));
    }
    if (!shot_at(room)) {
        return fmt::format("no arrow can reach {} from a room that you have visited", name(room));
    }
    return std::nullopt;
}

std::optional<std::string> Referee::out_of_sight(std::optional<Room> room) const {
    // The run allows help exactly when a cave is in play, and its objection says why none is.
    if (const Objection objection = run_->objection_to(Helped{})) {
        return std::string(*objection);
    }
    const Size size = known().rules.size();
    if (room && !size.contains(*room)) {
        const Room last_room{.column = size.width - 1, .row = size.height - 1};
        return fmt::format("the rooms go from A1 to {}", name(last_room));
    }
    return std::nullopt;
}

bool Referee::is_risky(Direction direction) const {
    const RoomSet risky_rooms = known().frontier() - plainly_safe(known());
    return risky_rooms.contains(next_to(known().player, direction));
}

} // namespace lair::turn
