// All that a player knows, in one shape: these rooms hold at least so many, and at most so many.
// Odds, proofs, grades and the generator read clues, and do not ask what made them.
#pragma once

#include "lair/core/knowledge.hpp"

#include <vector>

namespace lair {

/// What made a clue. Only the sentences of a proof need this.
enum class Source {
    Warning, ///< or the lack of one, in the room `place`
    Total,
    Tally, ///< the one numbered `tally` in Knowledge
    Seen,  ///< visited rooms and gems, and what a stone, a charm or the arrow has shown
    Arrow, ///< one that missed
};

struct Clue {
    RoomSet rooms;
    Range holds;
    Source source = Source::Seen;
    Room place{};
    std::size_t tally = 0;
};

/// Whether the clue clears its rooms with no thought at all. A tally of 0 has to be read first.
constexpr bool is_silence(const Clue& clue) {
    return clue.holds.most == 0 && clue.source != Source::Tally;
}

/// The clues about the monsters or pits, apart from their total.
std::vector<Clue> hazard_clues(const Knowledge& known);

/// The clues about the Wumpus, apart from there being just one. None unless it lives.
std::vector<Clue> wumpus_clues(const Knowledge& known);

/// Where danger may still be.
struct Dangers {
    RoomSet suspects;     ///< may hold a monster or a pit
    RoomSet wumpus_rooms; ///< may hold the Wumpus

    RoomSet safe_among(const RoomSet& rooms) const { return rooms - suspects - wumpus_rooms; }

    /// Both sets of facts at once.
    friend Dangers operator&(const Dangers& a, const Dangers& b) {
        return {a.suspects & b.suspects, a.wumpus_rooms & b.wumpus_rooms};
    }
};

/// The clues boiled down by the two simple proofs: silence, and that there is one Wumpus.
struct Evidence {
    Dangers dangers;
    std::vector<Clue> needs; ///< the clues that are not silence, cut down to their suspects
    int hazards = 0;

    explicit Evidence(const Knowledge& known);

    /// Takes in what one more visited room tells. `needs` is only right again after trim().
    void add_room(const Knowledge& known, Room room);
    void trim();

private:
    void add_hazard_clue(const Clue& clue);
    void add_wumpus_clue(const Clue& clue);
};

} // namespace lair
