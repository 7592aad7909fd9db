// The searches behind proofs by counting and by cases.
//
// Counting needs clues that share no room, since only then do their hazards add up. Call two clues
// "rivals" if they share a room. Suppose that a cave has two pits, and three breezes:
//
//     1: a pit in A or B       2: a pit in B or C       3: a pit in C or D
//
// Clue 2 is a rival of both others, but 1 and 3 are not rivals. They take up both pits, so every
// room but A, B, C and D is clear. Such a choice of clues is a "packing".
#include "reason/long_steps.hpp"

#include "lair/reason/counting.hpp"

#include <bitset>
#include <compare>
#include <cstddef>

namespace lair {
namespace {

/// A set of clues, as bits for their indexes. It has space for one per room and one per column.
using ClueSet = std::bitset<room_slots + largest_cave.width>;

/// Clues of which no two are rivals, and the hazards that they need between them.
struct Packing {
    ClueSet clues;
    int hazards = 0;

    Packing operator+(const Packing& other) const {
        return {.clues = clues | other.clues, .hazards = hazards + other.hazards};
    }
};

/// How much a clue stands in the way of others. Fewer rivals are better, and then fewer rooms.
struct Tangle {
    std::size_t rivals;
    int rooms;

    auto operator<=>(const Tangle&) const = default;
};

/// Searches for the packing that needs the most hazards. That is a hard problem in general (the
/// heaviest independent set of a graph), so the search turns greedy once the budget is used up.
class Packer {
public:
    Packer(const std::vector<Clue>& clues, Budget& budget)
        : clues_(clues), rivals_(clues.size()), budget_(budget) {
        for (std::size_t i = 0; i < clues.size(); ++i) {
            for (std::size_t j = 0; j < clues.size(); ++j) {
                rivals_[i][j] = clues[i].rooms.meets(clues[j].rooms);
            }
        }
        budget_.spend(clues.size() * clues.size() / pairs_per_unit_of_work);
    }

    /// The best packing that uses only clues `among` these.
    Packing best_of(const ClueSet& among) {
        if (among.none()) {
            return {};
        }
        budget_.spend(1 + clues_.size() / clues_per_unit_of_work);

        // 1. Clues that no chain of rivals joins cannot hinder each other, so take one group.
        const ClueSet group = first_group(among);

        // 2. Make the greedy choice: the clue that shuts out the fewest others. Call it the pivot.
        const std::size_t pivot = least_tangled(group);
        Packing best = best_with(pivot, group);

        // 3. A best packing holds the pivot or one of its rivals, since otherwise the pivot could
        //    be added to it. So try the rivals in its place, while the budget lasts.
        const ClueSet rivals = rivals_[pivot] & group;
        for (std::size_t clue = 0; clue < clues_.size() && !budget_.used_up(); ++clue) {
            if (rivals[clue] && might_beat(clue, pivot, group)) {
                const Packing other = best_with(clue, group);
                if (other.hazards > best.hazards) {
                    best = other;
                }
            }
        }

        // 4. Add the best packing of the other groups.
        return best + best_of(among & ~group);
    }

private:
    static constexpr std::size_t pairs_per_unit_of_work = 32;
    static constexpr std::size_t clues_per_unit_of_work = 4;

    int hazards_needed(std::size_t clue) const { return clues_[clue].holds.least; }

    /// Whether the rival is worth trying in the pivot's place. It can only do better if it needs
    /// more hazards, or if it leaves a clue free that the pivot shuts out.
    bool might_beat(std::size_t rival, std::size_t pivot, const ClueSet& group) const {
        if (hazards_needed(rival) > hazards_needed(pivot)) {
            return true;
        }
        const ClueSet left_free = rivals_[pivot] & group & ~rivals_[rival];
        return left_free.any();
    }

    /// The best packing that includes `clue`, and takes its other clues from `group`.
    Packing best_with(std::size_t clue, const ClueSet& group) {
        Packing alone;
        alone.clues.set(clue);
        alone.hazards = hazards_needed(clue);
        return alone + best_of(group & ~rivals_[clue]);
    }

    /// The first clue `among` these, and all of them that a chain of rivals joins to it.
    ClueSet first_group(const ClueSet& among) const {
        std::size_t first = 0;
        while (!among[first]) {
            ++first;
        }
        ClueSet group;
        group.set(first);

        ClueSet before;
        while (group != before) {
            before = group;
            for (std::size_t clue = first; clue < clues_.size(); ++clue) {
                if (group[clue]) {
                    group |= rivals_[clue] & among;
                }
            }
        }
        return group;
    }

    /// The clue of the group with the smallest Tangle, or the first such clue if several tie.
    std::size_t least_tangled(const ClueSet& group) const {
        std::size_t best = 0;
        std::optional<Tangle> smallest;
        for (std::size_t clue = 0; clue < clues_.size(); ++clue) {
            if (!group[clue]) {
                continue;
            }
            const Tangle tangle{.rivals = (rivals_[clue] & group).count(),
                                .rooms = clues_[clue].rooms.size()};
            if (!smallest || tangle < *smallest) {
                best = clue;
                smallest = tangle;
            }
        }
        return best;
    }

    const std::vector<Clue>& clues_;
    std::vector<ClueSet> rivals_; ///< The rivals of each clue, among which it counts itself.
    Budget& budget_;
};

} // namespace

std::optional<std::vector<Clue>> clues_taking_up(int hazards, const std::vector<Clue>& clues,
                                                 Budget& budget) {
    ClueSet all;
    for (std::size_t index = 0; index < clues.size(); ++index) {
        all.set(index);
    }
    const Packing best = Packer(clues, budget).best_of(all);
    if (best.hazards < hazards) {
        return std::nullopt;
    }
    std::vector<Clue> chosen;
    for (std::size_t index = 0; index < clues.size(); ++index) {
        if (best.clues[index]) {
            chosen.push_back(clues[index]);
        }
    }
    return chosen;
}

// Starts by citing every need, and tries to do without each in turn. If the other needs still
// contradict the assumption, the reader can be spared that one. When the budget runs out the rest
// stay, so the proof is longer than it might be, but never wrong.
std::vector<Clue> clues_refuting(const Clue& assumed, const Evidence& evidence, Budget& budget) {
    std::vector<Clue> cited = evidence.needs;
    std::size_t on_trial = 0;
    while (on_trial < cited.size() && !budget.used_up()) {
        std::vector<Clue> without_it = cited;
        // This both leaves out the need that is on trial, and adds the assumption.
        without_it[on_trial] = assumed;
        const std::optional<LayoutCount> count = count_within(budget, without_it, evidence);
        const bool still_refuted = count && count->layouts == 0;
        if (still_refuted) {
            cited.erase(cited.begin() + static_cast<std::ptrdiff_t>(on_trial));
        } else {
            ++on_trial;
        }
    }
    return cited;
}

} // namespace lair
