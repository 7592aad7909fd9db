// Checks a proof as a reader would: by the clues that it cites, with none of the solver's code.
#pragma once

#include "lair/reason/proof.hpp"

#include <map>

namespace lair::test {

class Reader {
public:
    explicit Reader(const Knowledge& known);

    void check(const Proof& proof);
    /// Returns the rooms that the links show to hold hazards.
    RoomSet check(const std::vector<Link>& links);

    /// How often each reason has been checked, in all tests so far.
    static inline std::map<Reason, int> reasons_seen;

private:
    bool is_about(const Clue& cited, Room room) const;
    void check_clues_of(const Link& link, const RoomSet& shown) const;
    Clue as_seen(const Clue& cited) const;
    void check_cited(const Clue& cited, const RoomSet& found) const;
    RoomSet wumpus_rooms_left(const std::vector<Clue>& clues) const;
    static void check_overlap(const Link& link);
    static void check_hub(const Link& link);
    void check_counting(const Link& link) const;
    void check_cases(const Link& link) const;
    bool has_layout(const Link& link, RoomSet placed, RoomSet open) const;

    const Knowledge& known_;
    RoomSet silent_; ///< The rooms that are clear without any link.
    RoomSet wumpus_rooms_;
    RoomSet clear_;
    RoomSet deadly_;
};

} // namespace lair::test
