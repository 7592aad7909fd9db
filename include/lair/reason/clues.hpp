// All that a player knows, in one shape: these rooms hold at least so many, and at most so many.
//
// A breeze says that the rooms in reach hold at least one pit. An echo of two says that they hold
// exactly two, and silence that they hold none. Odds, proofs, grades and the generator read such
// clues, and do not ask what made them. A "hazard" is a monster or a pit. The Wumpus is not one,
// and has clues of its own.
#pragma once

#include "lair/core/knowledge.hpp"

#include <cstddef>
#include <vector>

namespace lair {

/// What made a clue. The sentences of a proof need this, to say where the reader should look.
enum class Source {
    Warning, ///< A warning, or the lack of one, in the room Clue::place.
    Total,   ///< The number of hazards in the whole cave.
    Tally,   ///< The count for a column or a vein, numbered Clue::tally.
    Seen,    ///< Visited rooms and gems, and what a stone, a charm or the arrow has shown.
    Arrow,   ///< An arrow that missed.
};

/// The `rooms` hold between `holds.least` and `holds.most` hazards. In a clue about the Wumpus,
/// `holds` is 1 if it is in one of the rooms, and 0 if it is in none.
struct Clue {
    RoomSet rooms;
    Range holds;
    Source source = Source::Seen;
    Room place{};          ///< Where the warning was felt, or the danger was seen.
    std::size_t tally = 0; ///< An index in Knowledge::tallies.
};

/// Whether the clue clears its rooms with no thought at all. A tally of 0 is not silence, because
/// the player has to look it up.
constexpr bool is_silence(const Clue& clue) {
    return clue.holds.most == 0 && clue.source != Source::Tally;
}

/// Whether the cave is a classic one, of any size, in which a warning says only "none" or "some" of
/// the four rooms beside it. This is the one question that the reasoning asks about a kind of cave.
/// In such a cave the layouts are counted without a budget, best play may be searched, and proofs
/// use Reason::Counting in place of a chain of smaller inferences.
inline bool has_only_classic_clues(const Rules& rules) {
    return !rules.twisted();
}

/// The clues about the monsters or pits, apart from their total.
std::vector<Clue> hazard_clues(const Knowledge& known);

/// The clues about the Wumpus, apart from there being just one. There are none unless it lives. The
/// first clue always lists the rooms that are seen not to hold it.
std::vector<Clue> wumpus_clues(const Knowledge& known);

/// Where danger may still be.
struct Dangers {
    RoomSet suspects;     ///< The rooms that may hold a monster or a pit.
    RoomSet wumpus_rooms; ///< The rooms that may hold the Wumpus.

    RoomSet safe_among(const RoomSet& rooms) const { return rooms - suspects - wumpus_rooms; }

    /// Puts two findings together: danger can only be where both allow it.
    friend Dangers operator&(const Dangers& a, const Dangers& b) {
        return {a.suspects & b.suspects, a.wumpus_rooms & b.wumpus_rooms};
    }
};

/// The clues after the two simplest inferences, from which all harder reasoning starts. Silence
/// clears its rooms. And since there is one Wumpus, it must be beside every stench.
struct Evidence {
    Dangers dangers;
    /// The clues that a layout still needs to satisfy: every hazard clue that is not silence, cut
    /// down to those of its rooms that are suspects.
    std::vector<Clue> needs;
    int hazards = 0; ///< How many monsters or pits the cave has.

    explicit Evidence(const Knowledge& known);

    /// Takes in what one more visited room tells, which is quicker than starting afresh. Call
    /// trim() after the last such room, before reading `needs`.
    void add_room(const Knowledge& known, Room room);
    /// Cuts each of the `needs` down to the rooms that are still suspects.
    void trim();

private:
    void add_hazard_clue(const Clue& clue);
    void add_wumpus_clue(const Clue& clue);
};

} // namespace lair
