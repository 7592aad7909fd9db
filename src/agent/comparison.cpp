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
    ++(advisor_won ? advisor_.won : advisor_.bad_luck);
    if (run.won()) {
        ++agent_.won;
        return;
    }
    const Verdict verdict = verdict_on_loss(run);
    if (verdict == Verdict::BadLuck) {
        ++agent_.bad_luck;
    } else if (verdict == Verdict::GaveUp) {
        ++agent_.gave_up;
    } else if (++agent_.mistakes <= mistakes_shown) {
        proofs_ += prove_mistake(run, cave);
    }
}

// Early losses take the longest search for best play, and an agent repeats them in many caves.
Verdict Comparison::verdict_on_loss(const Run& run) {
    const auto exact = [&] { return run.attempt().assess(Budget::unlimited()).verdict; };
    if (run.game().ending().value().fate == Fate::GaveUp) {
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

std::string Comparison::report() const {
    const auto row = [](std::string_view label, auto agent, auto advisor) {
        return fmt::format("{:<16}{:>9}{:>9}\n", label, agent, advisor);
    };
    return '\n' + row("", "agent", "advisor") + row("won", agent_.won, advisor_.won) +
           row("lost by bad luck", agent_.bad_luck, advisor_.bad_luck) +
           row("lost by mistake", agent_.mistakes, advisor_.mistakes) +
           row("gave up", agent_.gave_up, advisor_.gave_up) + '\n' + proofs_;
}

} // namespace lair::agent
