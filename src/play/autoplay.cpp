#include "lair/play/autoplay.hpp"

#include "lair/reason/proof.hpp"

#include <optional>
#include <variant>

namespace lair {
namespace {

/// The move that a hint would prove, or nothing if no move is sure.
std::optional<Move> proved_move(const Knowledge& known) {
    const SureMoves sure = sure_moves(known, Odds(known).possible());
    if (sure.empty()) {
        return std::nullopt;
    }
    const bool has_simple_move = !sure_moves(known, Evidence(known).dangers).empty();
    if (has_simple_move) {
        return choose_move(known);
    }
    // When no move is simply safe, a hint names the move with the simplest proof, which may not be
    // the nearest.
    return simplest_proof(known, sure).move;
}

/// The advised actions in a cave that is not over.
std::vector<Action> next_in_cave(const Game& game) {
    const Knowledge& known = game.known();
    // In an Expedition the player follows proofs while the goal or a gem is left, even after a win.
    if (game.has_stair() && !known.nothing_is_left()) {
        if (const std::optional<Move> move = proved_move(known)) {
            return actions_for(known, *move);
        }
    }
    if (game.won()) {
        return {Descend{}};
    }
    if (const std::optional<Move> move = choose_move(known)) {
        return actions_for(known, *move);
    }
    return {GiveUp{}};
}

/// Picks a door by chance, but always the same one for a seed and a depth.
OpenDoor pick_door(const Run& run) {
    const Seed run_seed = run.order().seed().value_or(0);
    Random random(run_seed * run_depths + run.attempts().size());
    return OpenDoor{1 + random.below(run.kind().doors)};
}

/// Numbers the kinds of classic warnings: 0 for none, 1 for a hazard, 2 for a stench, 3 for both.
std::size_t kind_of_warnings(const Warnings& felt) {
    const std::size_t hazard_bit = felt.hazard > 0 ? 1 : 0;
    const std::size_t stench_bit = felt.stench ? 2 : 0;
    return hazard_bit | stench_bit;
}

} // namespace

std::vector<Action> actions_for(const Knowledge& known, const Move& move) {
    const std::vector<Direction> walk = route(known, place_of(move)).value();
    std::vector<Action> actions;
    actions.reserve(walk.size() + 1);
    for (const Direction direction : walk) {
        actions.emplace_back(Step{direction});
    }
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        actions.emplace_back(Shoot{shot->direction});
    }
    return actions;
}

std::vector<Action> advised_actions(const Run& run) {
    if (run.phase() == Phase::Doors) {
        return {pick_door(run)};
    }
    if (run.phase() == Phase::Cleared) {
        return {Descend{}};
    }
    return next_in_cave(run.game());
}

void play_by_hints(Run& run) {
    while (!run.over()) {
        for (const Action& action : advised_actions(run)) {
            run.act(action);
        }
    }
}

bool Autoplayer::wins(const Cave& cave) {
    constexpr std::size_t most_nodes = 200'000; // These take about 20 MB.
    // The tree has no branches for counts and tallies, so twisted caves cannot share it.
    const bool can_share_tree = cave.rules() == rules_ && !cave.rules().twisted();
    if (!can_share_tree || tree_.size() > most_nodes) {
        rules_ = cave.rules();
        tree_.assign(1, Node{});
    }

    Game game(cave);
    std::size_t node = 0; // The root, which stands before the first room and has no actions.
    while (!game.ending()) {
        node = node_after(node, game);
        for (const Action& action : tree_[node].actions) {
            game.act(action);
        }
    }
    return game.won();
}

/// Returns the node that follows `node` for what the player now feels. If no cave has led there
/// yet, it asks the advisor and adds the node.
std::size_t Autoplayer::node_after(std::size_t node, const Game& game) {
    const Knowledge& known = game.known();
    const std::size_t branch = kind_of_warnings(known.warnings_in(known.player));
    if (tree_[node].next[branch] == no_node) {
        tree_[node].next[branch] = static_cast<std::uint32_t>(tree_.size());
        tree_.push_back({.actions = next_in_cave(game)});
    }
    return tree_[node].next[branch];
}

} // namespace lair
