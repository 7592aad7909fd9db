// The advisor, which gives the hints, as a player.
#pragma once

#include "lair/play/run.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lair {

/// The steps that lead through visited rooms to a move, followed by the move itself.
std::vector<Action> actions_for(const Knowledge& known, const Move& move);

/// What a player who follows the hints does next, in a run that is not over. In an Expedition this
/// player takes the gems that a proof leads to, uses no tool, and lets the seed pick the doors.
std::vector<Action> advised_actions(const Run& run);

/// Follows the hints to the end of the run.
void play_by_hints(Run& run);

/// Tells whether play_by_hints() would win a cave, far more quickly over many caves of the same
/// rules. The advice depends only on what the player has felt so far, so all those caves share one
/// tree of decisions, and each piece of advice is worked out only once.
class Autoplayer {
public:
    bool wins(const Cave& cave);

private:
    /// A room has a warning of a hazard or not, and a stench or not.
    static constexpr std::size_t kinds_of_warnings = 4;
    /// Stands in `next` for a branch that no cave has taken yet. It is the root's index, which is
    /// free for this use because the root follows no node.
    static constexpr std::uint32_t no_node = 0;

    struct Node {
        std::vector<Action> actions{}; ///< What the hints advise at this point.
        /// The index of the node that follows, for each kind of warnings that the actions lead to.
        std::array<std::uint32_t, kinds_of_warnings> next{};
    };

    std::size_t node_after(std::size_t node, const Game& game);

    Rules rules_; ///< The rules for which the tree holds.
    std::vector<Node> tree_;
};

} // namespace lair
