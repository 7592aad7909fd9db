// Judges moves by what was known when they were made, never by how they turned out. A gamble that
// came off can still be a needless risk, and a move that killed can still have been the best.
#pragma once

#include "lair/reason/advisor.hpp"

#include <optional>

namespace lair {

/// A move that was made, with what was known before it.
struct Decision {
    Knowledge known;
    Move move;
    int step = 0;        ///< The number of the step that made the move.
    bool spared = false; ///< The move lost, and a charm undid that.
};

/// Whether the move took no thought: see plainly_safe().
bool is_plain(const Decision& decision);

/// Whether the move is sure only because the Lair's Wumpus is walled in by pits and rock. Odds and
/// hints do not use that fact, but the door tells the player of it, so a verdict must allow it.
bool leans_on_walls(const Knowledge& known, const Move& move);

/// The chance that the move had of losing at once. It is unknown if the position is too tangled to
/// count within the budget.
std::optional<Chance> risk_taken(const Decision& decision, Budget& budget);

/// How good one move was.
enum class Quality {
    Proved,       ///< It could not fail.
    SoundGamble,  ///< No move was sure, and it tied for best play or for the smallest risk.
    PoorGamble,   ///< No move was sure, but another was better.
    NeedlessRisk, ///< It could fail, although a sure move was open.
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
};

/// Weighs a move against what the advisor would have said in the same position.
Judgement judge(const Knowledge& known, const Move& move, Budget budget = Budget::for_help());

/// A finished cave or run, in a word. The bare Won and Lost are given where a position was too
/// tangled to say more. The order matters: the verdict on several wins is the greatest of theirs.
enum class Verdict { WonByReasoning, Won, WonWithLuck, BadLuck, Lost, Mistake, GaveUp };

/// The verdict on a move that lost, or would have lost but for a charm.
Verdict verdict_on(const Judgement& fatal);

} // namespace lair
