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

/// If just one of the two rooms holds one of the `things`, moves it to the other room.
void swap_rooms(RoomSet& things, Room first, Room second) {
    if (things.contains(first) && !things.contains(second)) {
        things.erase(first);
        things.insert(second);
    } else if (things.contains(second) && !things.contains(first)) {
        things.erase(second);
        things.insert(first);
    }
}

/// All that the search moves about on a map.
struct Draft {
    Layout layout;
    RoomSet gems;
};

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

        Draft draft = draw_first_draft();
        int score = 0;
        int games_by_hints = 0;
        for (int tried = 0; tried < tries && games_by_hints < most_games_by_hints; ++tried) {
            checkpoint_();
            const Draft next = swap_two_rooms(draft);
            const Knots knots = count_knots(next);
            const int penalties = penalties_of(next, knots);
            if (penalties == 0) {
                ++games_by_hints;
                if (hints_win_everything(next)) {
                    return Cave(rules_with_gems(next), next.layout);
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
    /// Draws a room for everything, with nothing beside the start. In the Lair it also walls the
    /// Wumpus in with pits, and notes those rooms as fixed.
    Draft draw_first_draft() {
        RoomSet free = free_rooms(rules_) - rules_.map.beside(rules_.start());
        Draft draft{};
        Layout& layout = draft.layout;
        if (spec_.plaque.lair) {
            layout.goal = random_.one_of(rooms_for_lair(free));
            layout.hazards = rules_.map.beside(layout.goal);
            fixed_rooms_ = layout.hazards | RoomSet{layout.goal};
            free -= fixed_rooms_;
        } else {
            layout.goal = take_rooms(1, free, random_).front();
        }
        const int hazards_left = rules_.hazards - layout.hazards.size();
        layout.hazards |= take_rooms(hazards_left, free, random_);
        layout.floods = take_rooms(rules_.floods, free, random_);
        draft.gems = take_rooms(spec_.gems, free, random_);
        return draft;
    }

    /// The free rooms in which the Lair's Wumpus may sleep. They are in the far half of the cave,
    /// and against rock or the edge, so that few pits wall them in.
    RoomSet rooms_for_lair(const RoomSet& free) const {
        constexpr int sides_of_a_room = 4;
        RoomSet rooms;
        for (const Room room : free) {
            const bool is_far = room.column >= rules_.size().width / 2;
            const bool has_a_wall = rules_.map.beside(room).size() < sides_of_a_room;
            if (is_far && has_a_wall) {
                rooms.insert(room);
            }
        }
        return rooms;
    }

    /// Draws a room that holds something, and swaps its contents with those of another room. Half
    /// of the time, that other room is within two steps.
    Draft swap_two_rooms(Draft draft) {
        Layout& layout = draft.layout;
        RoomSet goal{layout.goal};
        const RoomSet filled = layout.hazards | layout.floods | goal | draft.gems;
        const Room from = random_.one_of(filled - fixed_rooms_);
        const RoomSet others = free_rooms(rules_) - fixed_rooms_ - RoomSet{from};
        const Room to = draw_destination(rules_.map, from, others, random_);

        swap_rooms(layout.hazards, from, to);
        swap_rooms(layout.floods, from, to);
        swap_rooms(draft.gems, from, to);
        swap_rooms(goal, from, to);
        layout.goal = goal.front();
        return draft;
    }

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
        const Map& map = rules_.map;
        const Layout& layout = draft.layout;

        const SmallRoomSet unreached_gems = SmallRoomSet(draft.gems) - knots.visited;
        // A gem should lie neither beside another gem nor beside the start.
        const RoomSet crowded_gems = draft.gems & map.beside(draft.gems | RoomSet{rules_.start()});
        // A flood matters only if the player enters it, and it hides a warning.
        const SmallRoomSet telling_floods =
            SmallRoomSet(layout.floods & map.beside(layout.hazards)) & knots.visited;
        const int idle_floods = rules_.floods - telling_floods.size();
        int flaws = unreached_gems.size() + crowded_gems.size() + idle_floods;

        // A survey that shows the first column empty gives that whole column away at the start.
        if (rules_.twists.contains(Twist::Survey) && !map.column(0).meets(layout.hazards)) {
            ++flaws;
        }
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
        Solver solver(rules_with_gems(draft), draft.layout, routine_or_hint_insight);
        if (!solver.won()) {
            return false;
        }
        if (!solver.known().gems_left().empty()) {
            solver.explore_after_win();
        }
        return solver.known().gems_left().empty();
    }

    Rules rules_with_gems(const Draft& draft) const {
        Rules rules = rules_;
        rules.gems = draft.gems;
        return rules;
    }

    const CaveSpec& spec_;
    Rules rules_;
    KnotCounter counter_;
    Random& random_;
    const Checkpoint& checkpoint_;
    RoomSet fixed_rooms_; ///< The Lair's Wumpus and the pits around it, which no swap may move.
};

/// Completes the rules of the spec with a size, its number of hazards, rock and any veins.
Rules draw_knotted_rules(const CaveSpec& spec, Random& random) {
    constexpr int rooms_for_a_rock = 13;
    constexpr int hazards_in_100_rooms = 23;
    const Size size = random.one_of(spec.sizes);
    Rules rules = spec.rules;
    rules.map = size;
    rules.hazards = size.area() * hazards_in_100_rooms / 100;
    rules.map = draw_rock(rules, size.area() / rooms_for_a_rock, random);
    rules.map = draw_veins(rules, random);
    return rules;
}

} // namespace

Cave knotted_cave(CaveSpec spec, Seed seed, int most_maps, const Checkpoint& checkpoint) {
    constexpr int maps_for_a_hard_knot = 5;
    Random random(seed);
    for (int tried = 0; tried < most_maps; ++tried) {
        if (tried == maps_for_a_hard_knot) {
            // No door promises a hard knot, so the player is not kept waiting for one.
            spec.hard = false;
        }
        KnotSearch search(spec, draw_knotted_rules(spec, random), random, checkpoint);
        if (const std::optional<Cave> cave = search.anneal()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave with enough knots for this Expedition; try another seed");
}

} // namespace lair
