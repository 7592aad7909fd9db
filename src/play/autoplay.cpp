#include "lair/play/autoplay.hpp"

#include "lair/reason/proof.hpp"
#include <algorithm>

namespace lair {
namespace {

/// The hints of a twisted cave name the move with the simplest proof, which may not be the nearest.
std::optional<Move> proved_move(const Knowledge& known) {
    const SureMoves sure = sure_moves(known, Odds(known).possible());
    if (sure.empty()) {
        return std::nullopt;
    }
    return sure_moves(known, Evidence(known).dangers).empty() ? simplest_proof(known, sure).move
                                                              : choose_move(known);
}

std::vector<Action> next_in_cave(const Game& game) {
    const Knowledge& known = game.known();
    std::optional<Move> move;
    if (game.has_stair() && !known.nothing_is_left()) {
        move = proved_move(known);
    }
    if (!move && game.won()) {
        return {Descend{}};
    }
    move = move ? move : choose_move(known);
    return move ? actions_for(known, *move) : std::vector<Action>{GiveUp{}};
}

} // namespace

std::vector<Action> actions_for(const Knowledge& known, const Move& move) {
    const std::vector<Direction> walk = route(known, place_of(move)).value();
    std::vector<Action> actions(walk.size());
    std::ranges::transform(walk, actions.begin(), [](Direction way) { return Step{way}; });
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        actions.emplace_back(Shoot{shot->direction});
    }
    return actions;
}

std::vector<Action> advised_actions(const Run& run) {
    if (run.phase() == Phase::Doors) {
        Random coin(run.order().seed().value_or(0) * run_depths + run.attempts().size());
        return {OpenDoor{1 + coin.below(2)}};
    }
    return run.phase() == Phase::Cleared ? std::vector<Action>{Descend{}}
                                         : next_in_cave(run.game());
}

void play_by_hints(Run& run) {
    while (!run.over()) {
        for (const Action& action : advised_actions(run)) {
            run.act(action);
        }
    }
}

bool Autoplayer::wins(const Cave& cave) {
    constexpr std::size_t most_nodes = 200'000; // about 20 MB
    // The tree has no branches for counts and tallies, so twisted caves share nothing.
    if (cave.rules() != rules_ || cave.rules().twisted() || tree_.size() > most_nodes) {
        rules_ = cave.rules();
        tree_.assign(1, {});
    }
    Game game(cave);
    const Knowledge& known = game.known();
    for (std::size_t node = 0; !game.ending();) {
        const Warnings felt = known.warnings_in(known.player);
        const std::size_t branch = (felt.hazard > 0 ? 1U : 0U) + (felt.stench ? 2U : 0U);
        if (tree_[node].next[branch] == 0) {
            tree_[node].next[branch] = static_cast<std::uint32_t>(tree_.size());
            tree_.push_back({next_in_cave(game), {}});
        }
        node = tree_[node].next[branch];
        for (const Action& action : tree_[node].actions) {
            game.act(action);
        }
    }
    return game.won();
}

} // namespace lair
