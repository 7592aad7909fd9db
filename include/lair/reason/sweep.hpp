// Every way to place hazards that satisfies some clues, as the paths through a layered graph.
//
// The sweep decides one room at a time. What it has decided matters to the rest only through what
// each half-passed clue still needs, so partial layouts that agree on that share a node. For the
// clues "at least one in A or B" and "at least one in B or C":
//
//            decide A          decide B           decide C
//                    hazard
//     (start) ---+----------> (B or C: 1+) --- hazard ---> (done) --- either ---> (end)
//                |                  \--------- empty ----> (C: 1) --- hazard ---/
//                | empty
//                +----------> (B: 1, B or C: 1+) --- hazard ---> (done), the same node as above
//
// Each node also knows how many hazards the paths to it have placed, at least and at most.
#pragma once

#include "lair/reason/clues.hpp"

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace lair {

class Sweep {
public:
    /// Where an edge leads if its choice breaks a clue.
    static constexpr std::size_t dead_end = std::numeric_limits<std::size_t>::max();

    /// Its two edges are indexes in nodes(), one for each thing that the next room may hold.
    struct Node {
        Range placed; ///< How many hazards the paths to this node have placed.
        std::size_t if_empty = dead_end;
        std::size_t if_hazard = dead_end;
    };

    /// The nodes at which one room is decided: those from `begin` up to, but without, `end`.
    struct Layer {
        Room room;
        std::size_t begin;
        std::size_t end;
    };

    /// Paths that place more than `most_hazards` are dropped. If the graph grows past
    /// `most_nodes`, the sweep stops and does not succeed. By default there is no such limit.
    Sweep(std::span<const Clue> clues, int most_hazards,
          std::size_t most_nodes = std::numeric_limits<std::size_t>::max());

    /// Whether any path satisfies the clues. Each such path runs from the first node to the last.
    bool succeeds() const { return succeeds_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Layer>& layers() const { return layers_; }
    /// All the rooms that the clues are about.
    const RoomSet& rooms() const { return rooms_; }

private:
    std::vector<Node> nodes_;
    std::vector<Layer> layers_;
    RoomSet rooms_;
    bool succeeds_ = true;
};

} // namespace lair
