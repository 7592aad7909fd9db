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

std::string name(Date date); ///< "2026-12-25"

/// Only YYYY-MM-DD, and only a day that exists.
std::optional<Date> parse_date(std::string_view text);

} // namespace lair
