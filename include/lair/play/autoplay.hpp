// The advisor as a player.
#pragma once

#include "lair/play/run.hpp"

#include <vector>

namespace lair {

/// The walk to a move, and the move.
std::vector<Action> actions_for(const Knowledge& known, const Move& move);

/// What the hints lead to next, in a run that is not over. In an Expedition it takes the gems that
/// it can prove a way to, uses no tool, and lets the seed pick the doors.
std::vector<Action> advised_actions(const Run& run);

/// Follows the hints to the end of the run.
void play_by_hints(Run& run);

/// Wins what play_by_hints() wins, but far quicker over many caves of the same rules.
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
