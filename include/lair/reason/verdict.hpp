// Judges moves by what was known when they were made, never by how they turned out. A gamble that
// came off can still be a needless risk, and a move that killed can still have been the best.
#pragma once

#include "lair/reason/advisor.hpp"
#include "lair/reason/promises.hpp"

#include <optional>

namespace lair {

/// A move that was made, with what was known before it.
struct Decision {
    Knowledge known;
    Move move;
    int step = 0;        ///< Which step of the game this move was.
    bool spared = false; ///< The move lost, and a charm undid that.
};

/// Whether the move took no thought, because it entered a room that Tab would have entered. See
/// plainly_safe().
bool is_plain(const Decision& decision);

/// The chance that the move had of losing at once, going by the clues alone. It is unknown if the
/// position is too tangled to count within the budget.
std::optional<Chance> risk_by_clues(const Decision& decision, Budget& budget);

/// The same as risk_by_clues(), but 0 for a move that a Promise made sure.
std::optional<Chance> risk_taken(const Decision& decision, Budget& budget);

/// How good one move was.
enum class Quality {
    Proved,       ///< It could not fail.
    SoundGamble,  ///< No move was sure, and it tied for best play or for the smallest risk.
    PoorGamble,   ///< No move was sure, but another was better.
    NeedlessRisk, ///< It could fail, although the player had a sure move.
    NotJudged,    ///< The position was too tangled to count.
};

/// One move, weighed against the advice.
struct Judgement {
    Move move;
    Outlook outlook;
    Advice advice;
    Quality quality = Quality::NotJudged;
    /// The move with its risk, unless that is too tangled to count. Its chance to win is filled in
    /// only if the advice is a gamble that has one.
    std::optional<Gamble> made{};
    /// For a poor gamble, this is a move with less risk: the advised one if that has less, and
    /// otherwise the safest.
    std::optional<Gamble> safer{};
    /// For a proved move that the clues alone did not make sure, this is the promise that did.
    std::optional<Promise> promise{};
};

/// Weighs a move against what the advisor would have said in the same position.
Judgement judge(const Knowledge& known, const Move& move, Budget budget = Budget::for_help());

/// A finished cave or run, in a word. Won and Lost are given only where a position was too tangled
/// to tell reasoning from luck. The order matters: the verdict on several wins is whichever of
/// their verdicts comes latest in this list.
enum class Verdict { WonByReasoning, Won, WonWithLuck, BadLuck, Lost, Mistake, GaveUp };

/// The verdict on a move that lost, or would have lost but for a charm.
Verdict verdict_on(const Judgement& fatal);

} // namespace lair
