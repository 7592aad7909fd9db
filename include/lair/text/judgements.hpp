// The judgement of a single move, as a review tells it.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <string>
#include <string_view>

namespace lair::text {

/// "proved", "sound gamble", "poor gamble", "needless risk" or "not judged"
std::string_view name(Quality quality);

/// The heading of a move in a review: "Step 4, into C2", "Step 9, the shot up from B3".
std::string heading(const Decision& decision);

/// Tells why the move got its quality, with its proof or with the better move. If the move was
/// certain death, the remark first tells how the player could have known.
Remark explain(const Knowledge& known, const Judgement& judgement, Voice voice,
               ProofLength length = ProofLength::Whole);

/// Compares the move that lost with the best move that the player could have made. The result is a
/// clause, for the caller to put in a sentence: "A3 was a 56% risk, and B1 was certainly safe".
std::string cause_of_loss(const Knowledge& known, const Judgement& fatal);

/// "Your mark on A4 was wrong, so clearing around A3 leads into B4."
std::string explain(const MisledChord& chord);

/// Tells, as a clause, what the player could still have done: "A2 was certainly safe", "no way on
/// was left".
std::string what_was_left(const Knowledge& known, const Advice& advice);

} // namespace lair::text
