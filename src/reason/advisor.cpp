#include "lair/reason/advisor.hpp"

#include "reason/best_play.hpp"

#include <algorithm>
#include <cstddef>

namespace lair {
namespace {

/// A sure shot wins at once, so it is preferred to any room.
Move nearest_sure_move(const Knowledge& known, const SureMoves& sure) {
    if (sure.shots.empty()) {
        return nearest(known, sure.rooms);
    }
    return nearest_shot(known, sure.shots);
}

/// Sorts the shots, and after them the steps, by the length of the walk to them. Moves that are
/// equally near keep their order.
void put_nearest_first(const Knowledge& known, std::vector<Gamble>& gambles) {
    PerRoom<std::size_t> distance;
    for (const Room room : known.visited | known.frontier()) {
        distance[room] = route(known, room).value().size();
    }
    const auto comes_before = [&](const Gamble& a, const Gamble& b) {
        if (is_shot(a.move) != is_shot(b.move)) {
            return is_shot(a.move);
        }
        return distance[place_of(a.move)] < distance[place_of(b.move)];
    };
    std::ranges::stable_sort(gambles, comes_before);
}

/// Gambles of equal risk keep their order. This is an insertion sort, because "equal up to
/// rounding" is not the strict order that the standard sorts need.
std::vector<Gamble> sorted_by_risk(const std::vector<Gamble>& gambles) {
    std::vector<Gamble> sorted;
    for (const Gamble& gamble : gambles) {
        const auto is_worse = [&](const Gamble& other) {
            return is_riskier(other.risk, gamble.risk);
        };
        sorted.insert(std::ranges::find_if(sorted, is_worse), gamble);
    }
    return sorted;
}

/// Advises the first of the gambles that wins most often, unless none of them can win.
Advice advise_best_play(const Knowledge& known, const Odds& odds,
                        const std::vector<Gamble>& gambles) {
    std::vector<Move> moves;
    moves.reserve(gambles.size());
    for (const Gamble& gamble : gambles) {
        moves.push_back(gamble.move);
    }
    const BestPlay best = best_play(known, moves);
    if (best.to_win == 0) {
        return NoWayOn{};
    }
    return Gamble{.move = best.move, .risk = odds.risk(best.move), .to_win = best.to_win};
}

} // namespace

bool is_riskier(Chance risk, Chance than) {
    constexpr double rounding = 1e-11;
    return risk > than * (1 + rounding);
}

std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds, Ties ties) {
    std::vector<Gamble> gambles;
    for (const Move& move : open_moves(known)) {
        const Chance risk = odds.risk(move);
        if (risk < 1) {
            gambles.push_back({.move = move, .risk = risk, .to_win = std::nullopt});
        }
    }
    // The sort by risk keeps equal gambles in order, so the order before it breaks the ties.
    if (ties == Ties::Nearest) {
        put_nearest_first(known, gambles);
    }
    return sorted_by_risk(gambles);
}

Advice advise(const Knowledge& known, const Outlook& outlook, Ties ties) {
    SureMoves sure = sure_moves(known, outlook.possible());
    if (!sure.empty()) {
        return sure;
    }
    if (!outlook.odds()) {
        return TooTangled{};
    }
    const Odds& odds = *outlook.odds();
    const std::vector<Gamble> gambles = gambles_by_risk(known, odds, ties);
    if (gambles.empty()) {
        return NoWayOn{};
    }
    if (has_best_play(known.rules)) {
        return advise_best_play(known, odds, gambles);
    }
    return gambles.front();
}

std::optional<Move> choose_move(const Knowledge& known) {
    // Most positions have a move that the evidence alone shows sure, and so need no count.
    const Evidence evidence(known);
    const SureMoves sure_without_count = sure_moves(known, evidence.dangers);
    if (!sure_without_count.empty()) {
        return nearest_sure_move(known, sure_without_count);
    }

    const Outlook outlook(known, Odds(known.rules, evidence));
    const Advice advice = advise(known, outlook, Ties::FirstOnMap);
    if (const auto* sure = std::get_if<SureMoves>(&advice)) {
        return nearest_sure_move(known, *sure);
    }
    if (const auto* gamble = std::get_if<Gamble>(&advice)) {
        return gamble->move;
    }
    return std::nullopt;
}

} // namespace lair
