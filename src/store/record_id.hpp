// A record's id is the name of its file, without the extension. It says when the game was played:
//
//     20261225-054440-wumpus      a game that began at that date and time
//     daily-2026-12-25-wumpus     the Daily of that date
//
// An id that is taken gets "-2", "-3" and so on. A player may rename a record, so the functions
// that read an id accept any text.
#pragma once

#include "lair/play/plan.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::store {

/// Returns the id for a new game. A Daily's id ignores `time`, so that finding the id taken shows
/// that there was an earlier attempt.
std::string id_for(const Order& order, std::string_view time);

bool is_daily_id(std::string_view id);

/// Returns the digits of an id's date and time: "20261225054440" and "20261225" for the examples at
/// the top of this file.
std::string time_in(std::string_view id);

/// Returns the date of a Daily, or the day on which another game began, if the id holds one.
std::optional<Date> day_in(std::string_view id);

/// Returns an id as it is written in the scores and in the order of play. A file's name may hold
/// line ends, and may start or end with a space. A line of those files cannot, so the id is made
/// printable and trimmed.
std::string id_as_text(const std::string& id);

} // namespace lair::store
