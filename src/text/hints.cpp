#include "lair/text/hints.hpp"

#include "lair/core/overloaded.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::text {
namespace {

Remark where(const Knowledge& known, const SureMoves& sure, Lists lists) {
    Remark remark{"", {sure.rooms, {}, {}, std::nullopt}};
    std::vector<std::string> shots;
    for (const Direction direction : all_directions) {
        RoomSet stands;
        for (const Shot shot : sure.shots) {
            stands |= shot.direction == direction ? RoomSet{shot.from} : RoomSet{};
        }
        if (!stands.empty()) {
            shots.push_back(fmt::format("{} from {}", spelling(direction), listed(stands, "or")));
            remark.lit.safe |= stands;
        }
    }
    if (!shots.empty()) {
        remark.text = fmt::format("You are sure to hit if you shoot {}.{}",
                                  fmt::join(shots, ", or "), sure.rooms.empty() ? "" : " ");
        remark.lit.shot = nearest_shot(known, sure.shots);
    }
    if (!sure.rooms.empty()) {
        remark.text +=
            fmt::format("{} {} certainly safe.", capitalised(rooms_named(sure.rooms, "and", lists)),
                        sure.rooms.size() == 1 ? "is" : "are");
    }
    return remark;
}

std::vector<Remark> steps_for(const Knowledge& known, const SureMoves& sure, Lists lists) {
    const Proof simplest = simplest_proof(known, sure);
    std::vector<Remark> steps{{sure.shots.empty() ? "You need not guess: a safe room is left."
                                                  : "You need not guess: one shot is sure to hit.",
                               {}},
                              where(known, sure, lists),
                              explain(known, simplest, lists)};
    // The simplest proof may be of a room, while it is the shot that wins.
    if (!sure.shots.empty() && std::holds_alternative<RoomProof>(simplest)) {
        steps.push_back(explain(known, simplest_proof(known, {{}, sure.shots}), lists));
    }
    return steps;
}

Remark remark_on(const Knowledge& known, const Gamble& gamble) {
    const std::string choice =
        fmt::format("{}, with {}{}", name(gamble.move), a_risk_of(gamble.risk),
                    std::holds_alternative<Shot>(gamble.move) ? " of missing" : "");
    if (!gamble.to_win) {
        return {fmt::format("No move is sure. The best gamble is {}. That is the smallest risk; "
                            "this cave is too large to work out best play.",
                            choice),
                spotlight_on(gamble.move)};
    }
    std::string text = fmt::format(
        "No move is sure. Best play is {}. Counting that risk, it wins {} of such games.", choice,
        percent(*gamble.to_win));
    if (const Gamble safest = gambles_by_risk(known, Odds(known)).front();
        is_riskier(gamble.risk, safest.risk)) {
        text += fmt::format(" {} is safer now, but wins less often in the end.",
                            capitalised(name(safest.move)));
    }
    return {text, spotlight_on(gamble.move)};
}

} // namespace

Spotlight spotlight_on(const Move& gamble) {
    if (const auto* shot = std::get_if<Shot>(&gamble)) {
        return {{}, {}, {shot->from}, *shot};
    }
    return {{}, {std::get<Room>(gamble)}, {}, std::nullopt};
}

std::vector<Remark> hint_steps(const Knowledge& known, Lists lists) {
    return std::visit(
        Overloaded{[&](const SureMoves& sure) { return steps_for(known, sure, lists); },
                   [&](const Gamble& gamble) { return std::vector{remark_on(known, gamble)}; },
                   [](NoWayOn) {
                       return std::vector<Remark>{
                           {"No way on is left: nothing that you can do wins from here.", {}}};
                   }},
        advise(known));
}

Remark Hinter::next(const Knowledge& known) {
    if (!position_ || position_->visited != known.visited || position_->rules != known.rules) {
        position_ = known;
        steps_ = hint_steps(known, lists_);
        told_ = 0;
    }
    // Past the last step, go round again from where.
    const std::size_t step = told_ < steps_.size() ? told_ : std::min<std::size_t>(1, told_ - 1);
    told_ = step + 1;
    Remark remark = steps_[step];
    if (told_ < steps_.size()) {
        constexpr auto next_is = spelled("where", "why", "why the shot is sure");
        remark.text += fmt::format(" {} to see {}.", again_, next_is.at(step));
    }
    return remark;
}

std::string odds_grid(const Knowledge& known) {
    constexpr double least = 1e-6;
    const Odds odds(known);
    const Size size = known.rules.size;
    std::string grid;
    for (Room room; room.row < size.height; ++room.row) {
        for (room.column = 0; room.column < size.width; ++room.column) {
            const Chance risk = odds.risk(room);
            grid += fmt::format("{:.6f}{}",
                                risk == 0 || risk == 1 ? risk : std::clamp(risk, least, 1 - least),
                                room.column + 1 < size.width ? ' ' : '\n');
        }
    }
    return grid;
}

} // namespace lair::text
