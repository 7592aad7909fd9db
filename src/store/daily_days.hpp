// Which days have a finished Daily, for both the calendar and the days in a row.
//
// A day counts if any Daily of that date, of any rank or game, was begun on the day itself and has
// been finished, however much later. Only first attempts count. Their ids follow from the date, so
// no folder is listed, and the number of finished games does not matter.
#pragma once

#include "lair/play/scores.hpp"
#include "lair/store/state_folder.hpp"

namespace lair::store {

/// Returns the records that make a day count, with the hardest rank first. A record whose start
/// cannot be read is passed over.
std::vector<Path> dailies_that_count(const StateFolder& folder, Date day);

/// Counts the days in a row that end with `last`, which gives 0 if that day does not count.
/// `being_filed` is the day of a Daily that counts, but is not yet among the finished records.
int days_in_a_row(const StateFolder& folder, const Scores& scores, Date last,
                  std::optional<Date> being_filed = std::nullopt);

} // namespace lair::store
