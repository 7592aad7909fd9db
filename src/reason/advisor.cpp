#include "lair/reason/advisor.hpp"

#include "reason/best_play.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lair {
namespace {

Move nearest_sure_move(const Knowledge& known, const SureMoves& sure) {
    if (sure.shots.empty()) {
        return nearest(known, sure.rooms);
    }
    return nearest_shot(known, sure.shots);
}

void put_nearest_first(const Knowledge& known, std::vector<Gamble>& gambles) {
    PerRoom<std::size_t> distance;
    for (const Room room : known.visited | known.frontier()) {
        distance[room] = route(known, room).value().size();
    }
    // Equals keep the order of open_moves(), which is that of the map.
    std::ranges::stable_sort(gambles, {}, [&](const Gamble& gamble) {
        return std::pair(!is_shot(gamble.move), distance[place_of(gamble.move)]);
    });
}

} // namespace

bool is_riskier(Chance risk, Chance than) {
    constexpr double rounding = 1e-11;
    return risk > than * (1 + rounding);
}

std::vector<Gamble> gambles_by_risk(const Knowledge& known, const Odds& odds, Ties ties) {
    std::vector<Gamble> open;
    for (const Move& move : open_moves(known)) {
        if (const Chance risk = odds.risk(move); risk < 1) {
            open.push_back({move, risk, std::nullopt});
        }
    }
    if (ties == Ties::Nearest) {
        put_nearest_first(known, open);
    }
    // An insertion sort, because "equal up to rounding" is not the strict order that std::sort
    // needs.
    std::vector<Gamble> sorted;
    for (const Gamble& gamble : open) {
        const auto is_worse = [&](const Gamble& other) {
            return is_riskier(other.risk, gamble.risk);
        };
        sorted.insert(std::ranges::find_if(sorted, is_worse), gamble);
    }
    return sorted;
}

Advice advise(const Knowledge& known, const Outlook& outlook, Ties ties) {
    if (SureMoves sure = sure_moves(known, outlook.possible()); !sure.empty()) {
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
    if (!has_best_play(known.rules)) {
        return gambles.front();
    }
    std::vector<Move> moves;
    std::ranges::transform(gambles, std::back_inserter(moves), &Gamble::move);
    const BestPlay best = best_play(known, moves);
    if (best.to_win == 0) {
        return NoWayOn{};
    }
    return Gamble{best.move, odds.risk(best.move), best.to_win};
}

std::optional<Move> choose_move(const Knowledge& known) {
    const Evidence evidence(known);
    if (const SureMoves simple = sure_moves(known, evidence.dangers); !simple.empty()) {
        return nearest_sure_move(known, simple);
    }
    using Choice = std::optional<Move>;
    return match(
        advise(known, {known, Odds(known.rules, evidence)}),
        [&](const SureMoves& sure) { return Choice(nearest_sure_move(known, sure)); },
        [](const Gamble& gamble) { return Choice(gamble.move); }, [](NoWayOn) { return Choice(); },
        [](TooTangled) { return Choice(); });
}

} // namespace lair
