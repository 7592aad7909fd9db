// A second count of a cave's knots and deep knots, against which the generator's is checked. It is
// slow and plain, and uses nothing of the modules generate and reason: only the rules of the game.
#pragma once

#include "lair/engine/cave.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <vector>

namespace lair::test {

/// These rooms hold at least so many hazards, and at most so many.
struct Fact {
    RoomSet rooms;
    int least;
    int most;

    bool allows(int hazards) const { return least <= hazards && hazards <= most; }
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

/// What some facts show of the rooms that were unsettled.
struct Findings {
    RoomSet clear;
    RoomSet deadly;

    bool empty() const { return clear.empty() && deadly.empty(); }

    void add(const Findings& more) {
        clear |= more.clear;
        deadly |= more.deadly;
    }
};

/// All that two facts show. Their rooms fall into three parts: the first's own, the shared ones and
/// the second's own. This tries every number of hazards in each part.
inline Findings shown_by_pair(const Fact& first, const Fact& second) {
    const RoomSet shared = first.rooms & second.rooms;
    const RoomSet first_own = first.rooms - shared;
    const RoomSet second_own = second.rooms - shared;
    const RoomSet all = first.rooms | second.rooms;

    Findings findings{.clear = all, .deadly = all};
    const auto allow = [&findings](const RoomSet& part, int hazards) {
        if (hazards > 0) {
            findings.clear -= part;
        }
        if (hazards < part.size()) {
            findings.deadly -= part;
        }
    };
    for (int in_shared = 0; in_shared <= shared.size(); ++in_shared) {
        for (int in_first = 0; in_first <= first_own.size(); ++in_first) {
            for (int in_second = 0; in_second <= second_own.size(); ++in_second) {
                if (first.allows(in_shared + in_first) && second.allows(in_shared + in_second)) {
                    allow(shared, in_shared);
                    allow(first_own, in_first);
                    allow(second_own, in_second);
                }
            }
        }
    }
    return findings;
}

/// What one fact, the hub, shows when it is set against others, whose parts inside it do not meet.
inline Findings shown_by_hub(const Fact& hub, const std::vector<Fact>& others) {
    RoomSet rest_of_hub = hub.rooms;
    RoomSet outside;
    int forced_in = 0;
    int others_can_hold = 0;
    for (const Fact& other : others) {
        rest_of_hub -= other.rooms;
        outside |= other.rooms - hub.rooms;
        forced_in += other.least - (other.rooms - hub.rooms).size();
        others_can_hold += other.most;
    }
    if (forced_in == hub.most) {
        return {.clear = rest_of_hub, .deadly = outside};
    }
    if (hub.least == others_can_hold + rest_of_hub.size()) {
        return {.clear = outside, .deadly = rest_of_hub};
    }
    return {};
}

/// All that a hub shows against the facts already `chosen` and so many `more` of the candidates, in
/// every way that those can be chosen.
inline Findings shown_by_every_choice(const Fact& hub, std::span<const Fact> candidates, int more,
                                      const std::vector<Fact>& chosen = {}) {
    if (more == 0) {
        return shown_by_hub(hub, chosen);
    }
    Findings findings;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const RoomSet inside = candidates[index].rooms & hub.rooms;
        const auto meets_inside = [&inside](const Fact& fact) { return fact.rooms.meets(inside); };
        if (inside.empty() || std::ranges::any_of(chosen, meets_inside)) {
            continue;
        }
        std::vector<Fact> with_it = chosen;
        with_it.push_back(candidates[index]);
        findings.add(shown_by_every_choice(hub, candidates.subspan(index + 1), more - 1, with_it));
    }
    return findings;
}

/// What the hub steps at one stop show.
struct HubFindings {
    Findings by_any_hub;
    Findings by_the_total;
};

/// A player who never guesses.
class PlainPlayer {
public:
    explicit PlainPlayer(const Cave& cave)
        : rules_(cave.rules()), layout_(cave.layout()), unsettled_(rules_.rooms() - rules_.gems) {
        if (rules_.has_wumpus()) {
            wumpus_rooms_ = unsettled_;
        }
        facts_.push_back(total());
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

    /// Follows routine and reads every pair of facts, until that changes nothing.
    void follow_pairs() {
        while (true) {
            follow_routine();
            const std::vector<Fact> facts = open_facts();
            Findings findings;
            for (const Fact& first : facts) {
                for (const Fact& second : facts) {
                    findings.add(shown_by_pair(first, second));
                }
            }
            if (findings.empty()) {
                return;
            }
            settle(findings);
        }
    }

    /// Sets each fact in turn, as the hub, against so many others.
    HubFindings hub_steps(int others) const {
        const std::vector<Fact> facts = open_facts();
        HubFindings findings;
        for (const Fact& hub : facts) {
            findings.by_any_hub.add(shown_by_every_choice(hub, facts, others));
        }
        findings.by_the_total = shown_by_every_choice(open_part_of(total()), facts, others);
        return findings;
    }

    void settle(const Findings& findings) {
        unsettled_ -= findings.clear | findings.deadly;
        deadly_ |= findings.deadly;
        wumpus_rooms_ -= deadly_;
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

    const RoomSet& visited() const { return visited_; }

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
    Fact total() const { return {rules_.rooms(), rules_.hazards, rules_.hazards}; }

    /// What a fact still says of the unsettled rooms.
    Fact open_part_of(const Fact& fact) const {
        const RoomSet open = fact.rooms & unsettled_;
        const int found = (fact.rooms & deadly_).size();
        return {open, std::max(fact.least - found, 0), std::min(fact.most - found, open.size())};
    }

    std::vector<Fact> open_facts() const {
        std::vector<Fact> facts;
        for (const Fact& fact : facts_) {
            if (fact.rooms.meets(unsettled_)) {
                facts.push_back(open_part_of(fact));
            }
        }
        return facts;
    }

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

struct PlainDeepKnots {
    int to_goal = 0;
    bool won = false;
    bool total_is_first_hub = false;  ///< Whether the total is a hub at the first stop.
    bool has_gem_behind_knot = false; ///< Whether pairs of facts leave a gem after the win.
};

/// A deep knot is a stop that no two facts get past. There the player takes every hub step with two
/// others or, if there is none, with three. With what pairs then show, that must open a room or
/// make the shot sure.
inline PlainDeepKnots count_deep_knots_plainly(const Cave& cave) {
    PlainDeepKnots knots;
    PlainPlayer player(cave);
    player.follow_pairs();
    while (!player.goal_is_sure()) {
        HubFindings findings = player.hub_steps(2);
        if (findings.by_any_hub.empty()) {
            findings = player.hub_steps(3);
        }
        const RoomSet visited_before = player.visited();
        player.settle(findings.by_any_hub);
        player.follow_pairs();
        if (player.visited() == visited_before && !player.goal_is_sure()) {
            return knots;
        }
        if (knots.to_goal == 0) {
            knots.total_is_first_hub = !findings.by_the_total.empty();
        }
        ++knots.to_goal;
    }
    knots.won = true;
    player.take_goal();
    player.follow_pairs();
    knots.has_gem_behind_knot = !player.has_every_gem();
    return knots;
}

} // namespace lair::test
