// Finds one cave with an exact number of knots, all of which a person can untie. knots.hpp says
// what a knot is. Two kinds of cave ask for more. In a cave with a hoard, the last gem lies behind
// one more knot after the goal. In the Lair, the Wumpus is walled in by pits and rock.
//
// The search draws a map, and improves a draft of the cave on it by annealing: it swaps what two
// rooms hold, counts the knots, and charges a penalty for each way in which the draft falls short.
// It keeps a swap that makes the draft no worse, and now and then one that makes it worse, so as to
// get out of a dead end. After some thousands of swaps it starts again on a new map.
//
// A draft passes three checks, each much slower than the one before, so that most drafts cost only
// the first: an estimate of its knots, an exact count of them, and a game played by the hints.
//
// Only whole numbers decide anything, so that a seed gives the same cave everywhere. The penalties
// and the order of the draws decide every seed's caves.
#include "generate/knotted_cave.hpp"

#include "generate/drafts.hpp"
#include "generate/hint_insight.hpp"
#include "generate/knots.hpp"
#include "generate/layouts.hpp"
#include "lair/generate/grade.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace lair {
namespace {

/// What a draft is charged for each way in which it falls short.
namespace penalty {
constexpr int wrong_knot = 6;
constexpr int no_win = 6;
constexpr int flaw = 3;
} // namespace penalty

bool has_few_overlaps(const Proof& proof) {
    constexpr int most_overlaps = 3;
    return std::ranges::count(proof.links, Reason::Overlap, &Link::reason) <= most_overlaps;
}

/// The insight of a player who does the routine and, at a knot, follows the hint if its proof has
/// few overlaps.
Dangers routine_or_hint_insight(const Knowledge& seen, const Evidence& evidence) {
    Knowledge known = seen;
    known.assist = Assist::Routine;
    const Routine<RoomSet> routine = routine_of(known);
    const Dangers after_routine{.suspects = routine.suspects, .wumpus_rooms = routine.wumpus_rooms};
    if (!sure_moves(known, after_routine).empty()) {
        return after_routine;
    }
    return hint_insight(known, evidence, has_few_overlaps);
}

/// The search on one map.
class KnotSearch {
public:
    /// The rules hold the map and the number of hazards, and no gems.
    KnotSearch(const CaveSpec& spec, const Rules& rules, Random& random,
               const Checkpoint& checkpoint)
        : spec_(spec), rules_(rules), counter_(rules), random_(random), checkpoint_(checkpoint) {}

    /// Returns the cave that is asked for, or nothing if this map's tries run out first.
    std::optional<Cave> anneal() {
        constexpr int tries = 4000;
        constexpr int most_games_by_hints = 12; // These are slow, so a map gets only a few.
        constexpr int strictness = 3;
        constexpr int rooms_for_a_point = 4;

        Draft draft = draw_first_draft(spec_, rules_, random_);
        int score = 0;
        int games_by_hints = 0;
        for (int tried = 0; tried < tries && games_by_hints < most_games_by_hints; ++tried) {
            checkpoint_();
            const Draft next = swap_two_rooms(rules_, draft, random_);
            const Knots knots = count_knots(next);
            const int penalties = penalties_of(next, knots);
            if (penalties == 0) {
                ++games_by_hints;
                if (hints_win_everything(next)) {
                    return Cave(rules_with_gems(rules_, next), next.layout);
                }
            }

            // A draft that lets the player get further has more room for knots.
            const int next_score = knots.visited.size() / rooms_for_a_point - penalties;
            const bool has_no_score_yet = tried == 0;
            if (has_no_score_yet || accepts_loss(score - next_score, strictness, random_)) {
                draft = next;
                score = next_score;
            }
        }
        return std::nullopt;
    }

private:
    /// Estimates the draft's knots, and counts them exactly only if the estimate finds no fault.
    Knots count_knots(const Draft& draft) {
        const Knots estimate = counter_.count(draft.layout, draft.gems, Untying::Overlaps);
        if (penalties_of(draft, estimate) > 0) {
            return estimate;
        }
        Knots exact = counter_.count(draft.layout, draft.gems, Untying::Exact);
        exact.hard = estimate.hard; // Only the estimate can tell a hard knot from an easy one.
        return exact;
    }

    /// How far the draft falls short of the cave that is asked for. It is 0 if nothing is wrong.
    int penalties_of(const Draft& draft, const Knots& knots) const {
        int penalties = penalty::wrong_knot * count_wrong_knots(knots) +
                        penalty::flaw * count_flaws(draft, knots);
        if (!knots.won) {
            penalties += penalty::no_win;
        }
        return penalties;
    }

    /// Counts the knots that the draft has too many or too few.
    int count_wrong_knots(const Knots& knots) const {
        int wrong = std::abs(knots.to_goal - spec_.plaque.knots);
        if (spec_.plaque.hoard && knots.after_goal == 0) {
            ++wrong; // A hoard needs a knot after the goal.
        }
        if (spec_.hard && knots.hard == 0) {
            ++wrong;
        }
        return wrong;
    }

    /// Counts the lesser faults, which are those of the gems, the floods and the survey.
    int count_flaws(const Draft& draft, const Knots& knots) const {
        int flaws = count_misplaced(rules_, draft, knots.visited);
        // In a hoard, some gem must lie behind a knot that comes after the goal. In any other cave,
        // no gem may.
        const bool has_hoard = knots.to_gems > 0;
        if (has_hoard != spec_.plaque.hoard) {
            ++flaws;
        }
        return flaws;
    }

    /// Whether hints that a person can follow lead to the goal and to every gem.
    bool hints_win_everything(const Draft& draft) const {
        Solver solver(rules_with_gems(rules_, draft), draft.layout, routine_or_hint_insight);
        if (!solver.won()) {
            return false;
        }
        if (!solver.known().gems_left().empty()) {
            solver.explore_after_win();
        }
        return solver.known().gems_left().empty();
    }

    const CaveSpec& spec_;
    Rules rules_;
    KnotCounter counter_;
    Random& random_;
    const Checkpoint& checkpoint_;
};

} // namespace

Cave knotted_cave(CaveSpec spec, Seed seed, int most_maps, const Checkpoint& checkpoint) {
    constexpr int maps_for_a_hard_knot = 5;
    Random random(seed);
    for (int tried = 0; tried < most_maps; ++tried) {
        if (tried == maps_for_a_hard_knot) {
            // No door promises a hard knot, so the player is not kept waiting for one.
            spec.hard = false;
        }
        KnotSearch search(spec, draw_map_rules(spec, random), random, checkpoint);
        if (const std::optional<Cave> cave = search.anneal()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave with enough knots for this Expedition; try another seed");
}

} // namespace lair
