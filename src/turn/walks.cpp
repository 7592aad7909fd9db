// The wishes that take several steps: walking to a room, exploring, chording and taking aim.
#include "lair/turn/referee.hpp"

#include "lair/reason/moves.hpp"
#include "lair/reason/routine.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace lair::turn {
namespace {

/// Tells that a shot is sure, and how to take it. The map shows the Wumpus only if just one room is
/// left for it. Otherwise there is nothing to point at, and the shot is spelt out.
std::string offer_of_sure_shot(const Knowledge& known, const RoomSet& wumpus_rooms,
                               const Controls& controls) {
    if (wumpus_rooms.size() == 1) {
        return fmt::format("The Wumpus is cornered in {}: one shot is sure. To take it, {}.",
                           name(wumpus_rooms.front()), controls.aim);
    }
    const Shot shot = nearest_shot(known, sure_shots(known, wumpus_rooms));
    return fmt::format("The Wumpus is cornered: one shot is sure. Stand in {} and shoot {}: {}.",
                       name(shot.from), spelling(shot.direction), controls.shoot);
}

/// What a Sage is told at every stop that has no sure shot to offer.
constexpr std::string_view deep_knot =
    "A deep knot: no two clues show a safe room. Set one clue against two or three others.";

/// What to tell a player when exploring has run out of plainly safe rooms. Where Lair makes the
/// one-clue inferences, either a shot is now sure to hit, or the player is at a knot: a place where
/// it takes several clues together to go on.
std::string why_exploring_stops(const Knowledge& known, const Controls& controls) {
    if (known.assist == Assist::Silence) {
        return "No easy steps are left. Work out the next one from the warnings.";
    }
    if (shot_is_a_knot(known)) {
        // These words must not depend on whether a shot is sure, or they would give it away.
        return fmt::format("{} The way on may be a shot.", deep_knot);
    }
    const RoomSet wumpus_rooms = assisted(known).wumpus_rooms;
    if (sure_shots(known, wumpus_rooms).empty()) {
        if (known.assist == Assist::Pairs) {
            return std::string(deep_knot);
        }
        return "A knot: no clue by itself shows a way on.";
    }
    // From here on a shot is sure, and what is left is how to explain it.
    if (!known.stenches.empty()) {
        return offer_of_sure_shot(known, wumpus_rooms, controls);
    }
    // No stench has been met. A flood hides a stench, so only the dry rooms rule the Wumpus out.
    if (known.flooded.empty()) {
        return "The Wumpus is beside no visited room. The dark that could hide it lies on one "
               "line: shoot into it.";
    }
    return "The Wumpus is beside no dry, visited room. The dark that could hide it lies on one "
           "line: shoot into it.";
}

/// Says where the rooms of a tally or a count are: "column C", or "reach of B2".
std::string place_of_clue(const Knowledge& known, const Clue& clue) {
    if (clue.source == Source::Tally) {
        return known.tallies.at(clue.tally).name;
    }
    return "reach of " + name(clue.place);
}

} // namespace

/// Walks the shortest route to the room, unless something stops the walk. A route must exist.
Referee::Walk Referee::walk_to(Room room, Turn& turn) {
    const std::vector<Direction> steps = route(known(), room).value();
    for (const Direction direction : steps) {
        const Walk walk = play_in_cave(Step{direction}, turn);
        if (walk == Walk::Stops) {
            return Walk::Stops;
        }
    }
    return Walk::GoesOn;
}

/// Enters the nearest safe room again and again, since each may show more rooms to be safe.
void Referee::explore(Turn& turn) {
    if (coach_) {
        turn.news = true; // This shows the task again, in place of any correction by the coach.
    }
    if (known().nothing_is_left()) {
        turn.notes.push_back({"Nothing is left to find here."});
        return;
    }
    for (RoomSet rooms = rooms_to_explore(); !rooms.empty(); rooms = rooms_to_explore()) {
        const Walk walk = walk_to(nearest(known(), rooms), turn);
        if (walk == Walk::Stops) {
            return;
        }
    }
    turn.notes.push_back({why_exploring_stops(known(), audience_.controls)});
}

/// The rooms that exploring may enter next. In a lesson, those that the task asks for come first.
RoomSet Referee::rooms_to_explore() const {
    const RoomSet safe = plainly_safe(known());
    if (coach_ && safe.meets(coach_->to_reach())) {
        return safe & coach_->to_reach();
    }
    return safe;
}

/// Enters the rooms that are safe if the player's marks are right, nearest first. It stops if a
/// room on the way shows that a mark is wrong, unless the player was asked about a wrong mark at
/// the start and went ahead.
void Referee::chord(Chord around, Turn& turn) {
    // take() asks about any clash of marks, so the player has accepted any that exists at the
    // start.
    const bool player_insisted = clash_of_marks().has_value();
    Walk walk = Walk::GoesOn;
    while (walk == Walk::GoesOn) {
        const std::optional<std::string> clash = clash_of_marks();
        if (clash && !player_insisted) {
            turn.notes.push_back({"Clearing stops. " + *clash});
            return;
        }
        const RoomSet rooms = rooms_opened_by(around);
        if (rooms.empty()) {
            return;
        }
        walk = walk_to(nearest(known(), rooms), turn);
    }
    // Spared means that the walk entered a deadly room and a charm undid the step, so a mark was
    // wrong. The cave is still hidden, so the note cannot say which.
    if (!turn.deeds.empty() && std::holds_alternative<Spared>(turn.deeds.back().event)) {
        turn.notes.push_back({"Clearing trusts your marks, and one of them was wrong."});
    }
}

RoomSet Referee::rooms_opened_by(Chord around) const {
    return chorded(run_->attempt().marks(), known(), around.room) & known().frontier();
}

/// A sentence that names a count or a tally with more hazards marked than it holds, if there is
/// one.
std::optional<std::string> Referee::clash_of_marks() const {
    const std::optional<Clue> clue = overfull(run_->attempt().marks(), known());
    if (!clue) {
        return std::nullopt;
    }
    const std::string hazards = text::plural(text::words_of(known().rules.game).hazard);
    return fmt::format("Your marks put too many {} in {}.", hazards, place_of_clue(known(), *clue));
}

void Referee::take_aim(Room room, Turn& turn) {
    const Shot shot = shot_at(room).value();
    const Walk walk = walk_to(shot.from, turn);
    if (walk == Walk::GoesOn) {
        turn.aim = shot.direction;
    }
}

std::optional<Shot> Referee::shot_at(Room room) const {
    const std::vector<Shot> shots = sure_shots(known(), {room});
    if (shots.empty()) {
        return std::nullopt;
    }
    return nearest_shot(known(), shots);
}

Wish Referee::pointed_at(Room room) const {
    // Of the rooms that are shown or marked as deadly, take away the monsters and pits. What is
    // left is where the Wumpus is shown or marked.
    const Marks& marks = run_->attempt().marks();
    const RoomSet shown_wumpus = held_deadly(marks, known()) - placed_hazards(marks, known());
    if (known().wumpus_lives() && shown_wumpus.contains(room)) {
        return Aim{room};
    }
    if (rooms_opened_by(Chord{room}).empty()) {
        return Go{room};
    }
    return Chord{room};
}

} // namespace lair::turn
