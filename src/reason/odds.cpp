#include "lair/reason/odds.hpp"

#include "reason/steps.hpp"

#include <algorithm>
#include <limits>

namespace lair {
namespace {

Chance share(double with, double without) {
    // Rounding must never make a certainty.
    constexpr Chance just_under_one = 1 - 1024 * std::numeric_limits<Chance>::epsilon();
    if (with == 0) {
        return 0;
    }
    return without == 0 ? 1 : std::min(with / (with + without), just_under_one);
}

} // namespace

Odds::Odds(const Knowledge& known) : Odds(known.rules, Evidence(known)) {}

Odds::Odds(const Rules& rules, const Evidence& evidence)
    : rules_(rules), count_(count_layouts(Sweep(evidence.needs, evidence.hazards), evidence.dangers,
                                          evidence.hazards)) {}

std::optional<Odds> Odds::paid_from(Budget& budget, const Knowledge& known) {
    if (!known.rules.twisted()) {
        return Odds(known);
    }
    const Evidence evidence(known);
    const auto count = count_within(budget, evidence.needs, evidence);
    return count ? std::optional(Odds(known.rules, *count)) : std::nullopt;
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
    for (const Room lair : possible().wumpus_rooms) {
        (flight.contains(lair) ? hits : misses) += count_.rooms[lair].wumpus;
    }
    return share(misses, hits);
}

Chance Odds::risk(const Move& move) const {
    return std::visit([this](auto chosen) { return risk(chosen); }, move);
}

Outlook::Outlook(const Knowledge& known, const std::optional<Odds>& odds)
    : rules_(known.rules), odds_(odds) {
    if (odds) {
        possible_ = odds->possible();
        return;
    }
    const Evidence evidence(known);
    const ShortSteps steps(known, evidence);
    deadly_ = steps.deadly();
    possible_ = {evidence.dangers.suspects - steps.clear(),
                 evidence.dangers.wumpus_rooms - deadly_};
}

bool Outlook::has_hazard(Room room) const {
    return odds_ ? odds_->hazard(room) == 1 : deadly_.contains(room);
}

std::optional<Chance> Outlook::risk(const Move& move) const {
    if (odds_) {
        return odds_->risk(move);
    }
    if (is_sure(rules_, move, possible_)) {
        return 0;
    }
    const bool must_fail = match(
        move, [&](Room room) { return has_hazard(room) || has_wumpus(room); },
        [&](Shot shot) { return !rules_.flight(shot).meets(possible_.wumpus_rooms); });
    return must_fail ? std::optional<Chance>(1) : std::nullopt;
}

} // namespace lair
