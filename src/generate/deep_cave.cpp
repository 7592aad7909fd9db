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
#include <cstddef>
#include <cstdlib>
#include <vector>

namespace lair {
namespace {

/// What a draft is charged for each way in which it falls short.
namespace deep_penalty {
constexpr int wrong_knot = 6;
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

/// Counts the faults of the Lair's ending. Its last knot must itself make the shot sure, with no
/// walk between. In a hard Lair, that shot covers several rooms in which the Wumpus may be.
int count_flaws_of_shot(const CaveSpec& spec, const DeepKnots& knots) {
    int flaws = 0;
    if (std::ranges::none_of(knots.all, &DeepKnot::makes_goal_sure)) {
        ++flaws;
    }
    if (spec.hard && knots.wumpus_rooms <= 1) {
        ++flaws;
    }
    return flaws;
}

/// How far a draft falls short of the cave that is asked for. It is 0 if nothing is wrong.
int deep_penalties(const CaveSpec& spec, const Rules& rules, const Draft& draft,
                   const DeepKnots& knots) {
    int flaws = count_misplaced(rules, draft, knots.visited) + count_unfair_knots(knots.all) +
                count_repeats(knots.all) + count_dull_totals(knots.all) +
                count_idle_twists(rules.twists, knots);
    if (spec.plaque.lair) {
        flaws += count_flaws_of_shot(spec, knots);
    }
    if (knots.hoarded_gems > 1) {
        ++flaws; // Only the last gem of a hoard lies behind its knot.
    }

    int penalties = deep_penalty::wrong_knot * count_wrong_deep_knots(spec.plaque, knots) +
                    deep_penalty::flaw * flaws;
    if (!knots.won) {
        penalties += deep_penalty::no_win;
    }
    return penalties;
}

/// Returns the cave that is asked for, or nothing if the tries on this map run out first.
std::optional<Cave> anneal_deep_cave(const CaveSpec& spec, const Rules& rules, Random& random,
                                     const Checkpoint& checkpoint) {
    constexpr int tries = 3000;
    constexpr int strictness = 3;

    DeepKnotCounter counter(rules);
    Draft draft = draw_first_draft(spec, rules, random);
    int penalties = deep_penalties(spec, rules, draft, counter.count(draft.layout, draft.gems));
    for (int tried = 0; tried < tries; ++tried) {
        checkpoint();
        const Draft next = swap_two_rooms(rules, draft, random);
        const DeepKnots knots = counter.count(next.layout, next.gems);
        const int next_penalties = deep_penalties(spec, rules, next, knots);
        if (next_penalties == 0) {
            return Cave(rules_with_gems(rules, next), next.layout);
        }
        if (accepts_loss(next_penalties - penalties, strictness, random)) {
            draft = next;
            penalties = next_penalties;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Cave> deep_cave(const CaveSpec& spec, Seed seed, int most_maps,
                              const Checkpoint& checkpoint) {
    Random random(seed);
    for (int tried = 0; tried < most_maps; ++tried) {
        const Rules rules = draw_map_rules(spec, random);
        if (const std::optional<Cave> cave = anneal_deep_cave(spec, rules, random, checkpoint)) {
            return cave;
        }
    }
    return std::nullopt;
}

} // namespace lair
