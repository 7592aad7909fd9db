#include "lair/text/citation.hpp"

namespace lair::text {
namespace {

/// The one of the clues that was noticed in the room.
std::optional<Citation> noticed_in(Room room, const std::vector<Clue>& clues, About about) {
    for (const Clue& clue : clues) {
        if (clue.source == Source::Warning && clue.place == room) {
            return Citation{.clue = clue, .about = about};
        }
    }
    return std::nullopt;
}

} // namespace

bool is_same_clue(const Citation& a, const Citation& b) {
    return a.about == b.about && a.clue.source == b.clue.source && a.clue.place == b.clue.place &&
           a.clue.tally == b.clue.tally;
}

std::optional<Citation> warning_in(const Knowledge& known, Room room) {
    return noticed_in(room, hazard_clues(known), About::Hazards);
}

std::optional<Citation> stench_in(const Knowledge& known, Room room) {
    if (!known.stenches.contains(room)) {
        return std::nullopt;
    }
    return noticed_in(room, wumpus_clues(known), About::Wumpus);
}

std::vector<Citation> told_counts(const Knowledge& known) {
    std::vector<Citation> counts;
    for (std::size_t index = 0; index < known.tallies.size(); ++index) {
        const Tally& tally = known.tallies[index];
        counts.push_back({.clue = {.rooms = tally.rooms,
                                   .holds = {.least = tally.hazards, .most = tally.hazards},
                                   .source = Source::Tally,
                                   .tally = index}});
    }
    const int total = known.rules.hazards;
    counts.push_back({.clue = {.rooms = known.rules.rooms(),
                               .holds = {.least = total, .most = total},
                               .source = Source::Total}});
    return counts;
}

} // namespace lair::text
