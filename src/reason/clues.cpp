#include "lair/reason/clues.hpp"

namespace lair {
namespace {

constexpr Range none{0, 0};
constexpr Range one{1, 1};

Clue warning_in(const Knowledge& known, Room room) {
    const Rules& rules = known.rules;
    return {rules.reach(room), hazards_behind(rules.twists, known.loudness[room]), Source::Warning,
            room};
}

Clue stench_in(const Knowledge& known, Room room) {
    return {known.rules.map.beside(room), known.stenches.contains(room) ? one : none,
            Source::Warning, room};
}

// These two hand each clue to `take`, so that Evidence need not keep the many silent ones.

template <typename Take>
void read_hazard_clues(const Knowledge& known, Take take) {
    const RoomSet goal = known.goal ? RoomSet{*known.goal} : RoomSet{};
    take(Clue{known.visited | known.seen_safe() | goal, none});
    for (const Room room : known.found) {
        take(Clue{{room}, one, Source::Seen, room});
    }
    for (const Room room : known.visited - known.flooded) {
        take(warning_in(known, room));
    }
    for (std::size_t index = 0; index < known.tallies.size(); ++index) {
        if (const Tally& tally = known.tallies[index]; !tally.rooms.empty()) {
            take(Clue{tally.rooms, {tally.hazards, tally.hazards}, Source::Tally, {}, index});
        }
    }
}

template <typename Take>
void read_wumpus_clues(const Knowledge& known, Take take) {
    if (!known.wumpus_lives()) {
        return;
    }
    take(Clue{known.visited | known.seen_safe() | known.found, none});
    if (known.goal) {
        take(Clue{{*known.goal}, one, Source::Seen, *known.goal});
    }
    for (const Room room : known.visited - known.flooded) {
        take(stench_in(known, room));
    }
    take(Clue{known.missed, none, Source::Arrow});
}

} // namespace

std::vector<Clue> hazard_clues(const Knowledge& known) {
    std::vector<Clue> clues;
    read_hazard_clues(known, [&](const Clue& clue) { clues.push_back(clue); });
    return clues;
}

std::vector<Clue> wumpus_clues(const Knowledge& known) {
    std::vector<Clue> clues;
    read_wumpus_clues(known, [&](const Clue& clue) { clues.push_back(clue); });
    return clues;
}

Evidence::Evidence(const Knowledge& known)
    : dangers{known.rules.rooms(), known.wumpus_lives() ? known.rules.rooms() : RoomSet{}},
      hazards(known.rules.hazards) {
    read_hazard_clues(known, [this](const Clue& clue) { add_hazard_clue(clue); });
    read_wumpus_clues(known, [this](const Clue& clue) { add_wumpus_clue(clue); });
    trim();
}

void Evidence::add_room(const Knowledge& known, Room room) {
    dangers.suspects.erase(room);
    dangers.wumpus_rooms.erase(room);
    if (!known.flooded.contains(room)) {
        add_hazard_clue(warning_in(known, room));
        add_wumpus_clue(stench_in(known, room));
    }
}

void Evidence::trim() {
    for (Clue& need : needs) {
        need.rooms &= dangers.suspects;
    }
}

void Evidence::add_hazard_clue(const Clue& clue) {
    if (is_silence(clue)) {
        dangers.suspects -= clue.rooms;
    } else {
        needs.push_back(clue);
    }
}

void Evidence::add_wumpus_clue(const Clue& clue) {
    dangers.wumpus_rooms =
        is_silence(clue) ? dangers.wumpus_rooms - clue.rooms : dangers.wumpus_rooms & clue.rooms;
}

} // namespace lair
