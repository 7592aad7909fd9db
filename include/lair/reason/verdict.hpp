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

/// How much thought a decision took.
enum class Effort {
    Silence,  ///< none: see plainly_safe()
    Stenches, ///< it was sure once the warnings of several rooms were put together
    Insight,  ///< it was sure, but only counting shows that
    Gamble,
};

Effort effort_of(const Decision& decision);

/// The chance that the move had of losing at once.
Chance risk_taken(const Decision& decision);

enum class Quality { Proved, SoundGamble, PoorGamble, NeedlessRisk };

/// One move, weighed against the advice.
struct Judgement {
    Quality quality;
    Gamble made; ///< has a chance to win only if no sure move was open
    Advice advice;
    std::optional<Gamble> safer; ///< than a poor gamble: the advice, if that is
};

Judgement judge(const Knowledge& known, const Move& move, Ties ties = Ties::FirstOnMap);

/// A finished cave or run, in a word.
enum class Verdict { WonByReasoning, WonWithLuck, BadLuck, Mistake, GaveUp };

} // namespace lair
