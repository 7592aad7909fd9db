// Judges moves by what was known when they were made, never by how they turned out.
#pragma once

#include "lair/reason/advisor.hpp"

namespace lair {

/// A move that was made, with what was known before it.
struct Decision {
    Knowledge known;
    Move move;
    int step = 0;        ///< the number of the step that made it
    bool spared = false; ///< it lost, and a charm undid that
};

/// Whether the move took no thought: see plainly_safe().
bool is_plain(const Decision& decision);

/// Whether the move is sure only because the Lair's Wumpus is walled in. Odds and hints do without
/// that, but a player who was told of it may use it.
bool leans_on_walls(const Knowledge& known, const Move& move);

/// The chance that the move had of losing at once, unless that is too tangled to count.
std::optional<Chance> risk_taken(const Decision& decision, Budget& budget);

enum class Quality { Proved, SoundGamble, PoorGamble, NeedlessRisk, NotJudged };

/// One move, weighed against the advice.
struct Judgement {
    Move move;
    Outlook outlook;
    Advice advice;
    Quality quality = Quality::NotJudged;
    /// Nothing if its risk is too tangled to count. It has a chance to win only if no sure move was
    /// open.
    std::optional<Gamble> made{};
    std::optional<Gamble> safer{}; ///< than a poor gamble: the advice, if that is
};

Judgement judge(const Knowledge& known, const Move& move, Budget budget = Budget::for_help());

/// A finished cave or run, in a word. Won and Lost are for when more is too tangled to count. Of
/// several wins, the greatest is the verdict on them all.
enum class Verdict { WonByReasoning, Won, WonWithLuck, BadLuck, Lost, Mistake, GaveUp };

/// On a move that lost, or would have but for a charm.
Verdict verdict_on(const Judgement& fatal);

} // namespace lair
