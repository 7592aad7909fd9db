#include "lair/text/verdicts.hpp"

#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"
#include "text/proofs.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    const bool shot = std::holds_alternative<Shot>(proof.move);
    return name(proof.move) + (shot ? " was sure to hit" : " was certainly safe");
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
                           sureness_of(simplest_proof(known, *sure)));
    }
    if (std::holds_alternative<NoWayOn>(fatal.advice)) {
        return "no way on was left";
    }
    if (fatal.quality == Quality::PoorGamble) {
        return both_risks(fatal.made, fatal.safer.value());
    }
    const auto& best = std::get<Gamble>(fatal.advice);
    const bool best_play = best.to_win && fatal.made.to_win == best.to_win;
    return fmt::format("{}, and no move was {}", risk_of(fatal.made),
                       best_play ? "better" : "safer");
}

/// For a win that took at least one risk.
std::string luck_in(const std::vector<const Attempt*>& attempts) {
    std::vector<Chance> risks;
    Chance survival = 1;
    for (const Attempt* attempt : attempts) {
        if (attempt->spared()) {
            return "a charm saved your life";
        }
        for (const Decision& decision : attempt->decisions()) {
            if (const Chance risk = risk_taken(decision); risk > 0) {
                risks.push_back(risk);
                survival *= 1 - risk;
            }
        }
    }
    if (risks.size() == 1) {
        return fmt::format("you took {}, and it paid off", a_risk_of(risks.front()));
    }
    return fmt::format("you took {} gambles, with {} of losing one", risks.size(),
                       a_risk_of(1 - std::max(survival, 1e-9)));
}

std::string left_behind(const Knowledge& known) {
    const SureMoves sure = sure_moves(known, Odds(known).possible());
    return sure.empty() ? "only a gamble was left" : sureness_of(simplest_proof(known, sure));
}

/// What follows the verdict's name. A win is of all the `attempts`, and a loss of the last.
std::string grounds(Verdict verdict, const std::vector<const Attempt*>& attempts) {
    const Attempt& last = *attempts.back();
    if (verdict == Verdict::WonByReasoning) {
        return "every step was proved";
    }
    if (verdict == Verdict::WonWithLuck) {
        return luck_in(attempts);
    }
    if (last.game().ending()->fate == Fate::GaveUp) {
        return verdict == Verdict::GaveUp ? left_behind(last.known()) : "no way on was left";
    }
    const Decision& fatal = last.decisions().back();
    return cause_of_loss(fatal.known, judge(fatal.known, fatal.move));
}

std::string summary_of(Verdict verdict, const std::vector<const Attempt*>& attempts) {
    const Game& game = attempts.back()->game();
    std::string text = fmt::format("{}: {}.", name(verdict), grounds(verdict, attempts));
    if (game.won() && game.lost()) {
        text += " The way down was open.";
    }
    return game.revealed().winnable() ? text : text + " This cave could not be won at all.";
}

} // namespace

std::string_view name(Quality quality) {
    return WordList<4>{"proved", "sound gamble", "poor gamble", "needless risk"}.at(
        ordinal(quality));
}

std::string_view name(Verdict verdict) {
    return WordList<5>{"Won by reasoning", "Won with luck", "Bad luck", "Mistake", "Gave up"}.at(
        ordinal(verdict));
}

std::string heading(const Decision& decision) {
    return fmt::format("Step {}, {}{}", decision.step,
                       std::holds_alternative<Room>(decision.move) ? "into " : "",
                       name(decision.move));
}

Remark explain(const Knowledge& known, const Judgement& judgement, Voice voice) {
    const Gamble& made = judgement.made;
    switch (judgement.quality) {
    case Quality::Proved: return explain_at_once(known, prove(known, made.move), voice);
    case Quality::SoundGamble: return {why_sound(judgement), spotlight_on(made.move)};
    case Quality::PoorGamble: {
        const auto& best = std::get<Gamble>(judgement.advice);
        return {fmt::format("{}.{}", capitalised(both_risks(made, judgement.safer.value())),
                            best.to_win ? ' ' + both_wins(made, best) : ""),
                spotlight_on(best.move)};
    }
    case Quality::NeedlessRisk: break;
    }
    const Proof proof = simplest_proof(known, std::get<SureMoves>(judgement.advice));
    Remark remark = explain_at_once(known, proof, voice);
    remark.text =
        fmt::format("{}, and {}. {}", capitalised(risk_of(made)), sureness_of(proof), remark.text);
    return remark;
}

std::vector<std::string> review_notes(const Run& run) {
    std::vector<std::string> notes;
    if (run.helped()) {
        notes.emplace_back("A hint or the odds were used.");
    }
    if (run.origin() == Origin::Retry || run.origin() == Origin::RepeatedDaily) {
        notes.emplace_back("This was a retry, so the player may have known the cave.");
    }
    // Only a Classic seed keeps its cave for good, so only that can be checked.
    const auto seed = run.order().seed();
    if (run.mode() == Mode::Classic && seed && run.over() &&
        run.game().revealed() !=
            generate(Rules::classic(run.order().rules.game), std::nullopt, *seed)) {
        notes.push_back(fmt::format("This is not the cave of seed {}.", *seed));
    }
    return notes;
}

std::string summary(const Attempt& attempt) {
    return summary_of(attempt.verdict(), {&attempt});
}

std::string summary(const Run& run) {
    if (run.climbed_out()) {
        return fmt::format("{}: a retreat in good order. You are alive, and keep your whole score.",
                           name(run.verdict()));
    }
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : run.attempts()) {
        attempts.push_back(&attempt);
    }
    return summary_of(run.verdict(), attempts);
}

} // namespace lair::text
