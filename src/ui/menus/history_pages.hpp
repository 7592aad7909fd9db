// The pages of the scores that show finished runs. Each run can be selected, and reviewed.
#pragma once

#include "ui/parts/book.hpp"

namespace lair::ui {

/// The runs as a list.
Page latest_page(Context& context, std::vector<PastRun> runs);
/// The Daily Expeditions of the last few weeks, each on its day of a calendar.
Page calendar_page(Context& context, std::vector<PastRun> dailies, Date today);

} // namespace lair::ui
