// The line that Lair adds after a move which took thought, luck or a charm.
#pragma once

#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <optional>

namespace lair::text {

/// Comments on a move that did not end the cave. It says why the move was sure ("Insight! ..."), or
/// that it was luck, or, if a charm undid it, whether it was a mistake. There is no comment on a
/// move that took no thought, or on one that would take too long to judge.
std::optional<Remark> afterthought(const Decision& decision);

} // namespace lair::text
