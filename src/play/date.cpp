#include "lair/play/date.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair {

std::string name(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

std::optional<Date> parse_date(std::string_view text) {
    constexpr std::string_view form = "YYYY-MM-DD";
    constexpr std::size_t month_at = form.find("MM");
    constexpr std::size_t day_at = form.find("DD");
    if (text.size() != form.size() || text[month_at - 1] != '-' || text[day_at - 1] != '-') {
        return std::nullopt;
    }

    const std::optional<int> year = parse_number<int>(text.substr(0, month_at - 1));
    const std::optional<unsigned> month = parse_number<unsigned>(text.substr(month_at, 2));
    const std::optional<unsigned> day = parse_number<unsigned>(text.substr(day_at, 2));
    if (!year || !month || !day || *year < 1) {
        return std::nullopt;
    }

    const Date date{std::chrono::year(*year), std::chrono::month(*month), std::chrono::day(*day)};
    if (!date.ok()) {
        return std::nullopt;
    }
    return date;
}

} // namespace lair
