// The proof that a move is sure, as sentences that a newcomer can check against the map.
#pragma once

#include "lair/reason/promises.hpp"
#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

#include <vector>

namespace lair::text {

/// Tells a proof in steps: one remark for each link of a chain, or one in all for a short proof.
std::vector<Remark> explain_proof(const Knowledge& known, const Proof& proof, Voice voice);

/// Makes one remark of a proof's steps, of which there is at least one. It has the text of them
/// all, or of the last alone, and lights the rooms of the last.
Remark as_one_remark(const std::vector<Remark>& steps, ProofLength length);

/// Tells in one sentence how a promise made the move sure.
std::string proof_by_promise(const Knowledge& known, const Move& move, Promise promise);

} // namespace lair::text
