// Plurals, lists, percentages and wrapping.
#pragma once

#include "lair/reason/odds.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

std::string capitalised(std::string_view text);
/// "pits", "stenches"
std::string plural(std::string_view noun);
/// "1 pit", "2 pits"
std::string counted(int count, std::string_view noun);
/// "a pit", "2 pits"
std::string a_few(int count, std::string_view noun);
/// "A1, B2 and C3"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
std::string listed(const RoomSet& rooms, std::string_view conjunction);
/// "40%". Only a certainty shows as 0% or 100%.
std::string percent(Chance chance, int decimals = 0);
/// "a 40% risk", "an 80% risk"
std::string a_risk_of(Chance chance, int decimals = 0);

/// Breaks text at spaces and newlines into lines of at most `width` characters, which point
/// into the text.
std::vector<std::string_view> wrap(std::string_view text, int width);
/// In characters, not bytes.
int width_of(std::string_view text);

} // namespace lair::text
