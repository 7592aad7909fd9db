#include "lair/text/judgements.hpp"

#include "lair/reason/grounds.hpp"
#include "lair/reason/proof.hpp"
#include "lair/text/english.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/names.hpp"
#include "text/links.hpp"
#include "text/proofs.hpp"
#include "text/spotlights.hpp"
#include "text/unsafe_rooms.hpp"

#include <fmt/format.h>

#include <optional>
#include <variant>

namespace lair::text {
namespace {

/// The fewest decimals with which two chances show as different percentages. It is 0 for chances
/// that are the same, or too close to be worth telling apart.
int decimals_to_tell_apart(Chance first, Chance second) {
    constexpr int most_decimals = 4;
    for (int decimals = 0; decimals <= most_decimals; ++decimals) {
        if (percent(first, decimals) != percent(second, decimals)) {
            return decimals;
        }
    }
    return 0;
}

/// "C2 was a 40% risk", "the shot up from B3 had a 50% risk of missing"
std::string how_risky(const Gamble& gamble, int decimals = 0) {
    const std::string move = name(gamble.move);
    if (is_shot(gamble.move)) {
        if (gamble.risk == 1) {
            return fmt::format("{} could not hit", move);
        }
        return fmt::format("{} had {} of missing", move, a_risk_of(gamble.risk, decimals));
    }
    if (gamble.risk == 1) {
        return fmt::format("{} was certain death", move);
    }
    return fmt::format("{} was {}", move, a_risk_of(gamble.risk, decimals));
}

/// "B2 was certainly safe", "the shot up from B3 was sure to hit"
std::string how_sure(const Move& move) {
    if (is_shot(move)) {
        return fmt::format("{} was sure to hit", name(move));
    }
    return fmt::format("{} was certainly safe", name(move));
}

/// Sets the move that was made against a sure one: "A3 was a 56% risk, and B1 was certainly safe".
std::string risk_beside_sure_move(const Judgement& judgement, const Move& sure_move) {
    if (!judgement.made) {
        return fmt::format("the risk of {} was too tangled to count, and {}", name(judgement.move),
                           how_sure(sure_move));
    }
    return fmt::format("{}, and {}", how_risky(*judgement.made), how_sure(sure_move));
}

/// "B3 was an 88% risk, while C4 was a 26% risk"
std::string compare_risks(const Gamble& made, const Gamble& safer) {
    const int decimals = decimals_to_tell_apart(made.risk, safer.risk);
    return fmt::format("{}, while {}", how_risky(made, decimals), how_risky(safer, decimals));
}

/// "Best play was C4: it goes on to win 60% of such games, and your move 10%."
std::string compare_wins(const Gamble& made, const Gamble& best) {
    const int decimals = decimals_to_tell_apart(made.to_win.value(), best.to_win.value());
    return fmt::format("Best play was {}: it goes on to win {} of such games, and your move {}.",
                       name(best.move), percent(*best.to_win, decimals),
                       percent(*made.to_win, decimals));
}

/// Whether the gamble that was made wins as often as the best one. It is false if the chances to
/// win were not worked out.
bool was_best_play(const Gamble& made, const Gamble& best) {
    return best.to_win.has_value() && made.to_win == best.to_win;
}

/// "No move was sure. C4 was a 26% risk, and no move was safer."
std::string why_sound(const Gamble& made, const Gamble& best) {
    const std::string risk = capitalised(how_risky(made));
    if (was_best_play(made, best)) {
        return fmt::format(
            "No move was sure. {}. That was best play, which goes on to win {} of such games.",
            risk, percent(*best.to_win));
    }
    if (best.to_win) {
        return fmt::format("No move was sure. {}, and no move was safer. {}", risk,
                           compare_wins(made, best));
    }
    return fmt::format("No move was sure. {}, and no move was safer.", risk);
}

/// "B3 was an 88% risk, while C4 was a 26% risk." Best play follows, where it was worked out.
std::string why_poor(const Gamble& made, const Gamble& safer, const Gamble& best) {
    const std::string risks = capitalised(compare_risks(made, safer));
    if (best.to_win) {
        return fmt::format("{}. {}", risks, compare_wins(made, best));
    }
    return fmt::format("{}.", risks);
}

/// Tells the link that took the thought, if easier links follow it in the proof of a step.
std::optional<Remark> explain_early_crux(const Knowledge& known, const Move& move, Voice voice) {
    const std::optional<Grounds> grounds = grounds_for({.known = known, .move = move});
    if (!grounds) {
        return std::nullopt;
    }
    const auto* by_proof = std::get_if<ByProof>(&*grounds);
    if (by_proof == nullptr || by_proof->crux + 1 == by_proof->proof.links.size()) {
        return std::nullopt;
    }
    Remark crux = explain_link(known, by_proof->proof.links.at(by_proof->crux), voice);
    crux.text += fmt::format(" {} follows.", lair::name(place_of(move)));
    return crux;
}

/// Tells the proof of a move that was sure. If there is space for one link, it goes to the crux.
Remark explain_proved_move(const Knowledge& known, const Judgement& judgement, Voice voice,
                           ProofLength length) {
    if (judgement.promise) {
        return {proof_by_promise(known, judgement.move, *judgement.promise),
                spotlight_on(judgement.move)};
    }
    if (length == ProofLength::LastLink) {
        if (const auto crux = explain_early_crux(known, judgement.move, voice)) {
            return *crux;
        }
    }
    return as_one_remark(explain_proof(known, prove(known, judgement.move), voice), length);
}

/// Compares a move that was not sure with what a hint would have advised. There is an operator for
/// each kind of advice.
struct MoveWeigher {
    const Knowledge& known;
    const Judgement& judgement;
    Voice voice;
    ProofLength length;
    bool death_is_explained; ///< the proof that the move was certain death is told as well

    Remark operator()(const SureMoves& sure) const {
        const Proof proof = simplest_proof(known, sure);
        const std::string comparison = capitalised(risk_beside_sure_move(judgement, proof.move));
        const Remark why_sure = as_one_remark(explain_proof(known, proof, voice), length);
        // If there is space for only one link, it is spent on why the move was fatal, and the proof
        // of the sure move is left out.
        if (death_is_explained && length == ProofLength::LastLink) {
            return {fmt::format("{}.", comparison), why_sure.lit};
        }
        return {fmt::format("{}. {}", comparison, why_sure.text), why_sure.lit};
    }

    Remark operator()(const Gamble& best) const {
        const Gamble& made = judgement.made.value();
        if (judgement.safer) {
            return {why_poor(made, *judgement.safer, best), spotlight_on(best.move)};
        }
        return {why_sound(made, best), spotlight_on(made.move)};
    }

    Remark operator()(NoWayOn) const {
        return {"No way on was left.", spotlight_on(judgement.move)};
    }

    Remark operator()(TooTangled) const {
        return {std::string(too_tangled), spotlight_on(judgement.move)};
    }
};

/// Weighs a gamble that lost where no move was sure: "A2 was a 50% risk, and no move was better".
std::string cause_of_lost_gamble(const Judgement& fatal, const Gamble& best) {
    const Gamble& made = fatal.made.value();
    if (fatal.safer) {
        return compare_risks(made, *fatal.safer);
    }
    if (was_best_play(made, best)) {
        return fmt::format("{}, and no move was better", how_risky(made));
    }
    return fmt::format("{}, and no move was safer", how_risky(made));
}

/// Words each kind of advice as what was left to the player.
struct AdviceInHindsight {
    const Knowledge& known;

    std::string operator()(const SureMoves& sure) const {
        return how_sure(simplest_proof(known, sure).move);
    }
    std::string operator()(const Gamble&) const { return "only a gamble was left"; }
    std::string operator()(NoWayOn) const { return "no way on was left"; }
    std::string operator()(TooTangled) const { return "the position was too tangled to count"; }
};

} // namespace

std::string_view name(Quality quality) {
    switch (quality) {
    case Quality::Proved: return "proved";
    case Quality::SoundGamble: return "sound gamble";
    case Quality::PoorGamble: return "poor gamble";
    case Quality::NeedlessRisk: return "needless risk";
    case Quality::NotJudged: break;
    }
    return "not judged";
}

std::string heading(const Decision& decision) {
    if (is_shot(decision.move)) {
        return fmt::format("Step {}, {}", decision.step, name(decision.move));
    }
    return fmt::format("Step {}, into {}", decision.step, name(decision.move));
}

Remark explain(const Knowledge& known, const Judgement& judgement, Voice voice,
               ProofLength length) {
    if (judgement.quality == Quality::Proved) {
        return explain_proved_move(known, judgement, voice, length);
    }
    const std::optional<Remark> death = why_fatal(known, judgement, voice, length);
    const MoveWeigher weigher{.known = known,
                              .judgement = judgement,
                              .voice = voice,
                              .length = length,
                              .death_is_explained = death.has_value()};
    Remark weighed = std::visit(weigher, judgement.advice);
    if (death) {
        return {fmt::format("{} {}", death->text, weighed.text), death->lit};
    }
    return weighed;
}

std::string cause_of_loss(const Knowledge& known, const Judgement& fatal) {
    if (const auto* sure = std::get_if<SureMoves>(&fatal.advice)) {
        return risk_beside_sure_move(fatal, simplest_proof(known, *sure).move);
    }
    if (const auto* best = std::get_if<Gamble>(&fatal.advice)) {
        return cause_of_lost_gamble(fatal, *best);
    }
    // The advice names no move to compare the fatal one with.
    return what_was_left(known, fatal.advice);
}

std::string explain(const MisledChord& chord) {
    const std::string rooms = listed(chord.wrong_marks, "and");
    std::string fault = fmt::format("Your mark on {} was wrong", rooms);
    if (chord.wrong_marks.size() > 1) {
        fault = fmt::format("Your marks on {} were wrong", rooms);
    }
    const std::string deadly_room = lair::name(chord.deadly_room);
    if (chord.counts.empty()) {
        return fmt::format("{}, so clearing a column or a vein leads into {}.", fault, deadly_room);
    }
    return fmt::format("{}, so clearing around {} leads into {}.", fault,
                       listed(chord.counts, "or"), deadly_room);
}

std::string what_was_left(const Knowledge& known, const Advice& advice) {
    return std::visit(AdviceInHindsight{known}, advice);
}

} // namespace lair::text
