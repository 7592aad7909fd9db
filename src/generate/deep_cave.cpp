// Finds one cave in which every stop is a deep knot. The search anneals drafts as knotted_cave.cpp
// does, but needs only one check, because the count of deep knots is both quick and sound.
//
// The right number of knots does not make a good cave. Left alone, the search repeats one trick
// down a corridor, and leaves the veins and the survey idle. So it is also charged for dull knots.
//
// Only whole numbers decide anything, so that a seed gives the same cave everywhere. The penalties
// and the order of the draws decide every seed's caves.
#include "generate/deep_cave.hpp"

#include "generate/deep_knots.hpp"
#include "generate/drafts.hpp"
#include "generate/layouts.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <vector>

namespace lair {
namespace {

/// What a draft is charged for each way in which it falls short.
namespace deep_penalty {
constexpr int wrong_knot = 6;
constexpr int wrong_hoard = 4;
constexpr int easy_shot = 6;
constexpr int no_win = 4;
constexpr int flaw = 2;
} // namespace deep_penalty

/// Counts the knots that a draft has too many or too few. A hoard has one after the goal.
int count_wrong_deep_knots(const Plaque& plaque, const DeepKnots& knots) {
    const int wanted_after_goal = plaque.hoard ? 1 : 0;
    return std::abs(knots.to_goal - plaque.knots) +
           std::abs(knots.after_goal() - wanted_after_goal);
}

/// Counts the knots that are hard for the wrong reason: there are too many clues to look through,
/// or what the door calls one knot takes two separate thoughts.
int count_unfair_knots(const std::vector<DeepKnot>& knots) {
    constexpr int most_open_clues = 13;
    const auto is_unfair = [](const DeepKnot& knot) {
        return knot.open_clues > most_open_clues || !knot.is_one_thought;
    };
    return static_cast<int>(std::ranges::count_if(knots, is_unfair));
}

/// Counts the knots that are like an earlier one.
int count_repeats(const std::vector<DeepKnot>& knots) {
    int repeats = 0;
    for (auto knot = knots.begin(); knot != knots.end(); ++knot) {
        const auto is_alike = [&](const DeepKnot& earlier) { return knot->is_like(earlier); };
        if (std::any_of(knots.begin(), knot, is_alike)) {
            ++repeats;
        }
    }
    return repeats;
}

/// Adding up to the total is fun only once in a cave, and not as its opening. Counts the other
/// uses.
int count_dull_totals(const std::vector<DeepKnot>& knots) {
    int dull = 0;
    bool has_used_total = false;
    for (std::size_t stop = 0; stop < knots.size(); ++stop) {
        if (knots[stop].may_use(ClueKind::Total)) {
            if (stop == 0 || has_used_total) {
                ++dull;
            }
            has_used_total = true;
        }
    }
    return dull;
}

/// Counts the twists, of veins and the survey, that no knot on the way to the goal needs.
int count_idle_twists(Twists twists, const DeepKnots& knots) {
    const auto is_needed = [&](ClueKind kind) {
        return std::any_of(knots.all.begin(), knots.all.begin() + knots.to_goal,
                           [kind](const DeepKnot& knot) { return knot.must_use(kind); });
    };
    int idle = 0;
    if (twists.contains(Twist::Veins) && !is_needed(ClueKind::Vein)) {
        ++idle;
    }
    if (twists.contains(Twist::Survey) && !is_needed(ClueKind::Column)) {
        ++idle;
    }
    return idle;
}

/// What the Lair's ending is charged. Its last knot must itself make the shot sure, with no walk
/// between. In a hard Lair, that shot covers several rooms in which the Wumpus may be.
int penalties_of_shot(const CaveSpec& spec, const DeepKnots& knots) {
    int penalties = 0;
    if (std::ranges::none_of(knots.all, &DeepKnot::makes_goal_sure)) {
        penalties += deep_penalty::easy_shot;
    }
    if (spec.hard && knots.wumpus_rooms <= 1) {
        penalties += deep_penalty::flaw;
    }
    return penalties;
}

/// How far a draft falls short of the cave that is asked for. It is 0 if nothing is wrong.
int deep_penalties(const CaveSpec& spec, const Rules& rules, const Draft& draft,
                   const DeepKnots& knots) {
    const int flaws = count_misplaced(rules, draft, knots.visited) + count_unfair_knots(knots.all) +
                      count_repeats(knots.all) + count_dull_totals(knots.all) +
                      count_idle_twists(rules.twists, knots);
    int penalties = deep_penalty::wrong_knot * count_wrong_deep_knots(spec.plaque, knots) +
                    deep_penalty::flaw * flaws;
    if (spec.plaque.hoard && knots.hoarded_gems != 1) {
        penalties += deep_penalty::wrong_hoard; // Just the last gem lies behind a hoard's knot.
    }
    if (spec.plaque.lair) {
        penalties += penalties_of_shot(spec, knots);
    }
    if (!knots.won) {
        penalties += deep_penalty::no_win;
    }
    return penalties;
}

/// The search on one map.
class DeepSearch {
public:
    DeepSearch(const CaveSpec& spec, const Rules& rules, Random& random,
               const Checkpoint& checkpoint)
        : spec_(spec), rules_(rules), counter_(rules), random_(random), checkpoint_(checkpoint) {}

    /// Returns the cave that is asked for, or nothing if this map's tries run out first. The knots
    /// are tied first, with no gem but a hoard's last, because gems get in the way of the swaps.
    std::optional<Cave> anneal() {
        constexpr int tries = 3000;
        constexpr int strictness = 3;

        CaveSpec bare_spec = spec_;
        bare_spec.gems = spec_.plaque.hoard ? 1 : 0;
        Draft draft = draw_first_draft(bare_spec, rules_, random_);
        int penalties = penalties_of(draft);
        for (int tried = 0; tried < tries; ++tried) {
            checkpoint_();
            const Draft next = swap_two_rooms(rules_, draft, random_);
            if (next.layout == draft.layout && next.gems == draft.gems) {
                continue;
            }
            const int next_penalties = recall_penalties_of(next);
            if (accepts_loss(next_penalties - penalties, strictness, random_)) {
                draft = next;
                penalties = next_penalties;
            }
            if (next_penalties == 0) {
                if (const std::optional<Cave> cave = add_gems(draft)) {
                    return cave;
                }
            }
        }
        return std::nullopt;
    }

private:
    /// Adds the missing gems to a faultless draft, one by one. A gem shows its room to be safe, so
    /// in many rooms it would spoil a knot. Returns nothing if no room is left for one.
    std::optional<Cave> add_gems(Draft draft) {
        RoomSet untried = empty_rooms(rules_with_gems(rules_, draft), draft.layout);
        while (draft.gems.size() < spec_.gems) {
            if (untried.empty()) {
                return std::nullopt;
            }
            Draft next = draft;
            next.gems |= take_rooms(1, untried, random_);
            if (penalties_of(next) == 0) {
                draft = next;
            }
        }
        return Cave(rules_with_gems(rules_, draft), draft.layout);
    }

    int penalties_of(const Draft& draft) {
        return deep_penalties(spec_, rules_, draft, counter_.count(draft.layout, draft.gems));
    }

    /// The same, but counts each draft only once. A search that is nearly done turns most swaps
    /// down, and so draws the same few hundred again and again.
    int recall_penalties_of(const Draft& draft) {
        const DraftKey key{SmallRoomSet(draft.layout.hazards), SmallRoomSet(draft.layout.goal),
                           SmallRoomSet(draft.layout.floods), SmallRoomSet(draft.gems)};
        const auto [entry, is_new] = known_penalties_.try_emplace(key);
        if (is_new) {
            entry->second = penalties_of(draft);
        }
        return entry->second;
    }

    using DraftKey = std::array<SmallRoomSet, 4>;

    std::map<DraftKey, int> known_penalties_;
    const CaveSpec& spec_;
    Rules rules_;
    DeepKnotCounter counter_;
    Random& random_;
    const Checkpoint& checkpoint_;
};

} // namespace

std::optional<Cave> deep_cave(const CaveSpec& spec, Seed seed, int most_maps,
                              const Checkpoint& checkpoint) {
    Random random(seed);
    for (int tried = 0; tried < most_maps; ++tried) {
        DeepSearch search(spec, draw_map_rules(spec, random), random, checkpoint);
        if (const std::optional<Cave> cave = search.anneal()) {
            return cave;
        }
    }
    return std::nullopt;
}

} // namespace lair
