// Counts layouts without listing them, by counting the paths through a sweep (see sweep.hpp).
//
// A path decides the rooms that the clues are about. The other rooms in doubt are the "far" rooms:
// no clue tells them apart, so they can take the hazards that a path leaves over in any way at all.
// If the cave has 4 pits, a path places 1, and 10 rooms are far, then that path stands for "10
// choose 3" layouts. So paths are counted separately for each number of hazards that they place.
//
// Cut a layout in two at any node: its "beginning" leads to the node, and its "ending" goes on from
// there and fills the far rooms. Any beginning fits any ending, so the layouts through a node are
// the product of the two counts. That gives three passes:
//
//   1. Walk forwards, and count the beginnings that reach each node.
//   2. At the last node, count the endings, which only fill the far rooms. That gives the number of
//      all layouts, and the counts of the far rooms.
//   3. Walk backwards, and count the endings from each node. The layouts with a hazard in a room
//      are those that take a "hazard" edge in its layer.
//
// The Wumpus is placed along the way, in any one of its rooms that is left without a hazard.
#include "lair/reason/counting.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lair {
namespace {

/// A number of beginnings or endings, split by where the Wumpus is at the node where they meet. So
/// a beginning with `wumpus_ahead` has not placed it, and an ending with `wumpus_ahead` places it.
struct Ways {
    double wumpus_ahead = 0;
    double wumpus_behind = 0;

    Ways& operator+=(Ways other) {
        wumpus_ahead += other.wumpus_ahead;
        wumpus_behind += other.wumpus_behind;
        return *this;
    }
};

/// The number of whole layouts that some beginnings and some endings make.
double joined(Ways beginnings, Ways endings) {
    return beginnings.wumpus_ahead * endings.wumpus_ahead +
           beginnings.wumpus_behind * endings.wumpus_behind;
}

/// The number of whole layouts that beginnings and endings make if the Wumpus is in a room between
/// the two.
double joined_by_wumpus(Ways beginnings, Ways endings) {
    return beginnings.wumpus_ahead * endings.wumpus_behind;
}

/// Holds the beginnings and endings for each node of a sweep, and for each number of hazards that
/// may have been placed on the way to it. All entries lie in one vector, node after node.
class WaysTable {
public:
    struct Entry {
        Ways beginnings;
        Ways endings;
    };

    explicit WaysTable(const Sweep& sweep) : nodes_(sweep.nodes()), offsets_(nodes_.size()) {
        int size = 0;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const Range placed = nodes_[node].placed;
            offsets_[node] = size - placed.least;
            size += placed.most - placed.least + 1;
        }
        entries_.resize(static_cast<std::size_t>(size));
    }

    Entry& at(std::size_t node, int placed) {
        const int index = offsets_[node] + placed;
        return entries_[static_cast<std::size_t>(index)];
    }

    /// Calls `visit(from, to)` for each pair of entries that the node's "empty" edge joins.
    template <typename Visit>
    void along_empty_edge(std::size_t node, Visit visit) {
        along_edge(node, nodes_[node].if_empty, 0, visit);
    }

    /// Calls `visit(from, to)` for each pair of entries that the node's "hazard" edge joins.
    template <typename Visit>
    void along_hazard_edge(std::size_t node, Visit visit) {
        along_edge(node, nodes_[node].if_hazard, 1, visit);
    }

private:
    template <typename Visit>
    void along_edge(std::size_t from, std::size_t to, int hazards_added, Visit visit) {
        if (to == Sweep::dead_end) {
            return;
        }
        // A node has no entry for more hazards than the cave holds, so the loop must not pass that.
        const int most = std::min(nodes_[from].placed.most, nodes_[to].placed.most - hazards_added);
        for (int placed = nodes_[from].placed.least; placed <= most; ++placed) {
            visit(at(from, placed), at(to, placed + hazards_added));
        }
    }

    const std::vector<Sweep::Node>& nodes_;
    std::vector<int> offsets_; ///< A node's offset plus the hazards placed is an index in entries_.
    std::vector<Entry> entries_;
};

/// Counts the ways to put a given number of hazards in the far rooms, both with the Wumpus among
/// those rooms and without it.
class FarRooms {
public:
    explicit FarRooms(const Dangers& far)
        : suspects_(far.suspects.size()),
          suspect_wumpus_rooms_((far.wumpus_rooms & far.suspects).size()),
          other_wumpus_rooms_((far.wumpus_rooms - far.suspects).size()) {}

    Ways endings(int hazards) const {
        const double among_all = binomial(suspects_, hazards);
        // A Wumpus in one of the suspects leaves the hazards one room fewer.
        const double among_all_but_one = binomial(suspects_ - 1, hazards);
        return {.wumpus_ahead =
                    suspect_wumpus_rooms_ * among_all_but_one + other_wumpus_rooms_ * among_all,
                .wumpus_behind = among_all};
    }

private:
    int suspects_;
    int suspect_wumpus_rooms_; ///< How many may hold either the Wumpus or a hazard.
    int other_wumpus_rooms_;   ///< How many may hold the Wumpus, but no hazard.
};

/// Makes the three passes, which must be called in order, and writes their results into `count`.
class LayoutCounter {
public:
    LayoutCounter(const Sweep& sweep, const Dangers& dangers, int hazards, LayoutCount& count)
        : sweep_(sweep), dangers_(dangers), far_{dangers.suspects - sweep.rooms(),
                                                 dangers.wumpus_rooms - sweep.rooms()},
          hazards_(hazards), last_node_(sweep.nodes().size() - 1), table_(sweep), count_(count) {}

    /// Pass 1: each node hands its beginnings on along both of its edges.
    void count_beginnings() {
        // Where there is no Wumpus, the count goes as if it had been placed before the start.
        Ways& start = table_.at(0, 0).beginnings;
        if (dangers_.wumpus_rooms.empty()) {
            start.wumpus_behind = 1;
        } else {
            start.wumpus_ahead = 1;
        }

        for (const Sweep::Layer& layer : sweep_.layers()) {
            const bool may_hold_wumpus = dangers_.wumpus_rooms.contains(layer.room);
            const auto place_hazard = [](const Entry& from, Entry& to) {
                to.beginnings += from.beginnings;
            };
            const auto place_no_hazard = [&](const Entry& from, Entry& to) {
                to.beginnings += from.beginnings;
                if (may_hold_wumpus) {
                    to.beginnings.wumpus_behind += from.beginnings.wumpus_ahead;
                }
            };
            for (std::size_t node = layer.begin; node < layer.end; ++node) {
                table_.along_hazard_edge(node, place_hazard);
                table_.along_empty_edge(node, place_no_hazard);
            }
        }
    }

    /// Pass 2: the far rooms take the hazards that each path leaves over.
    void count_far_rooms() {
        const FarRooms far_rooms(far_);
        const Range placed = sweep_.nodes()[last_node_].placed;
        for (int on_path = placed.least; on_path <= placed.most; ++on_path) {
            Entry& entry = table_.at(last_node_, on_path);
            entry.endings = far_rooms.endings(hazards_ - on_path);
            count_.layouts += joined(entry.beginnings, entry.endings);
        }
        count_alike_far_rooms(far_.suspects - far_.wumpus_rooms);
        count_alike_far_rooms(far_.suspects & far_.wumpus_rooms);
        count_alike_far_rooms(far_.wumpus_rooms - far_.suspects);
    }

    /// Pass 3: each node gathers its endings from both of its edges, last layer first.
    void count_swept_rooms() {
        for (auto layer = sweep_.layers().rbegin(); layer != sweep_.layers().rend(); ++layer) {
            count_room_of(*layer);
        }
    }

private:
    using Entry = WaysTable::Entry;

    /// Far rooms that may hold the same things have the same counts. So this settles what one of
    /// them holds, counts the ways to fill the other far rooms, and notes the result for them all.
    void count_alike_far_rooms(const RoomSet& alike) {
        if (alike.empty()) {
            return;
        }
        const RoomSet settled{alike.front()};
        const FarRooms others(Dangers{far_.suspects - settled, far_.wumpus_rooms - settled});
        const bool may_hold_wumpus = settled.within(far_.wumpus_rooms);
        const bool may_hold_hazard = settled.within(far_.suspects);

        RoomCount room;
        const Range placed = sweep_.nodes()[last_node_].placed;
        for (int on_path = placed.least; on_path <= placed.most; ++on_path) {
            const int left_over = hazards_ - on_path;
            const Ways beginnings = table_.at(last_node_, on_path).beginnings;
            const Ways endings = others.endings(left_over);
            room.neither += joined(beginnings, endings);
            if (may_hold_wumpus) {
                room.wumpus += joined_by_wumpus(beginnings, endings);
            }
            if (may_hold_hazard) {
                room.hazard += joined(beginnings, others.endings(left_over - 1));
            }
        }
        note(alike, room);
    }

    /// Counts the endings of one layer's nodes, and what its room holds. The layouts through an
    /// edge are the beginnings at its start times the endings at its end.
    void count_room_of(const Sweep::Layer& layer) {
        const bool may_hold_wumpus = dangers_.wumpus_rooms.contains(layer.room);
        RoomCount room;
        const auto place_hazard = [&](Entry& from, const Entry& to) {
            from.endings += to.endings;
            room.hazard += joined(from.beginnings, to.endings);
        };
        const auto place_no_hazard = [&](Entry& from, const Entry& to) {
            from.endings += to.endings;
            room.neither += joined(from.beginnings, to.endings);
            if (may_hold_wumpus) {
                from.endings.wumpus_ahead += to.endings.wumpus_behind;
                room.wumpus += joined_by_wumpus(from.beginnings, to.endings);
            }
        };
        for (std::size_t node = layer.begin; node < layer.end; ++node) {
            table_.along_hazard_edge(node, place_hazard);
            table_.along_empty_edge(node, place_no_hazard);
        }
        note({layer.room}, room);
    }

    /// Writes the same counts into the result for each of the rooms.
    void note(const RoomSet& rooms, RoomCount each) {
        for (const Room room : rooms) {
            count_.rooms[room] = each;
        }
        if (each.hazard > 0) {
            count_.possible.suspects |= rooms;
        }
        if (each.wumpus > 0) {
            count_.possible.wumpus_rooms |= rooms;
        }
    }

    const Sweep& sweep_;
    const Dangers& dangers_;
    Dangers far_; ///< The rooms in doubt that the sweep does not decide.
    int hazards_;
    std::size_t last_node_;
    WaysTable table_;
    LayoutCount& count_;
};

/// Row n holds "n choose k" for each k, up to the number of rooms in the largest cave.
std::vector<std::vector<double>> pascals_triangle() {
    std::vector<std::vector<double>> rows{{1}};
    for (std::size_t n = 1; n <= room_slots; ++n) {
        std::vector<double> row(n + 1, 1);
        for (std::size_t k = 1; k < n; ++k) {
            row[k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace

LayoutCount count_layouts(const Sweep& sweep, const Dangers& dangers, int hazards) {
    LayoutCount count;
    if (sweep.succeeds()) {
        LayoutCounter counter(sweep, dangers, hazards, count);
        counter.count_beginnings();
        counter.count_far_rooms();
        counter.count_swept_rooms();
    }
    return count;
}

std::optional<LayoutCount> count_within(Budget& budget, std::span<const Clue> clues,
                                        const Evidence& evidence) {
    constexpr std::size_t work_per_sweep = 10;
    constexpr std::size_t work_per_node = 2;
    const std::size_t affordable_nodes = budget.left() / work_per_node;
    const Sweep sweep(clues, evidence.hazards, affordable_nodes);
    budget.spend(work_per_sweep + work_per_node * sweep.nodes().size());
    // A sweep that was cut short has more nodes than were affordable, so it is caught here too, and
    // is never mistaken for one that found no layout.
    if (budget.used_up()) {
        return std::nullopt;
    }
    return count_layouts(sweep, evidence.dangers, evidence.hazards);
}

double binomial(int n, int k) {
    static const std::vector<std::vector<double>> triangle = pascals_triangle();
    if (k < 0 || k > n) {
        return 0;
    }
    return triangle[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
}

} // namespace lair
