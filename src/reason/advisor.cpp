#include "lair/reason/advisor.hpp"

#include "lair/reason/best_play.hpp"

#include <algorithm>

namespace lair {
namespace {

Move nearest_sure_move(const Knowledge& known, const SureMoves& sure) {
    if (sure.shots.empty()) {
        return nearest(known, sure.rooms);
    }
    return nearest_shot(known, sure.shots);
}

} // namespace

SureMoves sure_moves(const Knowledge& known, const Clues& clues) {
    return {clues.safe_among(known.frontier()), sure_shots(known, clues.lairs)};
}

Proof simplest_proof(const Knowledge& known, const SureMoves& sure) {
    // Whatever the simple clues show beats all the rest, which then need no proving.
    const SureMoves simple = sure_moves(known, read_clues(known));
    const SureMoves& rivals = simple.empty() ? sure : simple;
    const Difficulty easiest = simple.empty() ? Difficulty::Counting : Difficulty::Silence;

    std::optional<Proof> simplest;
    const auto consider = [&](const Move& move) {
        Proof proof = prove(known, move);
        if (!simplest || difficulty(proof) < difficulty(*simplest)) {
            simplest = std::move(proof);
        }
    };
    if (!rivals.shots.empty()) {
        consider(nearest_shot(known, rivals.shots));
    }
    for (RoomSet left = rivals.rooms;
         !left.empty() && !(simplest && difficulty(*simplest) == easiest);) {
        const Room room = nearest(known, left);
        consider(room);
        left.erase(room);
    }
    return simplest.value();
}

bool is_riskier(Chance risk, Chance than) {
    constexpr double rounding = 1e-11;
    return risk > than * (1 + rounding);
}

std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds) {
    std::vector<Gamble> gambles;
    for (const Move& move : open_moves(known)) {
        if (const Chance risk = odds.risk(move); risk < 1) {
            // Behind its equals, so that rounding does not pick among them.
            const auto place = std::find_if(gambles.begin(), gambles.end(), [&](const auto& other) {
                return is_riskier(other.risk, risk);
            });
            gambles.insert(place, {move, risk, std::nullopt});
        }
    }
    return gambles;
}

Advice advise(const Knowledge& known) {
    const Odds odds(known);
    if (SureMoves sure = sure_moves(known, odds.possible()); !sure.empty()) {
        return sure;
    }
    const std::vector<Gamble> gambles = gambles_by_risk(known, odds);
    if (gambles.empty()) {
        return NoWayOn{};
    }
    if (!has_best_play(known.rules)) {
        return gambles.front();
    }
    std::vector<Move> moves(gambles.size());
    std::transform(gambles.begin(), gambles.end(), moves.begin(),
                   [](const Gamble& gamble) { return gamble.move; });
    const BestPlay best = best_play(known, moves);
    if (best.to_win == 0) {
        return NoWayOn{};
    }
    return Gamble{best.move, odds.risk(best.move), best.to_win};
}

std::optional<Move> choose_move(const Knowledge& known) {
    if (const SureMoves simple = sure_moves(known, read_clues(known)); !simple.empty()) {
        return nearest_sure_move(known, simple);
    }
    const Advice advice = advise(known);
    if (const auto* sure = std::get_if<SureMoves>(&advice)) {
        return nearest_sure_move(known, *sure);
    }
    const auto* gamble = std::get_if<Gamble>(&advice);
    return gamble != nullptr ? std::optional(gamble->move) : std::nullopt;
}

} // namespace lair
