// Judgements of moves, and of whole games, as sentences.
#pragma once

#include "lair/play/run.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

/// "proved", "sound gamble", "poor gamble", "needless risk" or "not judged"
std::string_view name(Quality quality);

/// "Won by reasoning", "Won with luck", "Bad luck", "Mistake", "Gave up", "Won" or "Lost"
std::string_view name(Verdict verdict);

/// "Step 4, into C2", "Step 9, the shot up from B3"
std::string heading(const Decision& decision);

/// Why the move got its quality, with the proof or the better move.
Remark explain(const Knowledge& known, const Judgement& judgement, Voice voice,
               ProofLength detail = ProofLength::Whole);

/// "A3 was a 56% risk, and B1 was certainly safe"
std::string cause_of_loss(const Knowledge& known, const Judgement& fatal);

/// What a teacher should know of a run, a sentence each: that help or a retry was used, and that a
/// Classic cave is not the one that its seed gives.
std::vector<std::string> review_notes(const Run& run);

/// The line that sums up a finished cave, or a run that is over. It starts with the verdict's name.
std::string summary(const Attempt& attempt);
std::string summary(const Run& run);

} // namespace lair::text
