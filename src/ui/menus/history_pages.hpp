// The pages of the scores that show finished runs. Each run can be selected, and reviewed.
#pragma once

#include "ui/parts/book.hpp"

namespace lair::ui {

/// How a run ended, as the calendar shows it: won, climbed out or lost.
std::string_view sign_of(const PastRun& run);

/// The runs as a list.
Page latest_page(Context& context, const std::vector<PastRun>& runs);
/// The Dailies of the last few weeks, each on its day of a calendar. A day that was missed can be
/// selected too, and played for practice.
Page calendar_page(Context& context, const History& history, Date today);

} // namespace lair::ui
