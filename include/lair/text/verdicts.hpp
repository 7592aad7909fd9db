// Judgements of moves, and of whole games, as sentences.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/text/proofs.hpp"

namespace lair::text {

/// "proved", "sound gamble", "poor gamble" or "needless risk"
std::string_view name(Quality quality);

/// "Step 4, into C2", "Step 9, the shot up from B3"
std::string heading(const Decision& decision);

/// Why the move got its quality, with the proof or the better move.
Remark explain(const Knowledge& known, const Judgement& judgement, Lists lists);

/// The line that sums up a finished cave.
std::string summary(const Attempt& attempt, const Verdict& verdict);

} // namespace lair::text
