// The grammar that sentences need: plurals, lists and percentages.
#pragma once

#include "lair/reason/odds.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// The text with its first letter in upper case.
std::string capitalised(std::string_view text);

/// The plural of one of Lair's own nouns: "pits", "stenches".
std::string plural(std::string_view noun);

/// A number with its noun: "1 pit", "2 pits".
std::string counted(int count, std::string_view noun);

/// The same as counted(), but with an article in place of 1: "a pit", "2 pits".
std::string a_few(int count, std::string_view noun);

/// A list with commas, and the conjunction before its last item: "A1, B2 and C3".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
std::string listed(const RoomSet& rooms, std::string_view conjunction);

/// A chance as a percentage: "40%". Only a certainty shows as 0% or 100%, so that rounding never
/// makes a gamble look safe.
std::string percent(Chance chance, int decimals = 0);

/// A risk with the article that suits its number: "a 40% risk", "an 80% risk".
std::string a_risk_of(Chance chance, int decimals = 0);

} // namespace lair::text
