#include "lair/agent/agent.hpp"

#include "lair/text/english.hpp"
#include "lair/text/verdicts.hpp"

#include <fmt/format.h>

namespace lair::agent {
namespace {

constexpr std::uint64_t mistakes_shown = 3;
constexpr std::size_t losses_remembered = 1000;
constexpr int proof_width = 76;

/// A mistake is the move that lost the game.
std::string prove_mistake(const Run& run, std::string_view cave) {
    const Decision& fatal = run.attempt().decisions().back();
    const Judgement judgement = judge(fatal.known, fatal.move, Budget::unlimited());
    const std::string proof = text::explain(fatal.known, judgement, text::Voice::Classic).text;
    std::string paragraph = fmt::format("Mistake, {}. {}: {}.\n", cave, text::heading(fatal),
                                        text::name(judgement.quality));
    for (const std::string_view line : text::wrap(proof, proof_width)) {
        paragraph += fmt::format("  {}\n", line);
    }
    return paragraph + '\n';
}

} // namespace

void Comparison::add(const Run& run, std::string_view cave, bool advisor_won) {
    // Verdicts measure a move against the advice, so the advisor loses only by bad luck.
    ++advisor_[advisor_won ? Verdict::Won : Verdict::BadLuck];
    const Verdict verdict = run.won() ? Verdict::Won : verdict_on(run);
    if (++agent_[verdict] <= mistakes_shown && verdict == Verdict::Mistake) {
        proofs_ += prove_mistake(run, cave);
    }
}

// Early losses take the longest search for best play, and an agent repeats them in many caves.
Verdict Comparison::verdict_on(const Run& run) {
    const auto exact = [&] { return run.attempt().assess(Budget::unlimited()).verdict; };
    if (run.won() || run.game().ending().value().fate == Fate::GaveUp) {
        return exact();
    }
    const Decision& fatal = run.attempt().decisions().back();
    for (const JudgedLoss& loss : judged_) {
        if (loss.fatal.move == fatal.move && loss.fatal.known == fatal.known) {
            return loss.verdict;
        }
    }
    const Verdict verdict = exact();
    if (judged_.size() < losses_remembered) {
        judged_.push_back({fatal, verdict});
    }
    return verdict;
}

std::string Comparison::report() {
    const auto row = [&](std::string_view label, Verdict verdict) {
        return fmt::format("{:<16}{:>9}{:>9}\n", label, agent_[verdict], advisor_[verdict]);
    };
    return fmt::format("\n{:>25}{:>9}\n", "agent", "advisor") + row("won", Verdict::Won) +
           row("lost by bad luck", Verdict::BadLuck) + row("lost by mistake", Verdict::Mistake) +
           row("gave up", Verdict::GaveUp) + '\n' + proofs_;
}

} // namespace lair::agent
