#include "reason/steps.hpp"

#include "lair/reason/counting.hpp"

#include <bitset>
#include <utility>

namespace lair {
namespace {

/// Looks for the set of clues that needs the most hazards, among those in which no two are rivals:
/// share a room. That is a hard problem, so it turns greedy once the budget is used up.
class Packer {
public:
    /// A clue for each room, and one for each column.
    using Clues = std::bitset<room_slots + largest_cave.width>;

    struct Packing {
        Clues clues;
        int hazards = 0;

        Packing operator+(const Packing& other) const {
            return {clues | other.clues, hazards + other.hazards};
        }
    };

    Packer(const std::vector<Clue>& clues, Budget& budget)
        : clues_(clues), rivals_(clues.size()), budget_(budget) {
        for (std::size_t i = 0; i < clues.size(); ++i) {
            for (std::size_t j = 0; j < clues.size(); ++j) {
                rivals_[i][j] = clues[i].rooms.meets(clues[j].rooms);
            }
        }
        budget_.spend(clues.size() * clues.size() / 32);
    }

    Packing best_of(const Clues& among) {
        if (among.none()) {
            return {};
        }
        budget_.spend(1 + clues_.size() / 4);
        const Clues group = first_group(among);
        const std::size_t pivot = least_tangled(group);
        // Some best set holds the pivot or one of its rivals. A rival is only worth trying if it
        // needs more, or leaves a clue free that the pivot does not.
        Packing best = best_with(pivot, group);
        const Clues rivals = rivals_[pivot] & group;
        for (std::size_t i = 0; i < clues_.size() && !budget_.used_up(); ++i) {
            if (rivals[i] && (need(i) > need(pivot) || (rivals & ~rivals_[i]).any())) {
                const Packing other = best_with(i, group);
                best = other.hazards > best.hazards ? other : best;
            }
        }
        return best + best_of(among & ~group);
    }

private:
    int need(std::size_t clue) const { return clues_[clue].holds.least; }

    Packing best_with(std::size_t clue, const Clues& group) {
        return Packing{Clues().set(clue), need(clue)} + best_of(group & ~rivals_[clue]);
    }

    /// The first clue, and all that are tied to it by a chain of rivals.
    Clues first_group(const Clues& among) const {
        Clues group;
        for (Clues before = among; std::exchange(before, group) != group;) {
            for (std::size_t i = 0; i < clues_.size(); ++i) {
                if (group[i] || (among[i] && group.none())) {
                    group |= rivals_[i] & among;
                }
            }
        }
        return group;
    }

    std::size_t least_tangled(const Clues& group) const {
        std::size_t best = 0;
        std::pair least_tangle{clues_.size() + 1, 0};
        for (std::size_t i = 0; i < clues_.size(); ++i) {
            if (!group[i]) {
                continue;
            }
            const std::pair tangle{(rivals_[i] & group).count(), clues_[i].rooms.size()};
            if (tangle < least_tangle) {
                best = i;
                least_tangle = tangle;
            }
        }
        return best;
    }

    const std::vector<Clue>& clues_;
    std::vector<Clues> rivals_; ///< of each clue, itself included
    Budget& budget_;
};

} // namespace

std::optional<std::vector<Clue>> taking_up(int hazards, const std::vector<Clue>& clues,
                                           Budget& budget) {
    Packer::Clues all;
    for (std::size_t i = 0; i < clues.size(); ++i) {
        all.set(i);
    }
    const Packer::Packing best = Packer(clues, budget).best_of(all);
    if (best.hazards < hazards) {
        return std::nullopt;
    }
    std::vector<Clue> chosen;
    for (std::size_t i = 0; i < clues.size(); ++i) {
        if (best.clues[i]) {
            chosen.push_back(clues[i]);
        }
    }
    return chosen;
}

std::vector<Clue> refuting(const Clue& assumed, const Evidence& evidence, Budget& budget) {
    std::vector<Clue> cited = evidence.needs;
    for (std::size_t i = 0; i < cited.size() && !budget.used_up();) {
        std::vector<Clue> others = cited;
        others[i] = assumed;
        if (const auto count = count_within(budget, others, evidence);
            count && count->layouts == 0) {
            cited.erase(cited.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
    return cited;
}

} // namespace lair
