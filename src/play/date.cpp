#include "lair/play/date.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair {

std::string name(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
        return std::nullopt;
    }
    const int year = parse_number<int>(text.substr(0, 4)).value_or(0);
    const Date date{std::chrono::year(year),
                    std::chrono::month(parse_number<unsigned>(text.substr(5, 2)).value_or(0)),
                    std::chrono::day(parse_number<unsigned>(text.substr(8, 2)).value_or(0))};
    return year > 0 && date.ok() ? std::optional(date) : std::nullopt;
}

} // namespace lair
