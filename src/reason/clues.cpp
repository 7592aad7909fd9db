#include "lair/reason/clues.hpp"

namespace lair {
namespace {

constexpr Range holds_none{0, 0};
constexpr Range holds_one{1, 1};

/// What the howl, breeze or silence in a visited room says of the hazards.
Clue warning_in(const Knowledge& known, Room room) {
    return {.rooms = known.rules.reach(room),
            .holds = hazards_behind(known.rules.twists, known.loudness[room]),
            .source = Source::Warning,
            .place = room};
}

/// What the stench in a visited room, or the lack of one, says of the Wumpus.
Clue stench_in(const Knowledge& known, Room room) {
    return {.rooms = known.rules.map.beside(room),
            .holds = known.stenches.contains(room) ? holds_one : holds_none,
            .source = Source::Warning,
            .place = room};
}

/// The clue of a danger that the player has seen in the room.
Clue seen_in(Room room) {
    return {.rooms = {room}, .holds = holds_one, .source = Source::Seen, .place = room};
}

/// Hands each clue about the hazards to `take`. It makes no list of them, because Evidence is built
/// for every step of autoplay, and keeps none of the many silent clues.
template <typename Take>
void read_hazard_clues(const Knowledge& known, Take take) {
    RoomSet seen_clear = known.visited | known.seen_safe();
    if (known.goal) {
        // No hazard shares a room with the gold or the Wumpus.
        seen_clear.insert(*known.goal);
    }
    take(Clue{.rooms = seen_clear, .holds = holds_none, .source = Source::Seen});

    for (const Room room : known.found) {
        take(seen_in(room));
    }
    for (const Room room : known.visited - known.flooded) {
        take(warning_in(known, room));
    }
    for (std::size_t index = 0; index < known.tallies.size(); ++index) {
        const Tally& tally = known.tallies[index];
        if (!tally.rooms.empty()) {
            take(Clue{.rooms = tally.rooms,
                      .holds = {tally.hazards, tally.hazards},
                      .source = Source::Tally,
                      .tally = index});
        }
    }
}

/// Hands each clue about the Wumpus to `take`.
template <typename Take>
void read_wumpus_clues(const Knowledge& known, Take take) {
    if (!known.wumpus_lives()) {
        return;
    }
    const RoomSet seen_without_it = known.visited | known.seen_safe() | known.found;
    take(Clue{.rooms = seen_without_it, .holds = holds_none, .source = Source::Seen});

    if (known.goal) {
        take(seen_in(*known.goal));
    }
    for (const Room room : known.visited - known.flooded) {
        take(stench_in(known, room));
    }
    take(Clue{.rooms = known.missed, .holds = holds_none, .source = Source::Arrow});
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

Evidence::Evidence(const Knowledge& known) : hazards(known.rules.hazards) {
    // Danger may be anywhere, until a clue says otherwise.
    dangers.suspects = known.rules.rooms();
    if (known.wumpus_lives()) {
        dangers.wumpus_rooms = known.rules.rooms();
    }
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
    if (is_silence(clue)) {
        dangers.wumpus_rooms -= clue.rooms;
    } else {
        dangers.wumpus_rooms &= clue.rooms;
    }
}

} // namespace lair
