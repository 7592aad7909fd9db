// Ties knots into a cave, by annealing. Only whole numbers decide anything, so that a seed gives
// the same cave everywhere.
#include "generate/carve.hpp"
#include "generate/knots.hpp"
#include "generate/layouts.hpp"
#include "lair/generate/generate.hpp"
#include "lair/generate/grade.hpp"

#include <algorithm>

namespace lair {
namespace {

/// What a draft scores on its way to the pattern. Every seed's caves depend on these.
namespace worth {
constexpr int knot = 6;
constexpr int win = 6;
constexpr int detail = 3; ///< a gem, a hard knot, a telling flood
constexpr int rooms_a_point = 4;
} // namespace worth

/// A person's walk: routine, and at a knot the hint's proof, if that can be followed.
Dangers followable_insight(const Knowledge& seen, const Evidence& evidence) {
    constexpr int most_overlaps = 3;
    Knowledge known = seen;
    known.assist = Assist::Routine;
    const Routine routine = routine_of(known);
    if (const Dangers left{routine.suspects, routine.wumpus_rooms};
        !sure_moves(known, left).empty()) {
        return left;
    }
    return by_proof(known, evidence, [](const Proof& proof) {
        return std::ranges::count(proof.links, Reason::Overlap, &Link::reason) <= most_overlaps;
    });
}

struct Draft {
    Layout layout;
    RoomSet gems;
};

/// One try at a pattern, on one map.
class Tier {
public:
    Tier(const Pattern& pattern, const Rules& rules, Random& random)
        : wanted_(pattern), rules_(rules), counter_(rules), random_(random) {}

    std::optional<Cave> anneal() {
        constexpr int tries = 4000;
        constexpr int strictness = 3;
        Draft draft = first_draft();
        int score = 0;
        for (int tried = 0; tried < tries && proofs_left_ > 0; ++tried) {
            const Draft next = changed(draft);
            Knots knots = counter_.count(next.layout, next.gems, Untying::Overlaps);
            if (faults_of(next, knots) == 0) {
                const int hard = knots.hard;
                knots = counter_.count(next.layout, next.gems, Untying::Exact);
                knots.hard = hard;
            }
            const int faults = faults_of(next, knots);
            if (faults == 0 && can_be_followed(next)) {
                return Cave(rules_, next.layout);
            }
            const int next_score = knots.visited.size() / worth::rooms_a_point - faults;
            if (tried == 0 || forgives(score - next_score, strictness, random_)) {
                draft = next;
                score = next_score;
            }
        }
        return std::nullopt;
    }

private:
    Draft first_draft() {
        RoomSet free = free_rooms(rules_) - rules_.map.beside(rules_.start());
        const auto draw = [&](int count) { return draw_rooms(count, free, random_); };
        const Room goal = wanted_.plaque.lair ? draw_lair(free) : draw(1).front();
        walls_ = wanted_.plaque.lair ? rules_.map.beside(goal) | RoomSet{goal} : RoomSet{};
        free -= walls_;
        const RoomSet pits = walls_ - RoomSet{goal};
        return {{pits | draw(rules_.hazards - pits.size()), goal, draw(rules_.floods)},
                draw(wanted_.gems)};
    }

    /// Far from the start, and against rock or the edge.
    Room draw_lair(RoomSet rooms) {
        for (const Room room : rooms) {
            if (room.column < rules_.size().width / 2 || rules_.map.beside(room).size() == 4) {
                rooms.erase(room);
            }
        }
        return random_.one_of(rooms);
    }

    /// Swaps what two rooms hold. The Lair and its walls stay.
    Draft changed(Draft draft) {
        Layout& layout = draft.layout;
        RoomSet goal{layout.goal};
        const RoomSet filled = layout.hazards | layout.floods | goal | draft.gems;
        const Room from = random_.one_of(filled - walls_);
        const RoomSet others = free_rooms(rules_) - walls_ - RoomSet{from};
        const RoomSet close = rules_.map.beside(rules_.map.beside(from) | RoomSet{from}) & others;
        const RoomSet both{
            from, random_.one_of(random_.below(2) == 0 && !close.empty() ? close : others)};
        for (RoomSet* things : {&layout.hazards, &layout.floods, &goal, &draft.gems}) {
            if ((*things & both).size() == 1) {
                *things = (*things | both) - (*things & both);
            }
        }
        layout.goal = goal.front();
        return draft;
    }

    /// How far the draft falls short of the pattern, in points.
    int faults_of(const Draft& draft, const Knots& knots) const {
        const Layout& layout = draft.layout;
        const Mask telling =
            Mask(layout.floods & rules_.map.beside(layout.hazards)) & knots.visited;
        const bool dull_survey =
            rules_.twists.contains(Twist::Survey) && !rules_.map.column(0).meets(layout.hazards);
        const int details =
            (Mask(draft.gems) - knots.visited).size() +
            (rules_.map.beside(draft.gems | RoomSet{rules_.start()}) & draft.gems).size() +
            (rules_.floods - telling.size()) + (dull_survey ? 1 : 0) +
            ((knots.to_gems > 0) == wanted_.plaque.hoard ? 0 : 1);
        const int amiss = std::abs(knots.to_goal - wanted_.plaque.knots) +
                          (wanted_.plaque.hoard && knots.after_goal == 0 ? 1 : 0) +
                          (wanted_.hard && knots.hard == 0 ? 1 : 0);
        return worth::knot * amiss + worth::detail * details + (knots.won ? 0 : worth::win);
    }

    /// The last check, and by far the slowest, so a map gets only a few.
    bool can_be_followed(const Draft& draft) {
        --proofs_left_;
        rules_.gems = draft.gems;
        Solver walk(rules_, draft.layout, followable_insight);
        const bool won = walk.won();
        if (won && !walk.known().gems_left().empty()) {
            walk.explore_after_win();
        }
        const bool followed = won && walk.known().gems_left().empty();
        rules_.gems = followed ? draft.gems : RoomSet{};
        return followed;
    }

    const Pattern& wanted_;
    Rules rules_;
    KnotCounter counter_;
    Random& random_;
    RoomSet walls_; ///< the Lair, and the pits around it
    int proofs_left_ = 12;
};

} // namespace

Cave tie(Pattern pattern, Seed seed) {
    constexpr int maps_for_a_hard_knot = 5;
    constexpr int rooms_a_rock = 13;
    constexpr int hazards_in_100_rooms = 23;
    Random random(seed);
    for (int tried = 0; tried < pattern.most_maps; ++tried) {
        pattern.hard = pattern.hard && tried < maps_for_a_hard_knot;
        Rules rules = pattern.rules;
        const Size size = random.one_of(pattern.sizes);
        rules.map = size;
        rules.hazards = size.area() * hazards_in_100_rooms / 100;
        rules.map = draw_rock(rules, size.area() / rooms_a_rock, random);
        if (rules.twists.contains(Twist::Veins)) {
            rules.map = draw_veins(rules, random);
        }
        if (const auto cave = Tier(pattern, rules, random).anneal()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave with enough knots for this Expedition; try another seed");
}

} // namespace lair
