// Judges moves by what was known when they were made, never by how they turned out.
#pragma once

#include "lair/reason/advisor.hpp"

#include <optional>
#include <vector>

namespace lair {

/// A step into the unknown, or the shot.
struct Decision {
    Knowledge known;
    Move move;
    int step = 0; ///< the number of the step that made it
};

/// The chance that the move had of losing at once.
Chance risk_taken(const Decision& decision);

enum class Quality { Proved, SoundGamble, PoorGamble, NeedlessRisk };

struct Judgement {
    Quality quality;
    Gamble made; ///< has a chance to win only if no sure move was open
    Advice advice;
};

Judgement judge(const Knowledge& known, const Move& move);

enum class Outcome { WonByReasoning, WonWithLuck, BadLuck, Mistake, GaveUp };

/// A finished cave, summed up.
struct Verdict {
    Outcome outcome;
    std::vector<Chance> risks_survived; ///< in a win
    std::optional<Judgement> fatal;     ///< in a loss, unless the player gave up
};

/// `last_known` is what the player knew at the end.
Verdict sum_up(const std::vector<Decision>& decisions, const Knowledge& last_known, Fate fate);

} // namespace lair
