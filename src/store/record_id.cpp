#include "store/record_id.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair::store {
namespace {

constexpr std::string_view daily_prefix = "daily-";

} // namespace

std::string id_for(const Order& order, std::string_view time) {
    if (const auto date = order.date()) {
        return fmt::format("{}{}-{}", daily_prefix, name(*date), order.subject());
    }
    return fmt::format("{}-{}", time, order.subject());
}

bool is_daily_id(std::string_view id) {
    return id.starts_with(daily_prefix);
}

std::string time_in(std::string_view id) {
    if (is_daily_id(id)) {
        id.remove_prefix(daily_prefix.size());
    }
    std::string time(id.substr(0, id.find_first_not_of("0123456789-")));
    std::erase(time, '-');
    return time;
}

std::optional<Date> day_in(std::string_view id) {
    const std::string time = time_in(id);
    if (time.size() < std::string_view("YYYYMMDD").size()) {
        return std::nullopt;
    }
    const std::string year = time.substr(0, 4);
    const std::string month = time.substr(4, 2);
    const std::string day = time.substr(6, 2);
    return parse_date(fmt::format("{}-{}-{}", year, month, day));
}

std::string id_as_text(const std::string& id) {
    return std::string(trim(printable(id)));
}

} // namespace lair::store
