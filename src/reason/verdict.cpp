#include "lair/reason/verdict.hpp"

#include "lair/reason/routine.hpp"
#include "reason/best_play.hpp"

namespace lair {
namespace {

/// Where no move was sure, and `best` is advised.
Quality weigh(const Knowledge& known, const Gamble& best, Judgement& judgement) {
    Gamble& made = judgement.made.value();
    if (best.to_win) {
        made.to_win = best_play(known, {made.move}).to_win;
    }
    const Gamble safest = gambles_by_risk(known, judgement.outlook.odds().value()).front();
    if ((best.to_win && made.to_win == best.to_win) || !is_riskier(made.risk, safest.risk)) {
        return Quality::SoundGamble;
    }
    judgement.safer = is_riskier(made.risk, best.risk) ? best : safest;
    return Quality::PoorGamble;
}

} // namespace

bool is_plain(const Decision& decision) {
    return !is_shot(decision.move) &&
           plainly_safe(decision.known).contains(place_of(decision.move));
}

bool leans_on_walls(const Knowledge& known, const Move& move) {
    if (!known.walled_in) {
        return false;
    }
    Budget budget = Budget::for_help();
    const auto is_sure_by = [&](const Evidence& evidence) {
        const auto count = count_within(budget, evidence.needs, evidence);
        return count && is_sure(known.rules, move, count->possible);
    };
    const Evidence evidence(known);
    if (is_sure_by(evidence)) {
        return false;
    }
    for (const Room lair : known.goal ? RoomSet{*known.goal} : evidence.dangers.wumpus_rooms) {
        const RoomSet walls = known.rules.map.beside(lair);
        Evidence walled = evidence;
        walled.dangers.wumpus_rooms &= RoomSet{lair};
        walled.needs.push_back({walls, {walls.size(), walls.size()}});
        if (walls.within(evidence.dangers.suspects) && !is_sure_by(walled)) {
            return false;
        }
    }
    return true;
}

std::optional<Chance> risk_taken(const Decision& decision, Budget& budget) {
    if (is_sure(decision.known.rules, decision.move, Evidence(decision.known).dangers) ||
        leans_on_walls(decision.known, decision.move)) {
        return 0;
    }
    // The short steps come first, so that the budget is left for the moves that need it.
    if (const auto certain = Outlook(decision.known, std::nullopt).risk(decision.move)) {
        return certain;
    }
    const auto odds = Odds::paid_from(budget, decision.known);
    return odds ? std::optional(odds->risk(decision.move)) : std::nullopt;
}

Judgement judge(const Knowledge& known, const Move& move, Budget budget) {
    const Outlook outlook(known, Odds::within_budget(known, budget));
    Judgement judgement{move, outlook, advise(known, outlook)};
    if (leans_on_walls(known, move)) {
        return {move, outlook, judgement.advice, Quality::Proved, Gamble{move, 0, std::nullopt}};
    }
    const std::optional<Chance> risk = outlook.risk(move);
    if (!risk) {
        return judgement;
    }
    judgement.made = Gamble{move, *risk, std::nullopt};
    judgement.quality = match(
        judgement.advice,
        [&](const SureMoves&) { return *risk == 0 ? Quality::Proved : Quality::NeedlessRisk; },
        [&](const Gamble& best) { return weigh(known, best, judgement); },
        [](NoWayOn) { return Quality::SoundGamble; },
        [](TooTangled) { return Quality::NotJudged; });
    return judgement;
}

Verdict verdict_on(const Judgement& fatal) {
    // That the move lost shows that it was not sure, even where its risk is not counted.
    if (std::holds_alternative<TooTangled>(fatal.advice)) {
        return Verdict::Lost;
    }
    return fatal.quality == Quality::SoundGamble ? Verdict::BadLuck : Verdict::Mistake;
}

} // namespace lair
