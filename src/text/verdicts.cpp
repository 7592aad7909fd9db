#include "lair/text/verdicts.hpp"

#include "lair/text/english.hpp"
#include "lair/text/judgements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <variant>

namespace lair::text {
namespace {

/// The caves that a verdict is about, in the order in which they were played.
using Attempts = std::vector<const Attempt*>;

/// What several wins together owed to chance.
Luck luck_in_all(const Attempts& wins) {
    Luck total;
    for (const Attempt* win : wins) {
        const auto& luck = std::get<Luck>(win->assessment().grounds);
        total.risks.insert(total.risks.end(), luck.risks.begin(), luck.risks.end());
        total.all_counted = total.all_counted && luck.all_counted;
    }
    return total;
}

/// The chance of losing at least one of several gambles that were all won.
Chance risk_of_losing_any(const std::vector<Chance>& risks) {
    Chance survival = 1;
    for (const Chance risk : risks) {
        survival *= 1 - risk;
    }
    // The player did survive, so rounding must not turn the risk into a certainty.
    constexpr Chance least_survival = 1e-9;
    return 1 - std::max(survival, least_survival);
}

/// Tells what part chance had in the wins: "you took a 50% risk, and it paid off".
std::string part_of_luck(const Attempts& wins) {
    if (std::ranges::any_of(wins, &Attempt::spared)) {
        return "a charm saved your life";
    }
    const Luck luck = luck_in_all(wins);
    if (!luck.all_counted) {
        if (luck.risks.empty()) {
            return "some steps were too tangled to count";
        }
        return "you gambled, and some steps were too tangled to count";
    }
    if (luck.risks.empty()) {
        return "every step was proved";
    }
    if (luck.risks.size() == 1) {
        return fmt::format("you took {}, and it paid off", a_risk_of(luck.risks.front()));
    }
    return fmt::format("you took {} gambles, with {} of losing one", luck.risks.size(),
                       a_risk_of(risk_of_losing_any(luck.risks)));
}

/// Words the grounds of a verdict, by how the last cave ended.
struct GroundsWriter {
    const Attempts& attempts;

    /// The last cave was won, and so were all before it.
    std::string operator()(const Luck&) const { return part_of_luck(attempts); }

    /// The last move lost.
    std::string operator()(const Judgement& fatal) const {
        const Decision& last_move = attempts.back()->decisions().back();
        return cause_of_loss(last_move.known, fatal);
    }

    /// The player gave up.
    std::string operator()(const Advice& advice) const {
        return what_was_left(attempts.back()->known(), advice);
    }
};

/// "Bad luck: no way on was left. This cave could not be won at all."
std::string verdict_with_grounds(Verdict verdict, const Attempts& attempts) {
    const Attempt& last = *attempts.back();
    const std::string grounds = std::visit(GroundsWriter{attempts}, last.assessment().grounds);
    std::string text = fmt::format("{}: {}.", name(verdict), grounds);

    if (const std::optional<MisledChord> chord = last.fatal_chord()) {
        text += ' ' + explain(*chord);
    }
    const Game& game = last.game();
    // In an Expedition a player can win the goal, stay for the gems, and die.
    if (game.won() && game.lost()) {
        text += " The way down was open.";
    }
    if (!game.revealed().winnable()) {
        text += " This cave could not be won at all.";
    }
    return text;
}

/// Whether the cave in a finished run's record differs from the cave that its seed gives. Only a
/// Classic seed gives the same cave in every release, so no other mode can be checked.
bool cave_differs_from_seed(const Run& run) {
    const auto seed = run.order().seed();
    if (run.mode() != Mode::Classic || !seed || !run.over()) {
        return false;
    }
    constexpr std::optional<int> any_grade;
    const Cave of_seed = generate(Rules::classic(run.order().rules.game), any_grade, *seed);
    return run.game().revealed() != of_seed;
}

} // namespace

std::string_view name(Verdict verdict) {
    switch (verdict) {
    case Verdict::WonByReasoning: return "Won by reasoning";
    case Verdict::Won: return "Won";
    case Verdict::WonWithLuck: return "Won with luck";
    case Verdict::BadLuck: return "Bad luck";
    case Verdict::Lost: return "Lost";
    case Verdict::Mistake: return "Mistake";
    case Verdict::GaveUp: break;
    }
    return "Gave up";
}

std::string summary(const Attempt& attempt) {
    return verdict_with_grounds(attempt.verdict(), {&attempt});
}

std::string summary(const Run& run) {
    if (run.climbed_out()) {
        return "Climbed out: a retreat in good order, with your whole score.";
    }
    Attempts attempts;
    for (const Attempt& attempt : run.attempts()) {
        attempts.push_back(&attempt);
    }
    return verdict_with_grounds(run.verdict(), attempts);
}

std::vector<std::string> review_notes(const Run& run) {
    std::vector<std::string> notes;
    if (run.helped()) {
        notes.emplace_back("A hint or the odds were used.");
    }
    if (run.origin() == Origin::Retry || run.origin() == Origin::RepeatedDaily) {
        notes.emplace_back("This was a retry, so the player may have known the cave.");
    }
    if (cave_differs_from_seed(run)) {
        notes.push_back(
            fmt::format("This is not the cave of seed {}.", run.order().seed().value()));
    }
    return notes;
}

} // namespace lair::text
