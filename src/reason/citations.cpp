#include "reason/citations.hpp"

#include <algorithm>
#include <compare>

namespace lair {
namespace {

bool is_silent_about(const Clue& clue, Room room) {
    return is_silence(clue) && clue.rooms.contains(room);
}

/// A clue about the Wumpus keeps it out of a room by saying "not here", or "somewhere else".
bool keeps_wumpus_out(const Clue& clue, Room room) {
    if (clue.holds.most == 0) {
        return clue.rooms.contains(room);
    }
    return !clue.rooms.contains(room);
}

/// What makes a clue good to cite. Merits are compared member by member, so the first counts most.
struct Merit {
    bool seen_directly;
    bool serves_both_dangers; ///< One sentence can then rule out both a hazard and the Wumpus.
    bool says_none;
    bool felt_where_player_stands;

    auto operator<=>(const Merit&) const = default;
};

/// Of the clues for which `will_do` is true, returns the first with the greatest merit.
template <typename WillDo, typename ServesBoth>
std::optional<Clue> best_to_cite(const std::vector<Clue>& clues, Room player, WillDo will_do,
                                 ServesBoth serves_both_dangers) {
    std::optional<Clue> best;
    Merit best_merit{};
    for (const Clue& clue : clues) {
        if (!will_do(clue)) {
            continue;
        }
        const Merit merit{
            .seen_directly = clue.source == Source::Seen,
            .serves_both_dangers = serves_both_dangers(clue),
            .says_none = clue.holds.most == 0,
            .felt_where_player_stands = clue.source == Source::Warning && clue.place == player,
        };
        if (!best || merit > best_merit) {
            best = clue;
            best_merit = merit;
        }
    }
    return best;
}

} // namespace

bool same_origin(const Clue& a, const Clue& b) {
    return a.source == b.source && a.place == b.place && a.tally == b.tally;
}

Citations::Citations(const Knowledge& known)
    : known_(known), hazard_clues_(hazard_clues(known)), wumpus_clues_(wumpus_clues(known)) {}

std::optional<Clue> Citations::silence_about(Room room) const {
    const auto will_do = [&](const Clue& clue) { return is_silent_about(clue, room); };
    const auto serves_both = [&](const Clue& clue) { return also_clears_of_wumpus(clue, room); };
    return best_to_cite(hazard_clues_, known_.player, will_do, serves_both);
}

// One clue is always enough. If every clue allowed the Wumpus in a room that holds no pit, then it
// could be there, and the room would not be safe.
std::optional<Clue> Citations::no_wumpus_in(Room room, const Link& last_link) const {
    const auto will_do = [&](const Clue& clue) { return keeps_wumpus_out(clue, room); };
    // A clue serves both dangers if it says "no Wumpus", and comes from the same thing as the
    // silence that cleared the room of hazards.
    const auto serves_both = [&](const Clue& clue) {
        return last_link.reason == Reason::Silence && clue.holds.most == 0 &&
               same_origin(clue, last_link.clues.front());
    };
    return best_to_cite(wumpus_clues_, known_.player, will_do, serves_both);
}

std::vector<Clue> Citations::confining_wumpus_to(const RoomSet& wumpus_rooms) const {
    // 1. The rooms that are seen not to hold the Wumpus need no mention. The first of the
    //    wumpus_clues() always lists them.
    const RoomSet& seen_without_it = wumpus_clues_.front().rooms;
    RoomSet allowed = known_.rules.rooms() - seen_without_it;

    // 2. Cite every clue that says where it is: each stench, and the sight of it.
    std::vector<Clue> cited;
    for (const Clue& clue : wumpus_clues_) {
        if (clue.holds.least > 0) {
            cited.push_back(clue);
            allowed &= clue.rooms;
        }
    }

    // 3. Those clues may allow rooms outside `wumpus_rooms`. Cite a clue that rules out each.
    RoomSet to_rule_out = allowed - wumpus_rooms;
    while (!to_rule_out.empty()) {
        const Room room = to_rule_out.front();
        const auto rules_it_out = [&](const Clue& clue) { return is_silent_about(clue, room); };
        const Clue& silence = *std::ranges::find_if(wumpus_clues_, rules_it_out);
        cited.push_back(silence);
        to_rule_out -= silence.rooms;
    }
    return cited;
}

/// Whether the thing that made the hazard clue also shows that the Wumpus is not in the room.
bool Citations::also_clears_of_wumpus(const Clue& hazard_clue, Room room) const {
    return std::ranges::any_of(wumpus_clues_, [&](const Clue& wumpus_clue) {
        return is_silent_about(wumpus_clue, room) && same_origin(hazard_clue, wumpus_clue);
    });
}

} // namespace lair
