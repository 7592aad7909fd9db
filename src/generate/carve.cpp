#include "lair/generate/carve.hpp"

#include "lair/engine/game.hpp"
#include "lair/generate/generate.hpp"
#include "lair/generate/grade.hpp"
#include "lair/generate/layouts.hpp"
#include "lair/reason/odds.hpp"
#include "lair/reason/proof.hpp"

#include <algorithm>

namespace lair {
namespace {

/// A player who enters only what a short proof shows safe, and who goes on after the goal.
class CarefulPlayer {
public:
    CarefulPlayer(const Rules& rules, const Layout& layout)
        : layout_(layout), known_(layout.told_at_first(rules)) {
        enter({rules.start()});
        while (go_on()) {
        }
    }

    const Knowledge& known() const { return known_; }
    const RoomSet& visited_at_win() const { return visited_at_win_; }
    /// The hardest reason on the way to the goal.
    Reason hardest() const { return hardest_; }

private:
    void enter(const RoomSet& rooms) {
        for (const Room room : rooms) {
            known_.learn({room, layout_.warnings_in(known_.rules, room)});
        }
        if (rooms.contains(layout_.goal) && !known_.won) {
            win();
        }
    }

    void win() {
        known_.won = true;
        known_.goal = layout_.goal;
        visited_at_win_ = known_.visited;
    }

    bool go_on() {
        SureMoves sure = sure_moves(known_, Evidence(known_).dangers);
        if (sure.empty()) {
            sure = one_insight();
        }
        if (!sure.shots.empty()) {
            win();
        } else {
            enter(sure.rooms);
        }
        return !sure.empty();
    }

    SureMoves one_insight() {
        const SureMoves sure = sure_moves(known_, Odds(known_).possible());
        if (sure.empty()) {
            return {};
        }
        const Proof proof = simplest_proof(known_, sure);
        if (difficulty(proof) == Reason::Cases || proof.links.size() > longest_chain) {
            return {};
        }
        hardest_ = known_.won ? hardest_ : std::max(hardest_, difficulty(proof));
        const Room* room = std::get_if<Room>(&proof.move);
        return room != nullptr ? SureMoves{{*room}, {}}
                               : SureMoves{{}, {std::get<Shot>(proof.move)}};
    }

    const Layout& layout_;
    Knowledge known_;
    RoomSet visited_at_win_;
    Reason hardest_ = Reason::Silence;
};

/// Anneals the hazards and the goal until the cave has its grade, and then tries to add the gems.
/// Only whole numbers decide anything, so that a seed gives the same cave everywhere.
class Carver {
public:
    Carver(const Commission& commission, Seed seed) : wanted_(commission), random_(seed) {}

    std::optional<Cave> try_new_rock() {
        constexpr int tries = 600;
        constexpr int strictness = 2;
        rules_ = wanted_.rules;
        rules_.map = draw_map();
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
    /// Rock never cuts a room off.
    Map draw_map() {
        Map map = wanted_.rules.map;
        const Room start = wanted_.rules.start();
        while (map.rock().size() < wanted_.rock) {
            const Room room = random_.one_of(map.rooms() - map.beside(start) - RoomSet{start});
            const Map next(map.size(), map.rock() | RoomSet{room});
            map = next.joined(start, next.rooms()) == next.rooms() ? next : map;
        }
        return map;
    }

    int try_layout(const Layout& layout) {
        const Grading grading = grade(rules_, layout);
        const Knowledge& known = grading.known;
        int score = 12 * std::min(grading.insights, wanted_.least_grade) + (grading.fair ? 6 : 0);
        if (rules_.twists.empty()) {
            // Without twists, an insight needs nearly every hazard pinned down.
            score += 4 * Sweep(grading.evidence.needs, rules_.hazards).nodes().back().placed.least;
        } else {
            // Half the cave is enough. More would only be more walking.
            score += std::min(known.visited.size(), rules_.size().area() / 2);
        }
        if (grading.fair && grading.insights >= wanted_.least_grade &&
            known.flooded.size() >= rules_.floods / 2) {
            add_gems(layout);
        }
        return score;
    }

    bool is_good_walk(const CarefulPlayer& player) const {
        return player.known().won &&
               (!wanted_.needs_overlap || player.hardest() >= Reason::Overlap);
    }

    /// A gem glints, and so is a clue. The cave is judged again once they are in it.
    void add_gems(const Layout& layout) {
        const CarefulPlayer scout(rules_, layout);
        if (!is_good_walk(scout)) {
            return;
        }
        const RoomSet empty =
            free_rooms(rules_) - layout.hazards - layout.floods - RoomSet{layout.goal};
        const RoomSet hoard_rooms = tempting_rooms(scout.known(), layout) & empty;
        if (wanted_.hoard && hoard_rooms.empty()) {
            return;
        }
        Rules rules = rules_;
        const RoomSet proved = spread_gems(scout, empty);
        const RoomSet hoard = wanted_.hoard ? RoomSet{random_.one_of(hoard_rooms)} : RoomSet{};
        rules.gems = proved | hoard;

        const Grading grading = grade(rules, layout);
        const CarefulPlayer player(rules, layout);
        const Knowledge& known = player.known();
        const bool beyond_proof = sure_moves(known, Odds(known).possible()).empty();
        if (proved.size() == wanted_.proved_gems && grading.fair &&
            grading.insights >= wanted_.least_grade && is_good_walk(player) &&
            known.gems_left() == hoard && (hoard.empty() || beyond_proof)) {
            found_.emplace(rules, layout);
        }
    }

    /// Rooms one lucky step beyond the frontier, with a wrong way beside them too. Otherwise the
    /// promise that a way exists would give it away.
    static RoomSet tempting_rooms(const Knowledge& known, const Layout& layout) {
        const Odds odds(known);
        RoomSet wrong_ways;
        for (const Room room : layout.hazards) {
            wrong_ways |= odds.risk(room) < 1 ? RoomSet{room} : RoomSet{};
        }
        const Map& map = known.rules.map;
        return (map.beside(known.frontier() - layout.hazards) & map.beside(wrong_ways)) -
               known.frontier() - known.visited;
    }

    /// Apart from each other, and where possible off the way to the goal.
    RoomSet spread_gems(const CarefulPlayer& scout, const RoomSet& empty) {
        const Map& map = rules_.map;
        RoomSet open = (scout.known().visited & empty) - map.beside(rules_.start());
        RoomSet gems;
        while (gems.size() < wanted_.proved_gems && !open.empty()) {
            const RoomSet late = open - scout.visited_at_win();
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

Cave carve(const Commission& commission, Seed seed) {
    constexpr int most_maps = 2000;
    Carver carver(commission, seed);
    for (int map = 0; map < most_maps; ++map) {
        if (const auto cave = carver.try_new_rock()) {
            return *cave;
        }
    }
    throw SearchFailed("found no cave for a door of this Expedition; try another seed");
}

} // namespace lair
