#include "store/daily_days.hpp"

#include "store/decode.hpp"
#include "store/lines.hpp"
#include "store/plan_text.hpp"
#include "store/record_id.hpp"

#include <algorithm>
#include <chrono>

namespace lair::store {
namespace {

/// Returns the orders for all the Dailies of a day, with the hardest rank first.
std::vector<Order> daily_orders(Date day) {
    std::vector<Order> orders;
    orders.reserve(all_games.size() + all_ranks.size());
    for (const GameId game : all_games) {
        orders.push_back(Order::standard(game, Mode::Daily, day));
    }
    for (const Rank rank : all_ranks) {
        orders.push_back(Order::expedition(day, rank));
    }
    std::ranges::reverse(orders);
    return orders;
}

/// Reads a record's origin from its first lines, which is much quicker than to replay it.
Origin parse_origin(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, record_kind);
    while (reader.next_line() && reader.peek() != "origin") {
        reader.rest();
    }
    return reader.after("origin").choice<Origin>();
}

bool is_fresh_record(const Path& path) {
    try {
        return is_there(path) && load_file(path, record_limit, parse_origin) == Origin::Fresh;
    } catch (const FileError&) {
        return false;
    }
}

/// The scores keep the days in a row that led up to each rank's latest Daily. This returns how many
/// days in a row they vouch for that end with `day`, which spares reading those days' records.
int days_known_from(const Scores& scores, std::chrono::sys_days day) {
    int most = 0;
    for (const Rank rank : all_ranks) {
        const Mode daily = modes_of_rank(rank).daily.value();
        const std::optional<DailyResult>& latest = scores.of(std::nullopt, daily).last_daily;
        if (latest && latest->date >= Date(day)) {
            const std::chrono::days after_day = std::chrono::sys_days(latest->date) - day;
            most = std::max(most, latest->days_in_a_row - static_cast<int>(after_day.count()));
        }
    }
    return most;
}

} // namespace

std::vector<Path> dailies_that_count(const StateFolder& folder, Date day) {
    std::vector<Path> records;
    for (const Order& order : daily_orders(day)) {
        const Path path = folder.record(Shelf::Finished, id_for(order, /*time=*/""));
        if (is_fresh_record(path)) {
            records.push_back(path);
        }
    }
    return records;
}

int days_in_a_row(const StateFolder& folder, const Scores& scores, Date last,
                  std::optional<Date> being_filed) {
    // No Daily is older than this. It also ends the walk if the scores hold an absurd number.
    constexpr std::chrono::sys_days earliest = std::chrono::year(0) / std::chrono::January / 1;
    const std::chrono::sys_days end = last;
    std::chrono::sys_days day = end;
    while (day >= earliest) {
        const int known = days_known_from(scores, day);
        if (known > 0) {
            day = std::max(day - std::chrono::days(known), earliest - std::chrono::days(1));
        } else if (Date(day) == being_filed || !dailies_that_count(folder, day).empty()) {
            day -= std::chrono::days(1);
        } else {
            break;
        }
    }
    return static_cast<int>((end - day).count());
}

} // namespace lair::store
