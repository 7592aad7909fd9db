#include "lair/text/verdicts.hpp"

#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"
#include "text/proofs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::text {
namespace {

using namespace std::string_literals;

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
    const bool shot = is_shot(gamble.move);
    if (gamble.risk == 1) {
        return name(gamble.move) + (shot ? " could not hit" : " was certain death");
    }
    return fmt::format("{} {} {}{}", name(gamble.move), shot ? "had" : "was",
                       a_risk_of(gamble.risk, decimals), shot ? " of missing" : "");
}

std::string risk_of(const Judgement& judgement) {
    return judgement.made
               ? risk_of(*judgement.made)
               : fmt::format("the risk of {} was too tangled to count", name(judgement.move));
}

/// "B2 was certainly safe"
std::string sureness_of(const Proof& proof) {
    return name(proof.move) + (is_shot(proof.move) ? " was sure to hit" : " was certainly safe");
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

std::string why_sound(const Gamble& made, const Gamble& best) {
    const std::string risk = "No move was sure. " + capitalised(risk_of(made));
    if (!best.to_win) {
        return risk + ", and no move was safer.";
    }
    if (made.to_win == best.to_win) {
        return fmt::format("{}. That was best play, which goes on to win {} of such games.", risk,
                           percent(*best.to_win));
    }
    return fmt::format("{}, and no move was safer. {}", risk, both_wins(made, best));
}

Remark weigh_gamble(const Judgement& judgement, const Gamble& best) {
    const Gamble& made = judgement.made.value();
    if (!judgement.safer) {
        return {why_sound(made, best), spotlight_on(made.move)};
    }
    return {fmt::format("{}.{}", capitalised(both_risks(made, *judgement.safer)),
                        best.to_win ? ' ' + both_wins(made, best) : ""),
            spotlight_on(best.move)};
}

/// Of a win in all the `attempts`.
std::string luck_in(const std::vector<const Attempt*>& attempts) {
    std::vector<Chance> risks;
    Chance survival = 1;
    bool all_counted = true;
    for (const Attempt* attempt : attempts) {
        if (attempt->spared()) {
            return "a charm saved your life";
        }
        const auto& luck = std::get<Luck>(attempt->assessment().grounds);
        all_counted = all_counted && luck.all_counted;
        for (const Chance risk : luck.risks) {
            risks.push_back(risk);
            survival *= 1 - risk;
        }
    }
    if (!all_counted) {
        return fmt::format("{}some steps were too tangled to count",
                           risks.empty() ? "" : "you gambled, and ");
    }
    if (risks.empty()) {
        return "every step was proved";
    }
    if (risks.size() == 1) {
        return fmt::format("you took {}, and it paid off", a_risk_of(risks.front()));
    }
    return fmt::format("you took {} gambles, with {} of losing one", risks.size(),
                       a_risk_of(1 - std::max(survival, 1e-9)));
}

std::string left_behind(const Knowledge& known, const Advice& advice) {
    return match(
        advice, [&](const SureMoves& sure) { return sureness_of(simplest_proof(known, sure)); },
        [](const Gamble&) { return "only a gamble was left"s; },
        [](NoWayOn) { return "no way on was left"s; },
        [](TooTangled) { return "the position was too tangled to count"s; });
}

/// A win is of all the `attempts`, and a loss of the last.
std::string summary_of(Verdict verdict, const std::vector<const Attempt*>& attempts) {
    const Attempt& last = *attempts.back();
    const std::string grounds = match(
        last.assessment().grounds, [&](const Luck&) { return luck_in(attempts); },
        [&](const Judgement& fatal) { return cause_of_loss(last.decisions().back().known, fatal); },
        [&](const Advice& left) { return left_behind(last.known(), left); });
    const Game& game = last.game();
    std::string text = fmt::format("{}: {}.", name(verdict), grounds);
    if (game.won() && game.lost()) {
        text += " The way down was open.";
    }
    return game.revealed().winnable() ? text : text + " This cave could not be won at all.";
}

} // namespace

std::string_view name(Quality quality) {
    return WordList<5>{"proved", "sound gamble", "poor gamble", "needless risk", "not judged"}.at(
        ordinal(quality));
}

std::string_view name(Verdict verdict) {
    return WordList<7>{"Won by reasoning", "Won",    "Won with luck", "Bad luck", "Lost",
                       "Mistake",          "Gave up"}
        .at(ordinal(verdict));
}

std::string heading(const Decision& decision) {
    return fmt::format("Step {}, {}{}", decision.step, is_shot(decision.move) ? "" : "into ",
                       name(decision.move));
}

Remark explain(const Knowledge& known, const Judgement& judgement, Voice voice,
               ProofLength detail) {
    // Only the Lair's walls prove a move that the outlook does not.
    if (judgement.quality == Quality::Proved && judgement.outlook.risk(judgement.move) != 0) {
        return {std::string(by_walls), spotlight_on(judgement.move)};
    }
    if (judgement.quality == Quality::Proved) {
        return at_once(explain(known, prove(known, judgement.move), voice), detail);
    }
    auto fatal = why_fatal(known, judgement, voice, detail);
    const Spotlight made = spotlight_on(judgement.move);
    const Remark remark = match(
        judgement.advice,
        [&](const SureMoves& sure) {
            const Proof proof = simplest_proof(known, sure);
            Remark why = at_once(explain(known, proof, voice), detail);
            // Where only one link is told, it is that of the death.
            why.text =
                fmt::format("{}, and {}.{}", capitalised(risk_of(judgement)), sureness_of(proof),
                            fatal && detail == ProofLength::LastLink ? "" : ' ' + why.text);
            return why;
        },
        [&](const Gamble& best) { return weigh_gamble(judgement, best); },
        [&](NoWayOn) {
            return Remark{"No way on was left.", made};
        },
        [&](TooTangled) {
            return Remark{std::string(too_tangled), made};
        });
    return fatal ? Remark{fatal->text + ' ' + remark.text, fatal->lit} : remark;
}

std::string cause_of_loss(const Knowledge& known, const Judgement& fatal) {
    const auto gamble = [&](const Gamble& best) {
        const Gamble& made = fatal.made.value();
        const bool best_play = best.to_win && made.to_win == best.to_win;
        return fatal.safer ? both_risks(made, *fatal.safer)
                           : fmt::format("{}, and no move was {}", risk_of(made),
                                         best_play ? "better" : "safer");
    };
    return match(
        fatal.advice, gamble,
        [&](const SureMoves& sure) { return risk_of(fatal) + ", and " + left_behind(known, sure); },
        [&](NoWayOn stuck) { return left_behind(known, stuck); },
        [&](TooTangled tangled) { return left_behind(known, tangled); });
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
        return "Climbed out: a retreat in good order, with your whole score.";
    }
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : run.attempts()) {
        attempts.push_back(&attempt);
    }
    return summary_of(run.verdict(), attempts);
}

} // namespace lair::text
