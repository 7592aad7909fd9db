#include "lair/text/odds_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::text {
namespace {

/// A risk with six decimals: "0.214286". One that is not certain is never rounded to 0 or 1.
std::string with_six_decimals(Chance risk) {
    constexpr Chance smallest_shown = 0.000001;
    const bool is_certain = risk == 0 || risk == 1;
    if (!is_certain) {
        risk = std::clamp(risk, smallest_shown, 1 - smallest_shown);
    }
    return fmt::format("{:.6f}", risk);
}

} // namespace

std::string odds_grid(const Rules& rules, const Odds& odds) {
    const auto cell_for = [&](Room room) -> std::string {
        if (!rules.map.contains(room)) {
            return "X";
        }
        return with_six_decimals(odds.risk(room));
    };
    return grid_of(rules.size(), cell_for);
}

} // namespace lair::text
