#include "lair/reason/counting.hpp"

#include <algorithm>

namespace lair {
namespace {

/// Partial layouts, before and after the Wumpus is given a room.
struct Ways {
    double before = 0;
    double after = 0;

    Ways& operator+=(Ways other) { return *this = {before + other.before, after + other.after}; }
};

/// The whole layouts that some beginnings and some endings make.
double joined(Ways beginnings, Ways endings) {
    return beginnings.before * endings.before + beginnings.after * endings.after;
}

/// For each node of a sweep, and each number of hazards placed on the way to it, the ways to reach
/// it and the ways to go on from it.
class Table {
public:
    struct Entry {
        Ways beginnings;
        Ways endings;
    };

    explicit Table(const Sweep& sweep) : nodes_(sweep.nodes()), zeroth_(nodes_.size()) {
        int size = 0;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const Range placed = nodes_[node].placed;
            zeroth_[node] = size - placed.least;
            size += placed.most - placed.least + 1;
        }
        entries_.resize(static_cast<std::size_t>(size));
    }

    Entry& at(std::size_t node, int placed) {
        const int index = zeroth_[node] + placed;
        return entries_[static_cast<std::size_t>(index)];
    }

    /// Hands `visit` the entries at both ends of an edge that places `added` hazards.
    template <typename Visit>
    void along(std::size_t from, std::size_t to, int added, Visit visit) {
        if (to == Sweep::dead_end) {
            return;
        }
        const int most = std::min(nodes_[from].placed.most, nodes_[to].placed.most - added);
        for (int placed = nodes_[from].placed.least; placed <= most; ++placed) {
            visit(at(from, placed), at(to, placed + added));
        }
    }

private:
    const std::vector<Sweep::Node>& nodes_;
    std::vector<int> zeroth_; ///< where each node's entry for no hazard would be
    std::vector<Entry> entries_;
};

/// The rooms that no clue is about. They take whatever the sweep leaves over.
struct FarRooms {
    int suspects;
    int suspect_lairs; ///< some of the suspects
    int other_lairs;

    Ways endings(int hazards) const {
        const double anywhere = binomial(suspects, hazards);
        return {suspect_lairs * binomial(suspects - 1, hazards) + other_lairs * anywhere, anywhere};
    }
};

class Counter {
public:
    Counter(const Sweep& sweep, const Dangers& dangers, int hazards, LayoutCount& count)
        : sweep_(sweep), dangers_(dangers), hazards_(hazards), table_(sweep), count_(count) {}

    void count_beginnings() {
        table_.at(0, 0).beginnings = dangers_.wumpus_rooms.empty() ? Ways{0, 1} : Ways{1, 0};
        for (const Sweep::Layer& layer : sweep_.layers()) {
            const double lair = dangers_.wumpus_rooms.contains(layer.room) ? 1 : 0;
            for (std::size_t i = layer.begin; i < layer.end; ++i) {
                const Sweep::Node& node = sweep_.nodes()[i];
                table_.along(i, node.if_hazard, 1,
                             [](auto& from, auto& to) { to.beginnings += from.beginnings; });
                table_.along(i, node.if_empty, 0, [&](auto& from, auto& to) {
                    to.beginnings += from.beginnings;
                    to.beginnings.after += lair * from.beginnings.before;
                });
            }
        }
    }

    void count_far_rooms() {
        const RoomSet suspects = dangers_.suspects - sweep_.rooms();
        const RoomSet wumpus_rooms = dangers_.wumpus_rooms - sweep_.rooms();
        const FarRooms far{suspects.size(), (suspects & wumpus_rooms).size(),
                           (wumpus_rooms - suspects).size()};
        const std::size_t last = sweep_.nodes().size() - 1;
        const Range placed = sweep_.nodes()[last].placed;
        for (int k = placed.least; k <= placed.most; ++k) {
            Table::Entry& entry = table_.at(last, k);
            entry.endings = far.endings(hazards_ - k);
            count_.layouts += joined(entry.beginnings, entry.endings);
        }
        // Far rooms of one kind are alike: settle one, and count the ways to fill the others.
        const auto count_kind = [&](const RoomSet& kind, FarRooms others) {
            RoomCount room;
            for (int k = placed.least; k <= placed.most && !kind.empty(); ++k) {
                const Ways beginnings = table_.at(last, k).beginnings;
                const Ways endings = others.endings(hazards_ - k);
                room.neither += joined(beginnings, endings);
                room.wumpus += kind.within(wumpus_rooms) ? beginnings.before * endings.after : 0;
                room.hazard += kind.within(suspects)
                                   ? joined(beginnings, others.endings(hazards_ - k - 1))
                                   : 0;
            }
            note(kind, room);
        };
        count_kind(suspects - wumpus_rooms, {far.suspects - 1, far.suspect_lairs, far.other_lairs});
        count_kind(suspects & wumpus_rooms,
                   {far.suspects - 1, far.suspect_lairs - 1, far.other_lairs});
        count_kind(wumpus_rooms - suspects, {far.suspects, far.suspect_lairs, far.other_lairs - 1});
    }

    /// Walking back, the layouts through an edge are the ways to reach it times the ways to go on.
    void count_swept_rooms() {
        for (auto layer = sweep_.layers().rbegin(); layer != sweep_.layers().rend(); ++layer) {
            const double lair = dangers_.wumpus_rooms.contains(layer->room) ? 1 : 0;
            RoomCount room;
            for (std::size_t i = layer->begin; i < layer->end; ++i) {
                const Sweep::Node& node = sweep_.nodes()[i];
                table_.along(i, node.if_hazard, 1, [&](auto& from, auto& to) {
                    from.endings += to.endings;
                    room.hazard += joined(from.beginnings, to.endings);
                });
                table_.along(i, node.if_empty, 0, [&](auto& from, auto& to) {
                    from.endings += to.endings;
                    from.endings.before += lair * to.endings.after;
                    room.neither += joined(from.beginnings, to.endings);
                    room.wumpus += lair * from.beginnings.before * to.endings.after;
                });
            }
            note({layer->room}, room);
        }
    }

private:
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
    int hazards_;
    Table table_;
    LayoutCount& count_;
};

} // namespace

LayoutCount count_layouts(const Sweep& sweep, const Dangers& dangers, int hazards) {
    LayoutCount count;
    if (sweep.succeeds()) {
        Counter counter(sweep, dangers, hazards, count);
        counter.count_beginnings();
        counter.count_far_rooms();
        counter.count_swept_rooms();
    }
    return count;
}

std::optional<LayoutCount> count_within(Budget& budget, std::span<const Clue> clues,
                                        const Evidence& evidence) {
    constexpr std::size_t work_a_sweep = 10;
    constexpr std::size_t work_a_node = 2;
    const Sweep sweep(clues, evidence.hazards, budget.left() / work_a_node);
    budget.spend(work_a_sweep + work_a_node * sweep.nodes().size());
    if (budget.used_up()) {
        return std::nullopt;
    }
    return count_layouts(sweep, evidence.dangers, evidence.hazards);
}

double binomial(int n, int k) {
    static const auto triangle = [] {
        std::vector<std::vector<double>> rows{{1}};
        while (rows.size() <= room_slots) {
            std::vector<double> row(rows.size() + 1, 1);
            for (std::size_t i = 1; i < rows.size(); ++i) {
                row[i] = rows.back()[i - 1] + rows.back()[i];
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }();
    return k < 0 || k > n ? 0 : triangle[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
}

} // namespace lair
