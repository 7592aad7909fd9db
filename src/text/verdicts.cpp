#include "lair/text/verdicts.hpp"

#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

namespace lair::text {
namespace {

/// The fewest decimals that tell two chances apart, within reason.
int decimals_between(Chance a, Chance b) {
    constexpr int most = 4;
    for (int decimals = 0; decimals <= most; ++decimals) {
        if (percent(a, decimals) != percent(b, decimals)) {
            return decimals;
        }
    }
    return 0;
}

/// "C2 was a 40% risk"
std::string risk_of(const Gamble& gamble, int decimals = 0) {
    const bool shot = std::holds_alternative<Shot>(gamble.move);
    if (gamble.risk == 1) {
        return name(gamble.move) + (shot ? " could not hit" : " was certain death");
    }
    return fmt::format("{} {} {}{}", name(gamble.move), shot ? "had" : "was",
                       a_risk_of(gamble.risk, decimals), shot ? " of missing" : "");
}

/// "B2 was certainly safe"
std::string sureness_of(const Proof& proof) {
    const bool shot = std::holds_alternative<ShotProof>(proof);
    return name(proved_move(proof)) + (shot ? " was sure to hit" : " was certainly safe");
}

/// A shot that would have won matters more than a room that was safe.
Proof missed_chance(const Knowledge& known, const SureMoves& sure) {
    return simplest_proof(known, sure.shots.empty() ? sure : SureMoves{{}, sure.shots});
}

std::string both_risks(const Gamble& made, const Gamble& better) {
    const int decimals = decimals_between(made.risk, better.risk);
    return fmt::format("{}, while {}", risk_of(made, decimals), risk_of(better, decimals));
}

std::string both_wins(const Gamble& made, const Gamble& best) {
    const int decimals = decimals_between(made.to_win.value(), best.to_win.value());
    return fmt::format("Best play was {}: it goes on to win {} of such games, and your move {}.",
                       name(best.move), percent(*best.to_win, decimals),
                       percent(*made.to_win, decimals));
}

/// A poor gamble is always riskier than this one, which best play need not be.
Gamble safer_than(const Knowledge& known, const Judgement& poor) {
    const auto& best = std::get<Gamble>(poor.advice);
    return is_riskier(poor.made.risk, best.risk) ? best
                                                 : gambles_by_risk(known, Odds(known)).front();
}

std::string why_sound(const Judgement& sound) {
    const auto* best = std::get_if<Gamble>(&sound.advice);
    if (best == nullptr) {
        return "No way on was left.";
    }
    const std::string risk = "No move was sure. " + capitalised(risk_of(sound.made));
    if (!best->to_win) {
        return risk + ", and no move was safer.";
    }
    if (sound.made.to_win == best->to_win) {
        return fmt::format("{}. That was best play, which goes on to win {} of such games.", risk,
                           percent(*best->to_win));
    }
    return fmt::format("{}, and no move was safer. {}", risk, both_wins(sound.made, *best));
}

std::string cause_of_loss(const Knowledge& known, const Judgement& fatal) {
    if (const auto* sure = std::get_if<SureMoves>(&fatal.advice)) {
        return fmt::format("{}, and {}", risk_of(fatal.made),
                           sureness_of(missed_chance(known, *sure)));
    }
    if (std::holds_alternative<NoWayOn>(fatal.advice)) {
        return "no way on was left";
    }
    if (fatal.quality == Quality::PoorGamble) {
        return both_risks(fatal.made, safer_than(known, fatal));
    }
    const auto& best = std::get<Gamble>(fatal.advice);
    const bool best_play = best.to_win && fatal.made.to_win == best.to_win;
    return fmt::format("{}, and no move was {}", risk_of(fatal.made),
                       best_play ? "better" : "safer");
}

std::string luck_in(const std::vector<Chance>& risks) {
    if (risks.size() == 1) {
        return fmt::format("you took {}, and it paid off", a_risk_of(risks.front()));
    }
    Chance survival = 1;
    for (const Chance risk : risks) {
        survival *= 1 - risk;
    }
    return fmt::format("you took {} gambles, with {} of losing one", risks.size(),
                       a_risk_of(1 - std::max(survival, 1e-9)));
}

std::string headline(const Attempt& attempt, const Verdict& verdict) {
    const auto cause = [&] {
        return cause_of_loss(attempt.decisions().back().known, *verdict.fatal);
    };
    switch (verdict.outcome) {
    case Outcome::WonByReasoning: return "Won by reasoning: every step was proved.";
    case Outcome::WonWithLuck: return "Won with luck: " + luck_in(verdict.risks_survived) + '.';
    case Outcome::BadLuck:
        return "Bad luck: " + (verdict.fatal ? cause() : "no way on was left") + '.';
    case Outcome::Mistake: return "Mistake: " + cause() + '.';
    case Outcome::GaveUp: break;
    }
    const Advice advice = advise(attempt.known());
    const auto* sure = std::get_if<SureMoves>(&advice);
    return sure == nullptr
               ? "Gave up: only a gamble was left."
               : fmt::format("Gave up: {}.", sureness_of(missed_chance(attempt.known(), *sure)));
}

} // namespace

std::string_view name(Quality quality) {
    return spelled("proved", "sound gamble", "poor gamble", "needless risk").at(ordinal(quality));
}

std::string heading(const Decision& decision) {
    return fmt::format("Step {}, {}{}", decision.step,
                       std::holds_alternative<Room>(decision.move) ? "into " : "",
                       name(decision.move));
}

Remark explain(const Knowledge& known, const Judgement& judgement, Lists lists) {
    const Gamble& made = judgement.made;
    switch (judgement.quality) {
    case Quality::Proved: return explain(known, prove(known, made.move), lists);
    case Quality::SoundGamble: return {why_sound(judgement), {}};
    case Quality::PoorGamble: {
        const auto& best = std::get<Gamble>(judgement.advice);
        return {fmt::format("{}.{}", capitalised(both_risks(made, safer_than(known, judgement))),
                            best.to_win ? ' ' + both_wins(made, best) : ""),
                spotlight_on(best.move)};
    }
    case Quality::NeedlessRisk: break;
    }
    const Proof proof = missed_chance(known, std::get<SureMoves>(judgement.advice));
    Remark remark = explain(known, proof, lists);
    remark.text =
        fmt::format("{}, and {}. {}", capitalised(risk_of(made)), sureness_of(proof), remark.text);
    return remark;
}

std::string summary(const Attempt& attempt, const Verdict& verdict) {
    return headline(attempt, verdict) +
           (attempt.game().revealed().winnable() ? "" : " This cave could not be won at all.");
}

} // namespace lair::text
