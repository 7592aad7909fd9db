#include "lair/play/autoplay.hpp"

namespace lair {

std::vector<Action> actions_for(const Knowledge& known, const Move& move) {
    const Shot* shot = std::get_if<Shot>(&move);
    const auto walk = route(known, shot != nullptr ? shot->from : std::get<Room>(move)).value();
    std::vector<Action> actions;
    actions.reserve(walk.size() + 1);
    for (const Direction direction : walk) {
        actions.emplace_back(Step{direction});
    }
    if (shot != nullptr) {
        actions.emplace_back(Shoot{shot->direction});
    }
    return actions;
}

bool Autoplayer::wins(const Cave& cave) {
    constexpr std::size_t most_nodes = 200'000; // about 20 MB
    if (cave.rules() != rules_ || tree_.size() > most_nodes) {
        rules_ = cave.rules();
        tree_.assign(1, {});
    }
    Game game(cave);
    const Knowledge& known = game.known();
    for (std::size_t node = 0; !game.ending();) {
        const Warnings felt = known.warnings_in(known.player);
        const std::size_t branch = (felt.hazard ? 1U : 0U) + (felt.stench ? 2U : 0U);
        if (tree_[node].next[branch] == 0) {
            const auto move = choose_move(known);
            tree_[node].next[branch] = static_cast<std::uint32_t>(tree_.size());
            tree_.push_back({move ? actions_for(known, *move) : std::vector<Action>{GiveUp{}}, {}});
        }
        node = tree_[node].next[branch];
        for (const Action& action : tree_[node].actions) {
            game.act(action);
        }
    }
    return game.won();
}

} // namespace lair
