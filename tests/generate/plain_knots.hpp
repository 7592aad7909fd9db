// A second count of a cave's knots, against which the generator's is checked. It is slow and
// plain, and uses nothing of the modules generate and reason: only the rules of the game.
#pragma once

#include "lair/engine/cave.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace lair::test {

/// These rooms hold at least so many hazards, and at most so many.
struct Fact {
    RoomSet rooms;
    int least;
    int most;
};

/// Finds out whether hazards can be placed so that some facts all hold, by trying each room in turn
/// with a hazard and without.
class PlacementSearch {
public:
    PlacementSearch(const RoomSet& rooms, const std::vector<Fact>& facts)
        : rooms_(rooms), facts_(facts) {}

    bool succeeds() { return can_complete(RoomSet{}, rooms_); }

private:
    bool can_complete(const RoomSet& placed, RoomSet undecided) {
        // All that matters to the undecided rooms is what each fact still needs of them.
        std::vector<int> needs{undecided.size()};
        for (const Fact& fact : facts_) {
            const int held = (fact.rooms & placed).size();
            const int open = (fact.rooms & undecided).size();
            if (held > fact.most || held + open < fact.least) {
                return false;
            }
            needs.push_back(std::max(fact.least - held, 0));
            needs.push_back(std::min(fact.most - held, open));
        }
        if (undecided.empty()) {
            return true;
        }
        if (tried_.contains(needs)) {
            return false;
        }
        tried_.insert(needs);
        const Room room = undecided.front();
        undecided.erase(room);
        return can_complete(placed, undecided) || can_complete(placed | RoomSet{room}, undecided);
    }

    RoomSet rooms_;
    const std::vector<Fact>& facts_;
    std::set<std::vector<int>> tried_;
};

/// A player who never guesses.
class PlainPlayer {
public:
    explicit PlainPlayer(const Cave& cave)
        : rules_(cave.rules()), layout_(cave.layout()), unsettled_(rules_.rooms() - rules_.gems) {
        if (rules_.has_wumpus()) {
            wumpus_rooms_ = unsettled_;
        }
        facts_.push_back({rules_.rooms(), rules_.hazards, rules_.hazards});
        for (const Tally& tally : tallies_for(rules_.map, rules_.twists, layout_.hazards)) {
            facts_.push_back({tally.rooms, tally.hazards, tally.hazards});
        }
        enter(rules_.start());
    }

    /// Reads one fact at a time and enters the safe rooms, until that changes nothing.
    void follow_routine() {
        while (true) {
            const RoomSet unsettled_before = unsettled_;
            for (const Fact& fact : facts_) {
                read(fact);
            }
            wumpus_rooms_ -= deadly_;
            if (wumpus_rooms_.size() == 1) {
                unsettled_ -= wumpus_rooms_;
            }
            const RoomSet safe = safe_rooms();
            if (safe.empty() && unsettled_ == unsettled_before) {
                return;
            }
            for (const Room room : safe) {
                enter(room);
            }
        }
    }

    /// Settles each room that is the same in every placement which agrees with the facts.
    void work_out_all_that_is_certain() {
        for (const Room room : unsettled_) {
            if (!could_hold(room, 1)) {
                unsettled_.erase(room);
            } else if (!could_hold(room, 0)) {
                unsettled_.erase(room);
                deadly_.insert(room);
            }
        }
        wumpus_rooms_ -= deadly_;
    }

    RoomSet safe_rooms() const {
        return rules_.map.beside(visited_) - visited_ - unsettled_ - deadly_ - wumpus_rooms_;
    }

    bool goal_is_sure() const {
        if (!rules_.has_wumpus()) {
            return visited_.contains(layout_.goal);
        }
        for (const Room room : visited_) {
            for (const Direction direction : all_directions) {
                if (wumpus_rooms_.within(rules_.flight({room, direction}))) {
                    return true;
                }
            }
        }
        return false;
    }

    void take_goal() {
        wumpus_rooms_ = {};
        unsettled_.erase(layout_.goal);
    }

    bool has_every_gem() const { return rules_.gems.within(visited_); }

private:
    void enter(Room room) {
        visited_.insert(room);
        unsettled_.erase(room);
        wumpus_rooms_.erase(room);
        if (layout_.floods.contains(room)) {
            return;
        }
        const RoomSet reach = rules_.reach(room);
        const int hazards = (reach & layout_.hazards).size();
        if (hazards == 0 || warnings_count(rules_.twists)) {
            facts_.push_back({reach, hazards, hazards});
        } else {
            facts_.push_back({reach, 1, reach.size()});
        }
        const RoomSet beside = rules_.map.beside(room);
        if (beside.contains(layout_.goal)) {
            wumpus_rooms_ &= beside;
        } else {
            wumpus_rooms_ -= beside;
        }
    }

    /// Settles the fact's rooms if all its hazards are found, or if they have only one place to be.
    void read(const Fact& fact) {
        const int found = (fact.rooms & deadly_).size();
        const RoomSet open = fact.rooms & unsettled_;
        if (found == fact.most) {
            unsettled_ -= open;
        } else if (found + open.size() == fact.least) {
            unsettled_ -= open;
            deadly_ |= open;
        }
    }

    /// Whether the room could hold so many hazards, which is 0 or 1.
    bool could_hold(Room room, int hazards) const {
        std::vector<Fact> facts = facts_;
        std::erase_if(facts, [this](const Fact& fact) { return !fact.rooms.meets(unsettled_); });
        facts.push_back({RoomSet{room}, hazards, hazards});
        facts.push_back({deadly_, deadly_.size(), deadly_.size()});
        if (!wumpus_rooms_.empty()) {
            // The Wumpus needs a room with no pit in it.
            facts.push_back({wumpus_rooms_, 0, wumpus_rooms_.size() - 1});
        }
        return PlacementSearch(unsettled_ | deadly_, facts).succeeds();
    }

    Rules rules_;
    Layout layout_;
    std::vector<Fact> facts_;
    RoomSet visited_;
    RoomSet unsettled_; ///< The rooms that may hold a hazard, but need not.
    RoomSet deadly_;
    RoomSet wumpus_rooms_;
};

struct PlainKnots {
    int to_goal = 0;
    bool won = false;
    bool has_gem_behind_knot = false; ///< Whether routine leaves a gem after the win.
};

inline PlainKnots count_knots_plainly(const Cave& cave) {
    PlainKnots knots;
    PlainPlayer player(cave);
    player.follow_routine();
    while (!player.goal_is_sure()) {
        player.work_out_all_that_is_certain();
        if (player.safe_rooms().empty() && !player.goal_is_sure()) {
            return knots;
        }
        ++knots.to_goal;
        player.follow_routine();
    }
    knots.won = true;
    player.take_goal();
    player.follow_routine();
    knots.has_gem_behind_knot = !player.has_every_gem();
    return knots;
}

} // namespace lair::test
