#include "lair/reason/verdict.hpp"

#include "lair/reason/routine.hpp"
#include "reason/best_play.hpp"

#include <variant>

namespace lair {
namespace {

/// Completes the judgement of a move that was made where none was sure and `advised` was best. The
/// move is sound if it wins as often as the advised one, or if no move is safer.
void weigh_gamble(const Knowledge& known, const Gamble& advised, Judgement& judgement) {
    Gamble& made = judgement.made.value();
    if (advised.to_win) {
        made.to_win = best_play(known, {made.move}).to_win;
    }
    const Odds& odds = judgement.outlook.odds().value();
    const Gamble safest = gambles_by_risk(known, odds, Ties::FirstOnMap).front();

    const bool ties_for_best_play = advised.to_win && made.to_win == advised.to_win;
    const bool ties_for_safest = !is_riskier(made.risk, safest.risk);
    if (ties_for_best_play || ties_for_safest) {
        judgement.quality = Quality::SoundGamble;
        return;
    }
    judgement.quality = Quality::PoorGamble;
    judgement.safer = is_riskier(made.risk, advised.risk) ? advised : safest;
}

} // namespace

bool is_plain(const Decision& decision) {
    if (is_shot(decision.move)) {
        return false;
    }
    return plainly_safe(decision.known).contains(place_of(decision.move));
}

// Several moves may share one budget. So the tests that take nothing from it come first, and the
// layouts are counted only if those tests leave the risk unknown.
std::optional<Chance> risk_by_clues(const Decision& decision, Budget& budget) {
    const Knowledge& known = decision.known;
    const Move& move = decision.move;
    if (is_sure(known.rules, move, Evidence(known).dangers) || is_routine(known, move)) {
        return 0;
    }

    const Outlook by_short_steps(known, std::nullopt);
    const std::optional<Chance> certain_risk = by_short_steps.risk(move);
    if (certain_risk) {
        return certain_risk;
    }

    const std::optional<Odds> odds = Odds::paid_from(budget, known);
    if (!odds) {
        return std::nullopt;
    }
    return odds->risk(move);
}

std::optional<Chance> risk_taken(const Decision& decision, Budget& budget) {
    const std::optional<Chance> risk = risk_by_clues(decision, budget);
    if (risk != 0 && promise_behind(decision.known, decision.move)) {
        return 0;
    }
    return risk;
}

Judgement judge(const Knowledge& known, const Move& move, Budget budget) {
    const Outlook outlook(known, Odds::within_budget(known, budget));
    Judgement judgement{.move = move,
                        .outlook = outlook,
                        .advice = advise(known, outlook, Ties::FirstOnMap),
                        .quality = Quality::NotJudged};

    const std::optional<Chance> risk = outlook.risk(move);
    if (risk != 0) {
        judgement.promise = promise_behind(known, move);
    }
    if (judgement.promise) {
        judgement.quality = Quality::Proved;
        judgement.made = Gamble{.move = move, .risk = 0, .to_win = std::nullopt};
        return judgement;
    }

    if (!risk) {
        return judgement;
    }
    judgement.made = Gamble{.move = move, .risk = *risk, .to_win = std::nullopt};

    // Advice that is TooTangled has no case here. It gives nothing to weigh the move against, so
    // the move stays NotJudged.
    if (std::holds_alternative<SureMoves>(judgement.advice)) {
        judgement.quality = *risk == 0 ? Quality::Proved : Quality::NeedlessRisk;
    } else if (const auto* advised = std::get_if<Gamble>(&judgement.advice)) {
        weigh_gamble(known, *advised, judgement);
    } else if (std::holds_alternative<NoWayOn>(judgement.advice)) {
        judgement.quality = Quality::SoundGamble; // No other move would have done better.
    }
    return judgement;
}

Verdict verdict_on(const Judgement& fatal) {
    if (std::holds_alternative<TooTangled>(fatal.advice)) {
        return Verdict::Lost;
    }
    if (fatal.quality == Quality::SoundGamble) {
        return Verdict::BadLuck;
    }
    // This includes a move whose risk could not be counted, although the player had a sure move. It
    // lost, so it cannot have been sure itself.
    return Verdict::Mistake;
}

} // namespace lair
