#include "lair/reason/odds.hpp"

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

std::optional<Odds> Odds::within_budget(const Knowledge& known) {
    constexpr std::size_t most_nodes = 100'000;
    const Evidence evidence(known);
    return Sweep(evidence.needs, evidence.hazards, most_nodes).succeeds()
               ? std::optional(Odds(known.rules, evidence))
               : std::nullopt;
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
    for (const Room lair : possible().lairs) {
        (flight.contains(lair) ? hits : misses) += count_.rooms[lair].wumpus;
    }
    return share(misses, hits);
}

Chance Odds::risk(const Move& move) const {
    return std::visit([this](auto chosen) { return risk(chosen); }, move);
}

} // namespace lair
