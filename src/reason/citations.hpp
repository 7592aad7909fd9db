// Chooses the clues that a proof cites for its simple parts: silence, and where the Wumpus is.
// Often several clues say the same, and the proof should point to the one that is easiest to check.
#pragma once

#include "lair/reason/proof.hpp"

#include <optional>
#include <vector>

namespace lair {

/// Whether two clues come from the same thing, as a room's breeze and its stench do.
bool same_origin(const Clue& a, const Clue& b);

/// The clues of one position, to choose from.
class Citations {
public:
    explicit Citations(const Knowledge& known);

    /// The best of the silent clues that clear the room of hazards, if any does.
    std::optional<Clue> silence_about(Room room) const;

    /// The best clue that keeps the Wumpus out of a safe room, if there is a Wumpus. `last_link` is
    /// the link that cleared the room of hazards.
    std::optional<Clue> no_wumpus_in(Room room, const Link& last_link) const;

    /// Clues that leave the Wumpus just the `wumpus_rooms`, which must be those of the Evidence.
    std::vector<Clue> confining_wumpus_to(const RoomSet& wumpus_rooms) const;

private:
    bool also_clears_of_wumpus(const Clue& hazard_clue, Room room) const;

    const Knowledge& known_;
    std::vector<Clue> hazard_clues_;
    std::vector<Clue> wumpus_clues_;
};

} // namespace lair
