#include "generate/carve.hpp"

#include "generate/layouts.hpp"
#include "lair/generate/generate.hpp"
#include "lair/generate/grade.hpp"
#include "lair/reason/odds.hpp"
#include "lair/reason/proof.hpp"
#include "lair/reason/routine.hpp"

#include <algorithm>

namespace lair {
namespace {

/// A step to a hoard is a real gamble, or tools would not be worth a door.
constexpr Chance least_hoard_risk = 0.3;

/// What a layout scores on its way to the commission. Every seed's caves depend on these.
namespace points {
constexpr int insight = 12;
constexpr int telling_flood = 8;
constexpr int pinned_hazard = 4;
constexpr int plain_win = 6;
constexpr int subtle_win = 24;
constexpr int room_beyond_proof = 3;
constexpr int most_rooms_beyond = 4;
} // namespace points

/// Routine, but without the total and the one Wumpus, as a Novice's seeds need it.
Dangers easy_insight(const Knowledge& /*known*/, const Evidence& evidence) {
    Routine<RoomSet> routine{evidence.dangers.suspects, {}};
    for (const Clue& clue : evidence.needs) {
        routine.needs.push_back({clue.rooms, clue.holds});
    }
    routine.settle();
    return {routine.suspects, evidence.dangers.wumpus_rooms - routine.deadly};
}

Dangers proved_insight(const Knowledge& known, const Evidence& evidence) {
    return by_proof(known, evidence,
                    [](const Proof& proof) { return proof.links.size() <= longest_chain; });
}

/// Anneals the hazards and the goal until the cave has its grade, and then tries to add the gems.
/// Only whole numbers decide anything, so that a seed gives the same cave everywhere.
class Carver {
public:
    Carver(const Commission& commission, Seed seed) : wanted_(commission), random_(seed) {}

    std::optional<Cave> try_new_rock() {
        constexpr int tries = 600;
        constexpr int strictness = 2;
        rules_ = wanted_.rules;
        rules_.map = draw_rock(rules_, wanted_.rock, random_);
        Layout layout = draw_layout(rules_, random_);
        int score = 0;
        for (int tried = 0; tried < tries && !found_; ++tried) {
            const Layout next = move_one_thing(rules_, layout, random_);
            const int next_score = try_layout(next);
            if (forgives(score - next_score, strictness, random_)) {
                layout = next;
                score = next_score;
            }
        }
        return found_;
    }

private:
    /// Scores how near the layout comes to the commission. The cheap demands are checked first.
    int try_layout(const Layout& layout) {
        Solver walk(rules_, layout);
        const int floods = telling_floods(walk, layout);
        int score = points::insight * std::min(walk.insights(), wanted_.least_grade) +
                    points::telling_flood * floods;
        if (rules_.twists.empty()) {
            // Without twists, an insight needs nearly every hazard pinned down.
            score += points::pinned_hazard *
                     Sweep(walk.evidence().needs, rules_.hazards).nodes().back().placed.least;
        } else {
            // A third of the cave is enough. More would only be more walking.
            score += std::min(walk.known().visited.size(), rules_.size().area() / 3);
        }
        if (!walk.won()) {
            return score;
        }
        const bool subtle = is_subtle(rules_, layout);
        score += subtle ? points::subtle_win : points::plain_win;
        if (!subtle || !has_grade(walk) || floods < wanted_telling_floods()) {
            return score;
        }
        const RoomSet on_the_way = walk.known().visited;
        walk.explore_after_win();
        const RoomSet empty =
            free_rooms(rules_) - layout.hazards - layout.floods - RoomSet{layout.goal};
        const RoomSet beyond = empty - walk.known().visited - walk.known().frontier();
        const RoomSet hoard = wanted_.hoard ? hoard_room(walk.known(), layout, beyond) : RoomSet{};
        if (hoard.empty() != wanted_.hoard) {
            try_gems(layout, spread_gems(walk.known().visited & empty, on_the_way), hoard);
        }
        const int hiding_places =
            wanted_.hoard ? std::min(beyond.size(), points::most_rooms_beyond) : 0;
        return score + points::room_beyond_proof * hiding_places;
    }

    bool is_subtle(const Rules& rules, const Layout& layout) const {
        return !wanted_.needs_overlap || !Solver(rules, layout, easy_insight).won();
    }

    bool has_grade(const Solver& walk) const {
        return walk.won() && walk.insights() >= wanted_.least_grade;
    }

    /// The floods on the way that hide a warning, up to as many as a flooded cave should have.
    int telling_floods(const Solver& walk, const Layout& layout) const {
        return std::min((walk.known().flooded & rules_.map.beside(layout.hazards)).size(),
                        wanted_telling_floods());
    }

    int wanted_telling_floods() const { return std::min(rules_.floods, 2); }

    /// A gem glints, and so is a clue. The cave is judged again once they are in it.
    void try_gems(const Layout& layout, const RoomSet& proved, const RoomSet& hoard) {
        Rules rules = rules_;
        rules.gems = proved | hoard;
        const auto leaves_just_the_hoard = [&](Solver& walk) {
            walk.explore_after_win();
            return walk.known().gems_left() == hoard;
        };
        Solver perfect(rules, layout);
        if (proved.size() < wanted_.proved_gems || !has_grade(perfect) ||
            !is_subtle(rules, layout) || !leaves_just_the_hoard(perfect)) {
            return;
        }
        if (Solver human(rules, layout, proved_insight);
            human.won() && leaves_just_the_hoard(human)) {
            found_.emplace(rules, layout);
        }
    }

    /// A room one lucky step past the frontier, if there is one. There must seem to be another way
    /// to it, or the promise that a way exists would give the lucky step away.
    RoomSet hoard_room(const Knowledge& known, const Layout& layout, const RoomSet& beyond) {
        const Map& map = rules_.map;
        const RoomSet lucky = known.frontier() - layout.hazards;
        RoomSet rooms = beyond & map.beside(lucky);
        if (rooms.empty()) {
            return rooms;
        }
        const Odds odds(known);
        RoomSet passable;
        for (const Room room : map.rooms()) {
            passable |= odds.risk(room) < 1 ? RoomSet{room} : RoomSet{};
        }
        for (const Room way : lucky) {
            rooms &= map.joined(rules_.start(), passable - RoomSet{way});
            // The counts are exact in a cave of this size, so this is the same everywhere.
            rooms -= odds.risk(way) < least_hoard_risk ? map.beside(way) : RoomSet{};
        }
        return rooms.empty() ? rooms : RoomSet{random_.one_of(rooms)};
    }

    /// Apart from each other, and the first off the way to the goal if it can be.
    RoomSet spread_gems(RoomSet open, const RoomSet& on_the_way) {
        const Map& map = rules_.map;
        open -= map.beside(rules_.start());
        RoomSet gems;
        while (gems.size() < wanted_.proved_gems && !open.empty()) {
            const RoomSet late = open - on_the_way;
            const Room gem = random_.one_of(late.empty() || !gems.empty() ? open : late);
            gems.insert(gem);
            open -= map.beside(gem) | gems;
        }
        return gems;
    }

    const Commission& wanted_;
    Random random_;
    Rules rules_;
    std::optional<Cave> found_;
};

} // namespace

Dangers by_proof(const Knowledge& known, const Evidence& evidence,
                 const std::function<bool(const Proof&)>& followable) {
    Dangers dangers = evidence.dangers;
    const SureMoves sure = sure_moves(known, perfect_insight(known, evidence));
    if (sure.empty()) {
        return dangers;
    }
    if (const Proof proof = simplest_proof(known, sure);
        difficulty(proof) != Reason::Cases && followable(proof)) {
        match(
            proof.move, [&](Room room) { dangers.suspects.erase(room); },
            [&](Shot) { dangers.wumpus_rooms = proof.wumpus_rooms; });
    }
    return dangers;
}

Cave carve(const Commission& commission, Seed seed) {
    constexpr int most_maps = 5000;
    Carver carver(commission, seed);
    for (int map = 0; map < most_maps; ++map) {
        if (const auto cave = carver.try_new_rock()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave for a door of this Expedition; try another seed");
}

} // namespace lair
