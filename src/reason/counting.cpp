#include "lair/reason/counting.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace lair {
namespace {

/// Every way to explain the warnings, as the paths through a layered graph.
///
/// The sweep decides one suspect at a time, a group of warnings after another and column by column
/// within a group. What it has decided matters to the rest only through which half-passed warnings
/// are explained already, so partial layouts that agree on that share a node. At most 13 warnings
/// are half passed at once, and in practice two or three, however long the frontier winds.
class Sweep {
public:
    static constexpr std::size_t dead_end = std::numeric_limits<std::size_t>::max();

    struct Node {
        std::uint32_t explained = 0;
        std::size_t if_empty = dead_end;
        std::size_t if_hazard = dead_end;
    };

    /// The nodes at which one room is decided.
    struct Layer {
        Room room;
        std::size_t begin;
        std::size_t end;
    };

    /// Each warning needs a suspect beside it. Every path runs from the first node to the last.
    Sweep(RoomSet warnings, const RoomSet& suspects) {
        constexpr std::size_t typical_size = 32;
        nodes_.reserve(typical_size);
        layers_.reserve(typical_size);
        nodes_.emplace_back();
        while (!warnings.empty()) {
            const RoomSet group = first_group(warnings, suspects);
            RoomSet undecided = group.neighbours() & suspects;
            for (const Room room : undecided) {
                undecided.erase(room);
                add_layer(room, group, undecided);
            }
            warnings -= group;
        }
    }

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Layer>& layers() const { return layers_; }

private:
    void add_layer(Room room, const RoomSet& warnings, const RoomSet& undecided) {
        std::uint32_t beside = 0;
        std::uint32_t passed = 0;
        for (const Room warning : RoomSet::beside(room) & warnings) {
            // Half-passed warnings lie within a column of this room, so 32 bits tell them apart.
            const std::uint32_t bit = 1U << slot_of(warning) % 32;
            beside |= bit;
            passed |= RoomSet::beside(warning).meets(undecided) ? 0 : bit;
        }
        const Layer layer{room, layers_.empty() ? 0 : layers_.back().end, nodes_.size()};
        const auto follow = [&](std::uint32_t explained) {
            return (passed & ~explained) != 0 ? dead_end : node_for(explained & ~passed, layer.end);
        };
        for (std::size_t i = layer.begin; i < layer.end; ++i) {
            // Following an edge may add a node, and so move all the others.
            const std::size_t if_empty = follow(nodes_[i].explained);
            const std::size_t if_hazard = follow(nodes_[i].explained | beside);
            nodes_[i].if_empty = if_empty;
            nodes_[i].if_hazard = if_hazard;
        }
        layers_.push_back(layer);
    }

    std::size_t node_for(std::uint32_t explained, std::size_t layer_begin) {
        for (std::size_t i = layer_begin; i < nodes_.size(); ++i) {
            if (nodes_[i].explained == explained) {
                return i;
            }
        }
        nodes_.push_back({explained});
        return nodes_.size() - 1;
    }

    std::vector<Node> nodes_;
    std::vector<Layer> layers_;
};

/// A count for each node of a sweep and each number of hazards placed on the way to it.
class NodeCounts {
public:
    NodeCounts(std::size_t nodes, std::size_t most_placed)
        : width_(most_placed + 1), counts_(nodes * width_) {}

    double& operator()(std::size_t node, std::size_t placed) {
        return counts_[node * width_ + placed];
    }

private:
    std::size_t width_;
    std::vector<double> counts_;
};

bool explainable(const RoomSet& warnings, const RoomSet& suspects) {
    return warnings.within(suspects.neighbours());
}

/// The binomials C(n, 0) to C(n, most).
std::vector<double> binomials(std::size_t n, std::size_t most) {
    std::vector<double> row{1};
    row.resize(most + 1);
    for (std::size_t k = 1; k <= std::min(n, most); ++k) {
        row[k] = row[k - 1] * static_cast<double>(n - k + 1) / static_cast<double>(k);
    }
    return row;
}

/// The ways to reach each node from the first.
NodeCounts count_beginnings(const Sweep& sweep, std::size_t most_placed) {
    NodeCounts ways(sweep.nodes().size(), most_placed);
    ways(0, 0) = 1;
    const auto carry = [&](std::size_t from, std::size_t to, std::size_t added) {
        for (std::size_t k = 0; to != Sweep::dead_end && k + added <= most_placed; ++k) {
            ways(to, k + added) += ways(from, k);
        }
    };
    for (std::size_t i = 0; i < sweep.nodes().size(); ++i) {
        carry(i, sweep.nodes()[i].if_empty, 0);
        carry(i, sweep.nodes()[i].if_hazard, 1);
    }
    return ways;
}

} // namespace

RoomSet first_group(const RoomSet& warnings, const RoomSet& suspects) {
    RoomSet group;
    for (RoomSet fresh{warnings.front()}; !fresh.empty();
         fresh = ((fresh.neighbours() & suspects).neighbours() & warnings) - group) {
        group |= fresh;
    }
    return group;
}

LayoutCount count_layouts(const RoomSet& warnings, const RoomSet& suspects, int hazards) {
    if (!explainable(warnings, suspects)) {
        return {};
    }
    const Sweep sweep(warnings, suspects);
    const auto& nodes = sweep.nodes();
    const auto total = static_cast<std::size_t>(hazards);
    const std::size_t most_placed = std::min(total, sweep.layers().size());
    NodeCounts beginnings = count_beginnings(sweep, most_placed);
    NodeCounts endings(nodes.size(), most_placed);

    // The hazards that the sweep leaves over may lie anywhere among the far rooms.
    LayoutCount count;
    const std::size_t last = nodes.size() - 1;
    const auto far_rooms = static_cast<std::size_t>(suspects.size()) - sweep.layers().size();
    const auto in_other_far_rooms = binomials(far_rooms == 0 ? 0 : far_rooms - 1, total);
    for (std::size_t placed = 0; placed <= most_placed; ++placed) {
        const std::size_t left = total - placed;
        const double with = far_rooms > 0 && left > 0 ? in_other_far_rooms[left - 1] : 0;
        const double without = in_other_far_rooms[left];
        endings(last, placed) = with + without;
        count.far.with += beginnings(last, placed) * with;
        count.far.without += beginnings(last, placed) * without;
    }
    count.layouts = count.far.with + count.far.without;

    // Walking back, the layouts through an edge are the ways to reach it times the ways to go on.
    const auto through = [&](std::size_t from, std::size_t to, std::size_t added) {
        double layouts = 0;
        for (std::size_t k = 0; to != Sweep::dead_end && k + added <= most_placed; ++k) {
            endings(from, k) += endings(to, k + added);
            layouts += beginnings(from, k) * endings(to, k + added);
        }
        return layouts;
    };
    count.near.reserve(sweep.layers().size());
    for (auto layer = sweep.layers().rbegin(); layer != sweep.layers().rend(); ++layer) {
        Split split;
        for (std::size_t i = layer->begin; i < layer->end; ++i) {
            split.without += through(i, nodes[i].if_empty, 0);
            split.with += through(i, nodes[i].if_hazard, 1);
        }
        count.near.emplace_back(layer->room, split);
    }
    return count;
}

std::optional<int> fewest_hazards(const RoomSet& warnings, const RoomSet& suspects) {
    if (!explainable(warnings, suspects)) {
        return std::nullopt;
    }
    const Sweep sweep(warnings, suspects);
    std::vector<int> still_needed(sweep.nodes().size());
    for (std::size_t i = still_needed.size() - 1; i-- > 0;) {
        // A hazard is never a dead end, since it explains every warning that its room passes.
        const Sweep::Node& node = sweep.nodes()[i];
        still_needed[i] = still_needed[node.if_hazard] + 1;
        if (node.if_empty != Sweep::dead_end) {
            still_needed[i] = std::min(still_needed[i], still_needed[node.if_empty]);
        }
    }
    return still_needed.front();
}

} // namespace lair
