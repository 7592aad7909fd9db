// Which wishes are refused, and which are asked about first.
#include "lair/turn/referee.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::turn {
namespace {

using Ruling = std::optional<std::string>;

} // namespace

Ruling Referee::out_of_sight(std::optional<Room> room) const {
    if (const Objection objection = run().objection_to(Helped{})) {
        return std::string(*objection);
    }
    const Size size = known().rules.size();
    if (room && !size.contains(*room)) {
        return "the rooms go from A1 to " + name(Room{size.width - 1, size.height - 1});
    }
    return std::nullopt;
}

RoomSet Referee::rooms_of(Chord chord) const {
    return chorded(run().attempt().marks(), known(), chord.room) & known().frontier();
}

/// A chord trusts the marks, but stops when the map itself shows that one is wrong.
Ruling Referee::clash_of_marks() const {
    const auto clue = overfull(run().attempt().marks(), known());
    if (!clue) {
        return std::nullopt;
    }
    return fmt::format("Your marks put too many {} in {}.",
                       text::plural(text::words_of(known().rules.game).hazard),
                       clue->source == Source::Tally ? known().tallies.at(clue->tally).name
                                                     : "reach of " + name(clue->place));
}

Wish Referee::pointed_at(Room room) const {
    return rooms_of({room}).empty() ? Wish(Go{room}) : Chord{room};
}

bool Referee::is_risky(Direction direction) const {
    return (known().frontier() - plainly_safe(known()))
        .contains(next_to(known().player, direction));
}

Ruling Referee::refusal_of(const Action& action) const {
    if (std::holds_alternative<GiveUp>(action)) {
        return std::nullopt; // in any phase
    }
    if (const Objection objection = run().objection_to(action)) {
        return std::string(*objection);
    }
    // The engine allows this, since records hold it.
    const auto* note = std::get_if<Marked>(&action);
    if (note != nullptr && note->mark == Mark::Wumpus && !known().rules.has_wumpus()) {
        return "this game has no Wumpus";
    }
    return std::nullopt;
}

Ruling Referee::refusal_of(const Wish& wish) const {
    const auto of_walk = [&](Go walk) -> Ruling {
        if (Ruling unseen = out_of_sight(walk.room); unseen || route(known(), walk.room)) {
            return unseen;
        }
        return known().rules.map.contains(walk.room)
                   ? "no visited room is beside " + name(walk.room)
                   : name(walk.room) + " is rock";
    };
    const auto of_drift = [&](Drift drift) -> Ruling {
        const Room next = next_to(known().player, drift.direction);
        if (is_risky(drift.direction)) {
            return fmt::format(
                "a held key stops here: {} is not plainly safe. Press again to enter it",
                name(next));
        }
        return cave_.at_wall && !known().rules.map.contains(next)
                   ? Ruling("a held key stops at the wall")
                   : std::nullopt;
    };
    const auto of_explore = [&](Explore) {
        return coach_ && !coach_->unmarked().empty() ? "exploring waits for your mark"
                                                     : out_of_sight(std::nullopt);
    };
    const auto of_chord = [&](Chord chord) -> Ruling {
        if (Ruling unseen = out_of_sight(chord.room); unseen || !rooms_of(chord).empty()) {
            return unseen;
        }
        return warnings_count(known().rules.twists) || !known().tallies.empty()
                   ? "no count that the marks account for opens a room"
                   : "this cave has no counts to clear around";
    };
    return match(
        wish, [&](const Action& action) { return refusal_of(action); }, of_walk, of_drift, of_chord,
        [&](const Hint& asked) { return out_of_sight(asked.room); }, of_explore,
        [&](SeeOdds) { return out_of_sight(std::nullopt); });
}

Ruling Referee::question_on_entering(Room room) const {
    if (shown_deadly(known()).contains(room) ||
        (cave_.named_deadly - known().visited - known().seen_safe()).contains(room)) {
        return fmt::format("You know that {} is deadly. Enter it?", name(room));
    }
    if (held_deadly(run().attempt().marks(), known()).contains(room)) {
        return fmt::format("You marked {} as deadly. Enter it?", name(room));
    }
    return std::nullopt;
}

Ruling Referee::question_on(const Action& action) const {
    if (const auto* step = std::get_if<Step>(&action)) {
        return question_on_entering(next_to(known().player, step->direction));
    }
    const bool ends_run =
        std::holds_alternative<GiveUp>(action) || std::holds_alternative<ClimbOut>(action);
    if (!ends_run || coach_ || !audience_.scored) {
        return std::nullopt;
    }
    if (run().phase() == Phase::Doors) {
        return fmt::format("Climb out with a score of {}? The run ends.", run().score());
    }
    if (known().won) {
        return "Give up? You climb out with the score that you have.";
    }
    return fmt::format("Give up? The cave is revealed, and it counts as a loss.{}",
                       run().game().has_stair() ? " Your score is halved." : "");
}

Ruling Referee::question_on(const Wish& wish) const {
    const auto on_help = [&]() -> Ruling {
        if (!run().ranked() || !audience_.scored) {
            return std::nullopt;
        }
        return "Hints and odds leave this game unranked: it will set no best score or streak. Go "
               "ahead?";
    };
    const auto on_chord = [&](Chord) {
        const Ruling clash = clash_of_marks();
        return clash ? *clash + " Chord all the same?" : clash;
    };
    return match(
        wish, [&](const Action& action) { return question_on(action); },
        [&](Go walk) { return question_on_entering(walk.room); },
        [&](Drift drift) { return question_on(Action{Step{drift.direction}}); },
        [](Explore) { return Ruling(); }, on_chord, [&](const Hint&) { return on_help(); },
        [&](SeeOdds) { return on_help(); });
}

} // namespace lair::turn
