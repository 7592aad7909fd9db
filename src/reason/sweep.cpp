#include "lair/reason/sweep.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace lair {
namespace {

/// What some undecided rooms must still hold, in two bytes.
struct Need {
    std::uint8_t least;
    std::uint8_t most;

    friend bool operator==(Need, Need) = default;
};

/// The distinct states of one layer. A state is a Need for each half-passed set of rooms.
class States {
public:
    void reset(std::size_t width, std::size_t most_states) {
        width_ = width;
        count_ = 0;
        needs_.clear();
        table_.assign(std::bit_ceil(2 * most_states), unused);
    }

    std::span<const Need> operator[](std::size_t index) const {
        return std::span(needs_).subspan(index * width_, width_);
    }

    /// The index of the state, which is added if it is new. The table is an open hash table.
    std::size_t index_of(std::span<const Need> state) {
        std::uint64_t hash = 0;
        for (const Need need : state) {
            hash = (hash + need.least * std::uint64_t{256} + need.most) * 0x9E3779B97F4A7C15;
        }
        for (std::size_t probe = hash >> 32U;; ++probe) {
            std::size_t& entry = table_[probe & (table_.size() - 1)];
            if (entry == unused) {
                needs_.insert(needs_.end(), state.begin(), state.end());
                return entry = count_++;
            }
            if (std::ranges::equal((*this)[entry], state)) {
                return entry;
            }
        }
    }

private:
    static constexpr std::size_t unused = Sweep::dead_end;

    std::size_t width_ = 0;
    std::size_t count_ = 0;
    std::vector<Need> needs_;
    std::vector<std::size_t> table_;
};

/// The rooms that are tied to `room` by a chain of clues.
RoomSet group_around(Room room, std::span<const Clue> clues) {
    RoomSet group{room};
    for (RoomSet before; std::exchange(before, group) != group;) {
        for (const Clue& clue : clues) {
            if (clue.rooms.meets(group)) {
                group |= clue.rooms;
            }
        }
    }
    return group;
}

class Builder {
public:
    Builder(std::vector<Sweep::Node>& nodes, std::span<const Clue> clues, int most_hazards)
        : nodes_(nodes), clues_(clues), most_hazards_(most_hazards) {}

    /// Gives the latest nodes their edges, and adds the nodes that those lead to.
    Sweep::Layer decide(Room room, std::size_t most_nodes) {
        plan_demands(room);
        const Sweep::Layer layer{room, decided_, nodes_.size()};
        decided_ = layer.end;
        std::swap(before_, after_);
        after_.reset(open_.size(), 2 * (layer.end - layer.begin));
        for (std::size_t node = layer.begin; node < layer.end && nodes_.size() <= most_nodes;
             ++node) {
            // Following an edge may add a node, and so move all the others.
            const std::size_t if_empty = follow(layer, node, 0);
            const std::size_t if_hazard = follow(layer, node, 1);
            nodes_[node].if_empty = if_empty;
            nodes_[node].if_hazard = if_hazard;
        }
        return layer;
    }

private:
    /// How a half-passed set of rooms, or a clue that starts here, bears on the next state.
    struct Demand {
        RoomSet rest;      ///< its rooms after this one
        bool has_room;     ///< this one is among them
        const Clue* fresh; ///< or null, if its need is in the state before
        int rest_size = 0;
        std::size_t next = 0; ///< its place in the next state, unless no room is left
    };

    void plan_demands(Room room) {
        const RoomSet here{room};
        demands_.clear();
        for (const RoomSet& rooms : open_) {
            demands_.push_back({rooms - here, rooms.meets(here), nullptr});
        }
        for (const Clue& clue : clues_) {
            if (clue.rooms.meets(here) && clue.rooms.front() == room) {
                demands_.push_back({clue.rooms - here, true, &clue});
            }
        }
        // Clues that are left with the same rooms share a place, so a clash shows at once.
        open_.clear();
        for (Demand& demand : demands_) {
            demand.rest_size = demand.rest.size();
            demand.next =
                static_cast<std::size_t>(std::ranges::find(open_, demand.rest) - open_.begin());
            if (demand.next == open_.size() && demand.rest_size > 0) {
                open_.push_back(demand.rest);
            }
        }
    }

    /// Fills `state_` for the room holding 0 or 1 hazards. False if some clue can no longer be met.
    bool advance(std::span<const Need> before, int hazards) {
        state_.assign(open_.size(), {0, any_number});
        for (std::size_t i = 0; i < demands_.size(); ++i) {
            const Demand& demand = demands_[i];
            const Range need = demand.fresh != nullptr ? demand.fresh->holds
                                                       : Range{before[i].least, before[i].most};
            const int met = demand.has_room ? hazards : 0;
            Need closed{0, 0};
            Need& next = demand.rest_size > 0 ? state_[demand.next] : closed;
            const int least = std::max(need.least - met, int{next.least});
            const int most = std::min({need.most - met, demand.rest_size, int{next.most}});
            if (least > most) {
                return false;
            }
            next = {static_cast<std::uint8_t>(least), static_cast<std::uint8_t>(most)};
        }
        return true;
    }

    std::size_t follow(const Sweep::Layer& layer, std::size_t from, int hazards) {
        const Range placed{nodes_[from].placed.least + hazards,
                           std::min(nodes_[from].placed.most + hazards, most_hazards_)};
        if (placed.least > most_hazards_ || !advance(before_[from - layer.begin], hazards)) {
            return Sweep::dead_end;
        }
        const std::size_t to = layer.end + after_.index_of(state_);
        if (to == nodes_.size()) {
            nodes_.push_back({placed});
        }
        Range& merged = nodes_[to].placed;
        merged = {std::min(merged.least, placed.least), std::max(merged.most, placed.most)};
        return to;
    }

    std::vector<Sweep::Node>& nodes_;
    std::size_t decided_ = 0; ///< the nodes that have their edges
    std::span<const Clue> clues_;
    int most_hazards_;
    std::vector<RoomSet> open_; ///< the undecided rooms of the half-passed clues
    std::vector<Demand> demands_;
    States before_;
    States after_;
    std::vector<Need> state_;
};

} // namespace

Sweep::Sweep(std::span<const Clue> clues, int most_hazards, std::size_t most_nodes) : nodes_(1) {
    for (const Clue& clue : clues) {
        rooms_ |= clue.rooms;
        succeeds_ = succeeds_ && (clue.holds.least == 0 || !clue.rooms.empty());
    }
    // A group after another, and column by column within it, keeps few clues half passed.
    Builder builder(nodes_, clues, most_hazards);
    for (RoomSet left = rooms_; !left.empty();) {
        for (const Room room : group_around(left.front(), clues)) {
            if (succeeds_) {
                layers_.push_back(builder.decide(room, most_nodes));
                succeeds_ = nodes_.size() > layers_.back().end && nodes_.size() <= most_nodes;
            }
            left.erase(room);
        }
    }
}

} // namespace lair
