// The legend at the foot of the panel: one column of signs, each with its meaning.
#pragma once

#include "lair/picture/legend.hpp"
#include "lair/ui/placing.hpp"

#include <vector>

namespace lair::ui {

/// The lines of as many whole entries as fit in `space`, from the first on.
Lines legend_lines(const std::vector<picture::SignEntry>& entries, Size space);

} // namespace lair::ui
