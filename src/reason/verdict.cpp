#include "lair/reason/verdict.hpp"

#include "lair/reason/best_play.hpp"

namespace lair {

Chance risk_taken(const Decision& decision) {
    const Room* room = std::get_if<Room>(&decision.move);
    // Most steps follow a silence, and need no counting.
    if (room != nullptr && !read_clues(decision.known).safe_among({*room}).empty()) {
        return 0;
    }
    return Odds(decision.known).risk(decision.move);
}

Judgement judge(const Knowledge& known, const Move& move) {
    const Odds odds(known);
    Judgement judgement{Quality::SoundGamble, {move, odds.risk(move), std::nullopt}, advise(known)};
    if (judgement.made.risk == 0) {
        judgement.quality = Quality::Proved;
    } else if (std::holds_alternative<SureMoves>(judgement.advice)) {
        judgement.quality = Quality::NeedlessRisk;
    } else if (const auto* best = std::get_if<Gamble>(&judgement.advice)) {
        if (best->to_win) {
            judgement.made.to_win = best_play(known, {move}).to_win;
        }
        const bool as_good = best->to_win && judgement.made.to_win == best->to_win;
        const Chance least = gambles_by_risk(known, odds).front().risk;
        if (!as_good && is_riskier(judgement.made.risk, least)) {
            judgement.quality = Quality::PoorGamble;
        }
    }
    return judgement;
}

Verdict sum_up(const std::vector<Decision>& decisions, const Knowledge& last_known, Fate fate) {
    if (is_win(fate)) {
        std::vector<Chance> risks;
        for (const Decision& decision : decisions) {
            if (const Chance risk = risk_taken(decision); risk > 0) {
                risks.push_back(risk);
            }
        }
        return {risks.empty() ? Outcome::WonByReasoning : Outcome::WonWithLuck, risks, {}};
    }
    if (fate == Fate::GaveUp) {
        return {choose_move(last_known) ? Outcome::GaveUp : Outcome::BadLuck, {}, {}};
    }
    const Judgement fatal = judge(decisions.back().known, decisions.back().move);
    return {fatal.quality == Quality::SoundGamble ? Outcome::BadLuck : Outcome::Mistake, {}, fatal};
}

} // namespace lair
