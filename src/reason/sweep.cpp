// Builds the graph that sweep.hpp draws, a layer at a time.
//
// A clue is "half passed" when some of its rooms are decided and some are not. The "state" of a
// node says, for each half-passed clue, what its undecided rooms must still hold. To decide a room,
// the builder takes each node of the latest layer, works out the state that follows if the room is
// empty and if it holds a hazard, and looks that state up among the nodes of the next layer.
//
// Budgets are charged by the number of nodes, so released seeds depend on the order of the rooms,
// and on which states are merged.
#include "lair/reason/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace lair {
namespace {

/// What some undecided rooms must still hold. It is a Range in two bytes, to keep states small.
struct PackedRange {
    std::uint8_t least;
    std::uint8_t most;

    friend bool operator==(PackedRange, PackedRange) = default;
};

/// A node's state has one range for each set of rooms that a half-passed clue has left.
using State = std::span<const PackedRange>;

/// The distinct states of one layer, numbered in the order in which they were met. It is a hash
/// table with open addressing, which reuses its memory from layer to layer.
class StateTable {
public:
    /// Empties the table, for up to `most_states` states of `width` ranges each.
    void reset(std::size_t width, std::size_t most_states) {
        width_ = width;
        count_ = 0;
        ranges_.clear();
        // With at least half of the slots unused, a search soon meets one.
        slots_.assign(std::bit_ceil(2 * most_states), unused);
    }

    State operator[](std::size_t number) const {
        return std::span(ranges_).subspan(number * width_, width_);
    }

    /// Returns the number of the state, after adding it if it is new.
    std::size_t find_or_add(State state) {
        const std::size_t slot_mask = slots_.size() - 1; // The size is a power of two.
        std::size_t slot = hash_of(state) & slot_mask;
        while (slots_[slot] != unused) {
            const std::size_t number = slots_[slot];
            if (std::ranges::equal((*this)[number], state)) {
                return number;
            }
            slot = (slot + 1) & slot_mask;
        }
        ranges_.insert(ranges_.end(), state.begin(), state.end());
        slots_[slot] = count_;
        ++count_;
        return slots_[slot];
    }

private:
    static constexpr std::size_t unused = std::numeric_limits<std::size_t>::max();

    static std::size_t hash_of(State state) {
        constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15; // 2^64 over the golden ratio
        constexpr std::uint64_t byte_values = 256;
        constexpr unsigned poorly_mixed_bits = 32; // A product mixes its low bits least.
        std::uint64_t hash = 0;
        for (const PackedRange range : state) {
            hash = (hash + range.least * byte_values + range.most) * scrambler;
        }
        return hash >> poorly_mixed_bits;
    }

    std::size_t width_ = 0;
    std::size_t count_ = 0;
    std::vector<PackedRange> ranges_; ///< All the states, one after another.
    std::vector<std::size_t> slots_;  ///< Each holds the number of a state, or is `unused`.
};

/// The rooms that are tied to `room` by a chain of clues.
RoomSet group_around(Room room, std::span<const Clue> clues) {
    RoomSet group{room};
    RoomSet before;
    while (group != before) {
        before = group;
        for (const Clue& clue : clues) {
            if (clue.rooms.meets(group)) {
                group |= clue.rooms;
            }
        }
    }
    return group;
}

/// Adds layers to the nodes of a sweep.
class LayerBuilder {
public:
    LayerBuilder(std::vector<Sweep::Node>& nodes, std::span<const Clue> clues, int most_hazards)
        : nodes_(nodes), clues_(clues), most_hazards_(most_hazards) {}

    /// Decides one room: gives the latest nodes their edges, and adds the nodes that those lead to.
    /// It stops early if there come to be more than `most_nodes`.
    Sweep::Layer decide(Room room, std::size_t most_nodes) {
        const Sweep::Layer layer{.room = room, .begin = first_undecided_, .end = nodes_.size()};
        first_undecided_ = layer.end;

        // 1. Work out how each clue bears on the next state. That is the same for every node.
        list_demands(room);
        lay_out_next_state();

        // 2. The states that the last room led to are those that this room starts from.
        std::swap(states_before_, states_after_);
        const std::size_t edges = 2 * (layer.end - layer.begin);
        states_after_.reset(half_passed_.size(), edges);

        // 3. Follow both edges of each node.
        for (std::size_t node = layer.begin; node < layer.end; ++node) {
            if (nodes_.size() > most_nodes) {
                break;
            }
            // Following an edge may add a node and so move the vector, so no reference is kept.
            const std::size_t if_empty = follow_edge(layer, node, 0);
            const std::size_t if_hazard = follow_edge(layer, node, 1);
            nodes_[node].if_empty = if_empty;
            nodes_[node].if_hazard = if_hazard;
        }
        return layer;
    }

private:
    /// What a clue that is half passed, or that starts at this room, demands of the next state.
    struct Demand {
        RoomSet rest;     ///< Its rooms that are still undecided after this one.
        bool covers_room; ///< Whether the room that is being decided is one of its rooms.
        /// The clue, if it starts at this room. Otherwise this is null, and what it needs is in the
        /// state before, at the same index as this demand.
        const Clue* starting_clue = nullptr;
        int rest_size = 0;
        std::size_t next_index = 0; ///< Its index in the next state, if `rest` is not empty.
    };

    /// Lists a demand for each range of the state before, and then for each clue that starts here.
    void list_demands(Room room) {
        const RoomSet here{room};
        demands_.clear();
        for (const RoomSet& rooms : half_passed_) {
            demands_.push_back({.rest = rooms - here, .covers_room = rooms.meets(here)});
        }
        for (const Clue& clue : clues_) {
            // A clue's rooms are decided in the order of their set, so it starts at the front one.
            const bool starts_here = clue.rooms.meets(here) && clue.rooms.front() == room;
            if (starts_here) {
                demands_.push_back(
                    {.rest = clue.rooms - here, .covers_room = true, .starting_clue = &clue});
            }
        }
    }

    /// Gives each demand that has rooms left its index in the next state. Demands that are left
    /// with the same rooms share an index, so that a clash between them shows at once.
    void lay_out_next_state() {
        half_passed_.clear();
        for (Demand& demand : demands_) {
            demand.rest_size = demand.rest.size();
            if (demand.rest_size == 0) {
                continue;
            }
            const auto same_rooms = std::ranges::find(half_passed_, demand.rest);
            demand.next_index = static_cast<std::size_t>(same_rooms - half_passed_.begin());
            if (same_rooms == half_passed_.end()) {
                half_passed_.push_back(demand.rest);
            }
        }
    }

    /// What the rooms of a demand must hold, with the room that is being decided still among them.
    Range needed_by(std::size_t demand, State before) const {
        if (const Clue* clue = demands_[demand].starting_clue) {
            return clue->holds;
        }
        return {before[demand].least, before[demand].most};
    }

    /// Works out next_state_, if the room being decided holds `hazards`, which is 0 or 1. Returns
    /// false if that choice leaves some clue impossible to meet.
    bool work_out_next_state(State before, int hazards) {
        next_state_.assign(half_passed_.size(), {0, any_number});
        for (std::size_t index = 0; index < demands_.size(); ++index) {
            const Demand& demand = demands_[index];
            const Range needed = needed_by(index, before);
            const int supplied = demand.covers_room ? hazards : 0;

            // The rest of the rooms must hold what is still needed, and cannot hold more than fit.
            int least = std::max(needed.least - supplied, 0);
            int most = std::min(needed.most - supplied, demand.rest_size);
            if (demand.rest_size > 0) {
                // They must also satisfy any earlier demand on the same rooms.
                PackedRange& shared = next_state_[demand.next_index];
                least = std::max(least, int{shared.least});
                most = std::min(most, int{shared.most});
                shared = {static_cast<std::uint8_t>(least), static_cast<std::uint8_t>(most)};
            }
            if (least > most) {
                return false;
            }
        }
        return true;
    }

    /// Returns the node that follows `from` if the room holds 0 or 1 `hazards`, and adds that node
    /// if it is new. Returns Sweep::dead_end if the choice breaks a clue or takes too many hazards.
    std::size_t follow_edge(const Sweep::Layer& layer, std::size_t from, int hazards) {
        const Range placed_before = nodes_[from].placed;
        const Range placed{placed_before.least + hazards,
                           std::min(placed_before.most + hazards, most_hazards_)};
        if (placed.least > most_hazards_) {
            return Sweep::dead_end;
        }
        const bool possible = work_out_next_state(states_before_[from - layer.begin], hazards);
        if (!possible) {
            return Sweep::dead_end;
        }

        // The next layer's nodes follow this layer's, in the order of their states' numbers.
        const std::size_t to = layer.end + states_after_.find_or_add(next_state_);
        if (to == nodes_.size()) {
            nodes_.push_back({.placed = placed});
        } else {
            Range& merged = nodes_[to].placed;
            merged = {std::min(merged.least, placed.least), std::max(merged.most, placed.most)};
        }
        return to;
    }

    std::vector<Sweep::Node>& nodes_;
    std::size_t first_undecided_ = 0; ///< The nodes before this one have their edges.
    std::span<const Clue> clues_;
    int most_hazards_;
    std::vector<RoomSet> half_passed_; ///< The rooms that each range of a state is about.
    std::vector<Demand> demands_;
    StateTable states_before_;
    StateTable states_after_;
    std::vector<PackedRange> next_state_;
};

} // namespace

Sweep::Sweep(std::span<const Clue> clues, int most_hazards, std::size_t most_nodes) : nodes_(1) {
    for (const Clue& clue : clues) {
        rooms_ |= clue.rooms;
        // No layer would notice a clue that needs a hazard but has no room for one.
        if (clue.holds.least != 0 && clue.rooms.empty()) {
            succeeds_ = false;
        }
    }
    if (!succeeds_) {
        return;
    }

    // The fewer clues are half passed at once, the fewer nodes a layer has. So the sweep finishes
    // one group of connected clues before the next, and goes column by column within a group.
    LayerBuilder builder(nodes_, clues, most_hazards);
    RoomSet undecided = rooms_;
    while (!undecided.empty()) {
        const RoomSet group = group_around(undecided.front(), clues);
        for (const Room room : group) {
            layers_.push_back(builder.decide(room, most_nodes));
            const bool every_path_ended = nodes_.size() == layers_.back().end;
            if (every_path_ended || nodes_.size() > most_nodes) {
                succeeds_ = false;
                return;
            }
        }
        undecided -= group;
    }
}

} // namespace lair
