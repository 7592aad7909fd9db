// The links of a proof. The short steps are only place, all found, overlap and the Wumpus's own
// room. The long ones, counting and cases, take a search.
#pragma once

#include "lair/reason/budget.hpp"
#include "lair/reason/proof.hpp"

#include <bitset>

namespace lair {

/// How hard a link is to follow, for choosing between proofs.
int weight_of(const Link& link);

/// What a clue still needs, besides the hazards that are found.
Clue without(const RoomSet& found, Clue clue);

class ShortSteps {
public:
    /// Takes the step with the lightest chain behind it, until none is left. Classic caves keep
    /// their classic proofs, and so use only the Wumpus's room.
    /// A player who is given the routine needs no link for the hazards that the map shows, and an
    /// overlap shows such a player hazards too.
    ShortSteps(const Knowledge& known, const Evidence& evidence);

    const RoomSet& clear() const { return clear_; }
    const RoomSet& deadly() const { return deadly_; }

    /// The links that settle these rooms, and those that they build on, in order.
    std::vector<Link> chain_for(const RoomSet& rooms) const;

private:
    using Chain = std::bitset<room_slots>; ///< each link settles a room, so there are no more

    struct Candidate {
        Link link;
        Chain behind;
        int weight;
    };

    Chain chain_behind(const RoomSet& rooms) const;
    void consider(Link link, const RoomSet& builds_on);
    void try_wumpus_room(const Dangers& dangers);
    void try_alone(const Clue& clue);
    void try_overlap(const Clue& first, const Clue& second);
    void take(Candidate step);

    Assist given_;
    RoomSet shown_;
    std::vector<Link> links_;
    std::vector<Chain> chains_; ///< of each link, itself included
    PerRoom<std::uint8_t> settled_by_;
    RoomSet clear_;
    RoomSet deadly_;
    std::optional<Candidate> lightest_;
};

/// Clues that share no room and need `hazards` between them, if the search finds such.
std::optional<std::vector<Clue>> taking_up(int hazards, const std::vector<Clue>& clues,
                                           Budget& budget);

/// As few of the needs as the budget finds that leave no layout in which `assumed` holds. All of
/// them together must leave none.
std::vector<Clue> refuting(const Clue& assumed, const Evidence& evidence, Budget& budget);

} // namespace lair
