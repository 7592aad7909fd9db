// The advisor as a player.
#pragma once

#include "lair/engine/game.hpp"
#include "lair/reason/advisor.hpp"

#include <vector>

namespace lair {

/// The walk to a move, and the move.
std::vector<Action> actions_for(const Knowledge& known, const Move& move);

/// Plays caves through the real engine by following the hints.
class Autoplayer {
public:
    bool wins(const Cave& cave);

private:
    /// The advice depends only on what was seen, so all games share one tree of decisions.
    struct Node {
        std::vector<Action> actions;
        std::array<std::uint32_t, 4> next; ///< for each pair of warnings that may follow, or 0
    };

    Rules rules_;
    std::vector<Node> tree_;
};

} // namespace lair
