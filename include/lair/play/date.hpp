// The day of a Daily.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace lair {

using Date = std::chrono::year_month_day;

inline Date day_before(Date date) {
    return std::chrono::sys_days(date) - std::chrono::days(1);
}

/// Writes the date as in "2026-12-25".
std::string name(Date date);

/// Reads YYYY-MM-DD. Returns nothing for any other form, or for a day that does not exist.
std::optional<Date> parse_date(std::string_view text);

} // namespace lair
