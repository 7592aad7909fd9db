// The legend of the map's symbols, shortened to fit the space beside the map.
#pragma once

#include "lair/picture/map.hpp"
#include "lair/ui/placing.hpp"

#include <span>

namespace lair::ui {

/// The fullest form of the legend that fits in `space` or, if none fits, the shortest.
Lines fitted_legend(std::span<const picture::LegendEntry> legend, Size space);

} // namespace lair::ui
