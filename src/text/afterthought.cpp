#include "lair/text/afterthought.hpp"

#include "lair/reason/grounds.hpp"
#include "lair/reason/routine.hpp"
#include "lair/text/english.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/words.hpp"
#include "text/links.hpp"
#include "text/nudges.hpp"
#include "text/proofs.hpp"
#include "text/unsafe_rooms.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace lair::text {
namespace {

/// No rooms are lit while an afterthought is shown, so it names every room, as speech does.
constexpr Voice unlit_voice = Voice::Speech;

/// An afterthought has one line, which cannot name more clues than this.
constexpr std::size_t most_clues_in_a_line = 3;

/// Sums up a proof that has too many clues to name: "The other howls account for all 5
/// monsters, which leaves none for D4."
std::string count_in_brief(const Knowledge& known, Room room) {
    const GameWords& words = words_of(known.rules.game);
    const std::string hazards = counted(known.rules.hazards, words.hazard);
    if (known.tallies.empty()) {
        return fmt::format("The other {} account for all {}, which leaves none for {}.",
                           plural(words.warning), hazards, lair::name(room));
    }
    return fmt::format("The other clues account for all {}, which leaves none for {}.", hazards,
                       lair::name(room));
}

/// Tells in one line why a room held no monster or pit. Of the proof's links it tells only the
/// crux, which is the inference that took the thought. The easier links that come after it are left
/// to the player: "... so B2 holds a monster. C4 follows."
std::string proof_in_brief(const Knowledge& known, const ByProof& grounds, Room room) {
    const Link& last = grounds.proof.links.back();
    // Reasons are ordered from the easiest to the hardest.
    const bool is_by_counting_or_cases = last.reason >= Reason::Counting;
    if (is_by_counting_or_cases && last.clues.size() > most_clues_in_a_line) {
        return count_in_brief(known, room);
    }
    const Link& crux = grounds.proof.links.at(grounds.crux);
    if (&crux == &last) {
        return explain_link_for(room, known, last, unlit_voice).text;
    }
    return fmt::format("{} {} follows.", explain_link(known, crux, unlit_voice).text,
                       lair::name(room));
}

/// Comments on a fatal move that a charm undid: "That was bad luck: A2 was a 50% risk, and no move
/// was better."
std::optional<Remark> after_charm(const Decision& decision) {
    const Knowledge& known = decision.known;
    const Judgement judgement = judge(known, decision.move, Budget::for_step());
    if (const auto proof = why_fatal(known, judgement, unlit_voice, ProofLength::LastLink)) {
        return Remark{fmt::format("That was a mistake: {}", proof->text)};
    }
    const Verdict verdict = verdict_on(judgement);
    if (verdict == Verdict::Lost) {
        return std::nullopt; // the position was too tangled to tell a mistake from bad luck
    }
    const std::string cause = cause_of_loss(known, judgement);
    if (verdict == Verdict::Mistake) {
        return Remark{fmt::format("That was a mistake: {}.", cause)};
    }
    return Remark{fmt::format("That was bad luck: {}.", cause)};
}

/// Comments on a step into a room, by the grounds that the player had for it.
struct GroundsCommenter {
    const Knowledge& known;
    Room room;
    const std::set<Reason>& kinds_told;
    Voice voice;

    Remark operator()(ByPromise grounds) const {
        return {fmt::format("Insight! {}", proof_by_promise(known, room, grounds.promise))};
    }

    Remark operator()(ByLuck luck) const {
        return {fmt::format("That was luck: {} was {}.", lair::name(room), a_risk_of(luck.risk))};
    }

    Remark operator()(const ByProof& grounds) const {
        const Reason last_reason = grounds.proof.links.back().reason;
        // If silence ruled out the pits, then the thought went into ruling out the Wumpus.
        if (last_reason == Reason::Silence) {
            const std::vector<Remark> steps = explain_proof(known, grounds.proof, unlit_voice);
            return {fmt::format("Well reasoned. {}", steps.back().text)};
        }
        // Otherwise the line tells only of the monsters or pits, having no space for the Wumpus.
        const std::string brief = proof_in_brief(known, grounds, room);
        // Steps that a single clue shows safe are so common that they get no "Insight!".
        const bool ends_with_one_clue = last_reason < Reason::Overlap;
        if (ends_with_one_clue && is_routine(known, room)) {
            return {brief};
        }
        if (known.assist == Assist::Silence) {
            return {fmt::format("Insight! {}", brief)};
        }
        return praise_for_knot(grounds.proof.links.at(grounds.crux), brief);
    }

    /// A run has dozens of knots, so only the first of each kind gets its `explanation`. After that
    /// it is enough to point at the clues, which the screen does by tags and speech by name.
    Remark praise_for_knot(const Link& crux, const std::string& explanation) const {
        const Spotlight lit{.clues = clues_behind(known, crux)};
        if (!kinds_told.contains(crux.reason)) {
            return {fmt::format("Insight! {}", explanation), lit};
        }
        if (voice == Voice::Screen) {
            return {"Insight!", lit};
        }
        return {fmt::format("Insight! From {}.", names_of(known, lit.clues)), lit};
    }
};

} // namespace

std::optional<Remark> afterthought(const Decision& decision, const std::set<Reason>& kinds_told,
                                   Voice voice) {
    if (decision.spared) {
        return after_charm(decision);
    }
    const std::optional<Grounds> grounds = grounds_for(decision);
    if (!grounds) {
        return std::nullopt;
    }
    const GroundsCommenter commenter{.known = decision.known,
                                     .room = place_of(decision.move),
                                     .kinds_told = kinds_told,
                                     .voice = voice};
    return std::visit(commenter, *grounds);
}

} // namespace lair::text
