// The line that Lair adds after a move which took thought, luck or a charm.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <optional>
#include <set>

namespace lair::text {

/// Comments on a move that did not end the cave. It says why the move was sure ("Insight! ..."), or
/// that the move was luck. If a charm (the tool that undoes one fatal move) saved the player, it
/// says whether the move was a mistake. A move that took no thought gets no comment, nor does one
/// that would take too long to judge.
///
/// Above Novice, praise for a knot cites its clues. It explains the proof too, unless the link that
/// took the thought is one of the `kinds_told` earlier in the run.
std::optional<Remark> afterthought(const Decision& decision,
                                   const std::set<Reason>& kinds_told = {},
                                   Voice voice = Voice::Screen);

} // namespace lair::text
