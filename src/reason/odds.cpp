#include "lair/reason/odds.hpp"

#include "reason/short_steps.hpp"

#include <algorithm>
#include <limits>
#include <variant>

namespace lair {
namespace {

/// The chance of something, from the numbers of layouts with it and without it. If even one layout
/// is without it, the result is less than 1, because rounding must never make a certainty.
Chance share(double with, double without) {
    constexpr Chance just_under_one = 1 - 1024 * std::numeric_limits<Chance>::epsilon();
    if (with == 0) {
        return 0;
    }
    if (without == 0) {
        return 1;
    }
    return std::min(with / (with + without), just_under_one);
}

LayoutCount count_without_limit(const Evidence& evidence) {
    const Sweep sweep(evidence.needs, evidence.hazards);
    return count_layouts(sweep, evidence.dangers, evidence.hazards);
}

} // namespace

Odds::Odds(const Knowledge& known) : Odds(known.rules, Evidence(known)) {}

Odds::Odds(const Rules& rules, const Evidence& evidence)
    : rules_(rules), count_(count_without_limit(evidence)) {}

std::optional<Odds> Odds::paid_from(Budget& budget, const Knowledge& known) {
    // A classic clue is about only the rooms beside its warning, so the layouts are quick to count.
    // That takes nothing from the budget. So a classic cave always has its odds, and gets a full
    // verdict however long the game was.
    if (has_only_classic_clues(known.rules)) {
        return Odds(known);
    }
    const Evidence evidence(known);
    const std::optional<LayoutCount> count = count_within(budget, evidence.needs, evidence);
    if (!count) {
        return std::nullopt;
    }
    return Odds(known.rules, *count);
}

Chance Odds::hazard(Room room) const {
    const RoomCount& count = count_.rooms[room];
    return share(count.hazard, count.wumpus + count.neither);
}

Chance Odds::wumpus(Room room) const {
    const RoomCount& count = count_.rooms[room];
    return share(count.wumpus, count.hazard + count.neither);
}

Chance Odds::risk(Room room) const {
    const RoomCount& count = count_.rooms[room];
    return share(count.hazard + count.wumpus, count.neither);
}

Chance Odds::risk(Shot shot) const {
    const RoomSet flight = rules_.flight(shot);
    double hits = 0;
    double misses = 0;
    for (const Room room : possible().wumpus_rooms) {
        const double layouts = count_.rooms[room].wumpus;
        if (flight.contains(room)) {
            hits += layouts;
        } else {
            misses += layouts;
        }
    }
    return share(misses, hits);
}

Chance Odds::risk(const Move& move) const {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        return risk(*shot);
    }
    return risk(std::get<Room>(move));
}

Outlook::Outlook(const Knowledge& known, const std::optional<Odds>& odds)
    : rules_(known.rules), odds_(odds) {
    if (odds) {
        possible_ = odds->possible();
        return;
    }
    const Evidence evidence(known);
    ShortSteps steps(known, evidence);
    bool steps_are_left = true;
    while (steps_are_left) {
        steps_are_left = steps.take_hub_steps();
    }
    deadly_ = steps.deadly();
    possible_ = {.suspects = evidence.dangers.suspects - steps.clear(),
                 .wumpus_rooms = evidence.dangers.wumpus_rooms - deadly_};
}

bool Outlook::has_hazard(Room room) const {
    if (odds_) {
        return odds_->hazard(room) == 1;
    }
    return deadly_.contains(room);
}

std::optional<Chance> Outlook::risk(const Move& move) const {
    if (odds_) {
        return odds_->risk(move);
    }
    if (is_sure(rules_, move, possible_)) {
        return 0;
    }
    if (must_fail(move)) {
        return 1;
    }
    return std::nullopt;
}

/// Whether the shot is certain to miss, or the room is certain to kill.
bool Outlook::must_fail(const Move& move) const {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        return !rules_.flight(*shot).meets(possible_.wumpus_rooms);
    }
    const Room room = std::get<Room>(move);
    return has_hazard(room) || has_wumpus(room);
}

} // namespace lair
