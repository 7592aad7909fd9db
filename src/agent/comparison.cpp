// The report that ends an agent's games: a table of its results beside the advisor's, and a proof
// of what was wrong with each of its first few mistakes.
#include "lair/agent/agent.hpp"

#include "lair/text/english.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/names.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace lair::agent {
namespace {

constexpr std::uint64_t mistakes_shown = 3;
constexpr std::size_t losses_remembered = 1000;
constexpr int proof_width = 76;

/// One line of the table, which may be its heading.
template <typename Cell>
std::string table_line(std::string_view label, Cell agent, Cell advisor) {
    return fmt::format("{:<16}{:>9}{:>9}\n", label, agent, advisor);
}

Verdict exact_verdict(const Run& run) {
    return run.attempt().assess(Budget::unlimited()).verdict;
}

/// A paragraph that names the move which lost the run, and explains why it was a mistake.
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

// Judging a loss early in a cave takes the longest search for best play, and an agent makes the
// same early move in many caves. So the verdicts on fatal moves are remembered.
Verdict Verdicts::on(const Run& run) {
    const bool has_fatal_move = !run.won() && run.game().ending().value().fate != Fate::GaveUp;
    if (!has_fatal_move) {
        return exact_verdict(run);
    }
    const Decision& fatal = run.attempt().decisions().back();
    for (const JudgedLoss& loss : judged_) {
        if (loss.fatal.move == fatal.move && loss.fatal.known == fatal.known) {
            return loss.verdict;
        }
    }
    const Verdict verdict = exact_verdict(run);
    if (judged_.size() < losses_remembered) {
        judged_.push_back({.fatal = fatal, .verdict = verdict});
    }
    return verdict;
}

void Comparison::add(const Run& run, std::string_view cave, bool advisor_won) {
    // Verdicts measure a move against the advice, so the advisor loses only by bad luck.
    if (advisor_won) {
        ++advisor_.won;
    } else {
        ++advisor_.bad_luck;
    }

    if (!run.over()) {
        ++agent_.not_finished;
        return;
    }
    if (run.won()) {
        ++agent_.won;
        return;
    }
    const Verdict verdict = verdicts_.on(run);
    if (verdict == Verdict::BadLuck) {
        ++agent_.bad_luck;
    } else if (verdict == Verdict::GaveUp) {
        ++agent_.gave_up;
    } else {
        ++agent_.mistakes;
        if (agent_.mistakes <= mistakes_shown) {
            proofs_ += prove_mistake(run, cave);
        }
    }
}

std::string Comparison::report() const {
    std::string table = table_line("", "agent", "advisor");
    table += table_line("won", agent_.won, advisor_.won);
    table += table_line("lost by bad luck", agent_.bad_luck, advisor_.bad_luck);
    table += table_line("lost by mistake", agent_.mistakes, advisor_.mistakes);
    table += table_line("gave up", agent_.gave_up, advisor_.gave_up);
    if (agent_.not_finished > 0) {
        table += table_line("not finished", agent_.not_finished, advisor_.not_finished);
    }
    return fmt::format("\n{}\n{}", table, proofs_);
}

} // namespace lair::agent
