// The line that Lair adds after a move which took thought, luck or a charm.
#pragma once

#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <optional>

namespace lair::text {

/// Comments on a move that did not end the cave. It says why the move was sure ("Insight! ..."), or
/// that the move was luck. If a charm (the tool that undoes one fatal move) saved the player, it
/// says whether the move was a mistake. A move that took no thought gets no comment, nor does one
/// that would take too long to judge.
std::optional<Remark> afterthought(const Decision& decision);

} // namespace lair::text
