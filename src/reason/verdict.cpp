#include "lair/reason/verdict.hpp"

#include "reason/best_play.hpp"

namespace lair {
namespace {

/// Whether silence and the one Wumpus make the move sure, which takes no counting.
bool is_simply_sure(const Decision& decision, const Dangers& dangers) {
    if (const Shot* shot = std::get_if<Shot>(&decision.move)) {
        return dangers.lairs.within(decision.known.rules.flight(*shot));
    }
    return !dangers.safe_among({std::get<Room>(decision.move)}).empty();
}

} // namespace

Effort effort_of(const Decision& decision) {
    const Room* room = std::get_if<Room>(&decision.move);
    if (room != nullptr && plainly_safe(decision.known).contains(*room)) {
        return Effort::Silence;
    }
    if (is_simply_sure(decision, Evidence(decision.known).dangers)) {
        return Effort::Stenches;
    }
    return risk_taken(decision) == 0 ? Effort::Insight : Effort::Gamble;
}

Chance risk_taken(const Decision& decision) {
    const Evidence evidence(decision.known);
    return is_simply_sure(decision, evidence.dangers)
               ? 0
               : Odds(decision.known.rules, evidence).risk(decision.move);
}

Judgement judge(const Knowledge& known, const Move& move, Ties ties) {
    const Odds odds(known);
    Judgement judgement{Quality::SoundGamble,
                        {move, odds.risk(move), std::nullopt},
                        advise(known, odds, ties),
                        std::nullopt};
    if (judgement.made.risk == 0) {
        judgement.quality = Quality::Proved;
    } else if (std::holds_alternative<SureMoves>(judgement.advice)) {
        judgement.quality = Quality::NeedlessRisk;
    } else if (const auto* best = std::get_if<Gamble>(&judgement.advice)) {
        if (best->to_win) {
            judgement.made.to_win = best_play(known, {move}).to_win;
        }
        const bool as_good = best->to_win && judgement.made.to_win == best->to_win;
        const Gamble safest = gambles_by_risk(known, odds, ties).front();
        if (!as_good && is_riskier(judgement.made.risk, safest.risk)) {
            judgement.quality = Quality::PoorGamble;
            judgement.safer = is_riskier(judgement.made.risk, best->risk) ? *best : safest;
        }
    }
    return judgement;
}

} // namespace lair
