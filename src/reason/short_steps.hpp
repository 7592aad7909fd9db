// The short steps of a proof are the links that need no search: one Wumpus, only place, all found
// and overlap (see Reason). Each looks at one clue or two, and may build on earlier steps.
//
// A step here is an inference, not a move. A room is "settled" once a step shows it to be clear or
// deadly. The steps have two uses. A proof takes from them the chain that leads to its room. And
// where a position is too tangled to count, they are all that is known of it.
//
// Where the short steps run out, a proof may ask for hub steps (hub.hpp), and carry on from those.
#pragma once

#include "lair/reason/proof.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

namespace lair {

/// How hard a link is to follow. Of two proofs, the player is given the "lighter", whose links have
/// the smaller sum of weights.
int weight_of(const Link& link);

/// What is left of a clue once the hazards that are `found` are taken out of its rooms and its
/// count.
Clue without_found(Clue clue, const RoomSet& found);

/// The hazards that a proof may take for granted, because the routine has put them on the map.
RoomSet hazards_needing_no_link(const Knowledge& known);

/// The rooms that a proof may take to be clear: those that the player's own proofs have cleared
/// and, under Assist::Pairs, all that the map shows clear.
RoomSet clear_needing_no_link(const Knowledge& known);

/// All that the short steps settle in one position, and how.
class ShortSteps {
public:
    /// Takes steps until none is left.
    ShortSteps(const Knowledge& known, const Evidence& evidence);

    /// Takes every hub step that is possible now, and then the short steps that follow. Returns
    /// whether there was any.
    bool take_hub_steps();

    /// The suspects that are shown to hold no hazard.
    const RoomSet& clear() const { return clear_; }
    /// The rooms that are shown to hold a hazard, including hazards_needing_no_link().
    const RoomSet& deadly() const { return deadly_; }

    /// The links that settle these rooms, and those that they build on, in the order of a proof.
    std::vector<Link> chain_for(const RoomSet& rooms) const;

private:
    /// A set of links, as bits for their indexes in links_. Each link settles at least one room, so
    /// there are never more links than rooms.
    using Chain = std::bitset<room_slots>;

    /// A step that could be taken next.
    struct Candidate {
        Link link;
        Chain behind; ///< The earlier links that it builds on.
        int weight;   ///< The weight of the link and of all those behind it.
    };

    RoomSet settled() const { return clear_ | deadly_; }
    Chain chain_behind(const RoomSet& rooms) const;

    void take_short_steps();
    void find_lightest_step();
    void try_one_wumpus();
    void try_only_place(const Clue& clue);
    void try_all_found(const Clue& clue);
    void try_overlap(const Clue& first, const Clue& second);
    void consider(Link link, const RoomSet& builds_on);
    void take_hub_step(const HubStep<RoomSet>& step, const std::vector<Clue>& needs);
    void take(Link link, Chain behind);

    Assist assist_;
    Dangers dangers_;           ///< Where danger may be, before any step is taken.
    std::vector<Clue> clues_;   ///< The clues that still have a room to settle.
    RoomSet granted_;           ///< The hazards that need no link.
    std::vector<Link> links_;   ///< The steps that were taken, in order.
    std::vector<Chain> chains_; ///< For each link, the link itself and all that it builds on.
    PerRoom<std::uint8_t> settled_by_; ///< For each settled room, the index of its link.
    RoomSet clear_;
    RoomSet deadly_;
    std::optional<Candidate> lightest_; ///< The best next step that has been found so far.
};

} // namespace lair
