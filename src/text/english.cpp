#include "lair/text/english.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

namespace lair::text {

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        result.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    }
    return result;
}

std::string plural(std::string_view noun) {
    return fmt::format("{}{}", noun, noun.ends_with("ch") ? "es" : "s");
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}", count, count == 1 ? std::string(noun) : plural(noun));
}

std::string a_few(int count, std::string_view noun) {
    return count == 1 ? fmt::format("a {}", noun) : counted(count, noun);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        list += items[i];
    }
    return list;
}

std::string listed(const RoomSet& rooms, std::string_view conjunction) {
    std::vector<std::string> names;
    for (const Room room : rooms) {
        names.push_back(name(room));
    }
    return listed(names, conjunction);
}

std::string percent(Chance chance, int decimals) {
    if (chance == 0 || chance == 1) {
        return chance == 0 ? "0%" : "100%";
    }
    const double least = std::pow(10, -decimals);
    return fmt::format("{:.{}f}%", std::clamp(100 * chance, least, 100 - least), decimals);
}

std::string a_risk_of(Chance chance, int decimals) {
    const std::string figure = percent(chance, decimals);
    const bool vowel =
        figure.starts_with('8') || figure.starts_with("11") || figure.starts_with("18");
    return fmt::format("{} {} risk", vowel ? "an" : "a", figure);
}

std::vector<std::string_view> wrap(std::string_view text, int width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view rest = take_line(text);
        do {
            std::string_view beyond = rest;
            for (int taken = 0; taken < std::max(width, 1) && !beyond.empty(); ++taken) {
                take_character(beyond);
            }
            std::size_t length = rest.size() - beyond.size();
            // A word longer than the line, such as a path, is broken where it must be.
            if (const auto space = rest.rfind(' ', length);
                !beyond.empty() && space != std::string_view::npos && space > 0) {
                length = space;
            }
            lines.emplace_back(rest.substr(0, length));
            rest = trim(rest.substr(length));
        } while (!rest.empty());
    }
    return lines;
}

int width_of(std::string_view text) {
    int width = 0;
    for (; !text.empty(); ++width) {
        take_character(text);
    }
    return width;
}

} // namespace lair::text
