// Finds one cave for a Novice: a fair cave of some grade, whose proofs are all short.
//
// Hardly any random layout is such a cave, so the search anneals. It draws some rock and a layout,
// and then moves one thing at a time. It plays each layout with the Solver and gives it points for
// how near it comes. It keeps a move that loses no points, and now and then one that loses some, so
// as to get out of a dead end. After some hundreds of moves it starts again with new rock.
//
// The gems come last. Once a layout is good enough, they are put where a player can prove a way to
// them, except in a hoard, which is a set of gems that earns a bonus. Its last gem lies one lucky
// step further. A gem is itself a clue, so the cave is then judged once more.
//
// No inexact number decides anything, so that a seed gives the same cave everywhere. The points
// and the order of the draws decide every seed's caves.
#include "generate/novice_cave.hpp"

#include "generate/hint_insight.hpp"
#include "generate/layouts.hpp"
#include "lair/generate/grade.hpp"
#include "lair/reason/odds.hpp"
#include "lair/reason/routine.hpp"
#include "lair/reason/sweep.hpp"

#include <algorithm>
#include <optional>

namespace lair {
namespace {

/// What a layout scores for each thing that brings it nearer to the cave that is asked for.
namespace points {
constexpr int insight = 12;
constexpr int telling_flood = 8; ///< A flood that the player enters, and that hides a warning.
constexpr int pinned_hazard = 4;
constexpr int too_easy_win = 6;
constexpr int win = 24;
constexpr int hiding_place = 3; ///< A room beyond proof, in which a hoard's last gem might lie.
} // namespace points

/// The insight of a player who reads one clue at a time, and so sees no overlap: nothing that takes
/// two clues together. Unlike the game's routine, it uses neither the total of hazards nor there
/// being only one Wumpus. Using those would change the Novice's seeds.
Dangers single_clue_insight(const Knowledge& /*known*/, const Evidence& evidence) {
    Routine<RoomSet> routine{.suspects = evidence.dangers.suspects, .wumpus_rooms = {}};
    for (const Clue& clue : evidence.needs) {
        routine.needs.push_back({clue.rooms, clue.holds});
    }
    routine.settle();
    return {.suspects = routine.suspects,
            .wumpus_rooms = evidence.dangers.wumpus_rooms - routine.deadly};
}

bool is_short_proof(const Proof& proof) {
    constexpr std::size_t most_links = 4;
    return proof.links.size() <= most_links;
}

/// The insight of a Novice, who can follow a hint if its proof is short.
Dangers novice_insight(const Knowledge& known, const Evidence& evidence) {
    return hint_insight(known, evidence, is_short_proof);
}

/// Lets a solver that has won go on as far as it can, and returns the gems that it did not reach.
RoomSet explore_and_list_missed_gems(Solver& solver) {
    solver.explore_after_win();
    return solver.known().gems_left();
}

class NoviceSearch {
public:
    NoviceSearch(const CaveSpec& spec, Seed seed, const Checkpoint& checkpoint)
        : spec_(spec), random_(seed), checkpoint_(checkpoint) {}

    /// Draws new rock, and anneals a layout in it. Returns the cave, if that finds one.
    std::optional<Cave> try_new_map() {
        constexpr int tries = 600;
        constexpr int strictness = 2;
        rules_ = spec_.rules;
        rules_.map = draw_rock(rules_, spec_.rock, random_);
        Layout layout = draw_layout(rules_, random_);
        int score = 0;
        for (int tried = 0; tried < tries && !found_; ++tried) {
            checkpoint_();
            const Layout next = move_one_thing(rules_, layout, random_);
            const int next_score = try_layout(next);
            if (accepts_loss(score - next_score, strictness, random_)) {
                layout = next;
                score = next_score;
            }
        }
        return found_;
    }

private:
    /// Returns the layout's points, and sets `found_` if it makes the cave that is asked for. The
    /// demands that are quick to check come first.
    int try_layout(const Layout& layout) {
        // 1. Any layout earns points for how far a perfect player gets.
        Solver solver(rules_, layout);
        const int progress = points_for_progress(solver, layout);
        if (!solver.won()) {
            return progress;
        }

        // 2. A fair one earns more, above all if it is hard enough.
        if (is_too_easy(rules_, layout)) {
            return progress + points::too_easy_win;
        }
        const int score = progress + points::win;
        if (!has_grade(solver) || telling_floods(solver, layout) < wanted_telling_floods()) {
            return score;
        }

        // 3. Only the gems are missing. See where a proof leads after the win.
        const RoomSet on_the_way = solver.known().visited;
        solver.explore_after_win();
        const Knowledge& known = solver.known();
        const RoomSet empty = empty_rooms(rules_, layout);
        const RoomSet provable = empty & known.visited;
        if (!spec_.plaque.hoard) {
            try_gems(layout, draw_proved_gems(provable, on_the_way), RoomSet{});
            return score;
        }

        // 4. A hoard also needs a room beyond proof, so such rooms earn points.
        const RoomSet beyond_proof = empty - known.visited - known.frontier();
        const RoomSet hoard_rooms = rooms_for_hoard(known, layout, beyond_proof);
        if (!hoard_rooms.empty()) {
            const Room last_gem = random_.one_of(hoard_rooms);
            try_gems(layout, draw_proved_gems(provable, on_the_way), RoomSet{last_gem});
        }
        constexpr int most_hiding_places = 4;
        return score + points::hiding_place * std::min(beyond_proof.size(), most_hiding_places);
    }

    /// The points for the solver's insights, and for what tends to lead to more of them.
    int points_for_progress(const Solver& solver, const Layout& layout) const {
        const int score = points::insight * std::min(solver.insights(), spec_.least_grade) +
                          points::telling_flood * telling_floods(solver, layout);
        if (rules_.twists.empty()) {
            // Without twists, an insight needs nearly every hazard pinned down.
            const Sweep sweep(solver.evidence().needs, rules_.hazards);
            return score + points::pinned_hazard * pinned_hazards(sweep);
        }
        // Each visited room earns a point, up to a third of the cave. More is only more walking.
        const int enough_rooms = rules_.size().area() / 3;
        return score + std::min(solver.known().visited.size(), enough_rooms);
    }

    /// Whether the cave should take an overlap, but can be won without one.
    bool is_too_easy(const Rules& rules, const Layout& layout) const {
        return spec_.hard && Solver(rules, layout, single_clue_insight).won();
    }

    bool has_grade(const Solver& solver) const {
        return solver.won() && solver.insights() >= spec_.least_grade;
    }

    /// Counts the floods on the solver's way that hide a warning, up to as many as are wanted.
    int telling_floods(const Solver& solver, const Layout& layout) const {
        const RoomSet telling = solver.known().flooded & rules_.map.beside(layout.hazards);
        return std::min(telling.size(), wanted_telling_floods());
    }

    int wanted_telling_floods() const {
        constexpr int enough = 2;
        return std::min(rules_.floods, enough);
    }

    /// The number of gems that a proof must lead to.
    int wanted_proved_gems() const { return spec_.plaque.hoard ? spec_.gems - 1 : spec_.gems; }

    /// Puts the gems into the cave, and sets `found_` if it still meets every demand. A gem shows
    /// that its room is safe, which may lower the grade or reveal a way to the `unproved` gem.
    void try_gems(const Layout& layout, const RoomSet& proved, const RoomSet& unproved) {
        if (proved.size() < wanted_proved_gems()) {
            return;
        }
        Rules rules = rules_;
        rules.gems = proved | unproved;

        Solver perfect(rules, layout);
        if (!has_grade(perfect) || is_too_easy(rules, layout)) {
            return;
        }
        if (explore_and_list_missed_gems(perfect) != unproved) {
            return;
        }

        Solver novice(rules, layout, novice_insight);
        if (!novice.won()) {
            return;
        }
        if (explore_and_list_missed_gems(novice) == unproved) {
            found_.emplace(rules, layout);
        }
    }

    /// The rooms in which the last gem of a hoard may lie, for a player who has gone as far as
    /// proof leads. They lie just behind a "lucky" room: one on the frontier that is in fact safe.
    RoomSet rooms_for_hoard(const Knowledge& known, const Layout& layout,
                            const RoomSet& beyond_proof) const {
        const Map& map = rules_.map;
        const RoomSet lucky_rooms = known.frontier() - layout.hazards;
        RoomSet rooms = beyond_proof & map.beside(lucky_rooms);
        if (rooms.empty()) {
            return rooms; // This spares working out the odds, which is slow.
        }

        const Odds odds(known);
        RoomSet perhaps_safe;
        for (const Room room : map.rooms()) {
            if (odds.risk(room) < 1) {
                perhaps_safe.insert(room);
            }
        }

        for (const Room lucky : lucky_rooms) {
            // There must seem to be a way to the gem that avoids the lucky room. Otherwise the
            // promise that every gem can be reached would prove that room safe.
            rooms &= map.joined(rules_.start(), perhaps_safe - RoomSet{lucky});

            // The step must be a real gamble, or a player would have no reason to choose the safe
            // door for its tools. The counts behind the odds are exact in a cave of this size, so
            // this comparison gives the same result on every machine.
            constexpr Chance least_risk = 0.3;
            if (odds.risk(lucky) < least_risk) {
                rooms -= map.beside(lucky);
            }
        }
        return rooms;
    }

    /// Draws rooms for the gems out of `candidates`, none beside another or beside the start. The
    /// first lies off the way to the goal, if it can. Returns too few if the rooms run out.
    RoomSet draw_proved_gems(RoomSet candidates, const RoomSet& on_the_way) {
        const Map& map = rules_.map;
        candidates -= map.beside(rules_.start());
        RoomSet gems;
        while (gems.size() < wanted_proved_gems() && !candidates.empty()) {
            const RoomSet off_the_way = candidates - on_the_way;
            const bool goes_off_the_way = gems.empty() && !off_the_way.empty();
            const Room gem = random_.one_of(goes_off_the_way ? off_the_way : candidates);
            gems.insert(gem);
            candidates.erase(gem);
            candidates -= map.beside(gem);
        }
        return gems;
    }

    const CaveSpec& spec_;
    Random random_;
    const Checkpoint& checkpoint_;
    Rules rules_; ///< The rules of the spec, with the rock that is being tried.
    std::optional<Cave> found_;
};

} // namespace

Cave novice_cave(const CaveSpec& spec, Seed seed, const Checkpoint& checkpoint) {
    constexpr int most_maps = 5000;
    NoviceSearch search(spec, seed, checkpoint);
    for (int tried = 0; tried < most_maps; ++tried) {
        if (const std::optional<Cave> cave = search.try_new_map()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave for a door of this Expedition; try another seed");
}

} // namespace lair
