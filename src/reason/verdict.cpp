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

std::optional<Chance> risk_taken(const Decision& decision, Budget& budget) {
    if (is_sure(decision.known.rules, decision.move, Evidence(decision.known).dangers)) {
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
