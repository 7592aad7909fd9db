#include "lair/text/english.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace lair::text {

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        const auto first = static_cast<unsigned char>(result.front());
        result.front() = static_cast<char>(std::toupper(first));
    }
    return result;
}

std::string plural(std::string_view noun) {
    if (noun.ends_with("ch")) {
        return fmt::format("{}es", noun);
    }
    return fmt::format("{}s", noun);
}

std::string counted(int count, std::string_view noun) {
    if (count == 1) {
        return fmt::format("1 {}", noun);
    }
    return fmt::format("{} {}", count, plural(noun));
}

std::string a_few(int count, std::string_view noun) {
    if (count == 1) {
        return fmt::format("a {}", noun);
    }
    return counted(count, noun);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.empty()) {
        return "";
    }
    if (items.size() == 1) {
        return items.front();
    }
    const std::vector<std::string> all_but_last(items.begin(), items.end() - 1);
    return fmt::format("{} {} {}", fmt::join(all_but_last, ", "), conjunction, items.back());
}

std::string listed(const RoomSet& rooms, std::string_view conjunction) {
    std::vector<std::string> names;
    for (const Room room : rooms) {
        names.push_back(lair::name(room));
    }
    return listed(names, conjunction);
}

std::string percent(Chance chance, int decimals) {
    if (chance == 0) {
        return "0%";
    }
    if (chance == 1) {
        return "100%";
    }
    const double smallest_shown = std::pow(10, -decimals);
    const double shown = std::clamp(100 * chance, smallest_shown, 100 - smallest_shown);
    return fmt::format("{:.{}f}%", shown, decimals);
}

std::string a_risk_of(Chance chance, int decimals) {
    const std::string figure = percent(chance, decimals);
    // Read aloud, eight, eighty, eleven and eighteen begin with a vowel.
    if (figure.starts_with('8') || figure.starts_with("11") || figure.starts_with("18")) {
        return fmt::format("an {} risk", figure);
    }
    return fmt::format("a {} risk", figure);
}

} // namespace lair::text
