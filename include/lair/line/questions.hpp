// The questions that menus are made of. All may throw InputEnded and Quitting.
#pragma once

#include "lair/line/console.hpp"

#include <functional>
#include <vector>

namespace lair::line {

/// Unwinds from any question when the answer is `quit`.
class Quitting : public std::exception {};

/// Asks until `accept` takes the answer. An empty answer stands for `usual`.
void ask_until(Console& console, std::string_view question, const std::string& usual,
               const std::function<bool(std::string_view)>& accept);

/// Shows a numbered list, and returns the index of the choice.
std::size_t choose(Console& console, std::string_view title, const std::vector<std::string>& items,
                   std::size_t usual);

bool ask_yes_or_no(Console& console, std::string_view question, bool usual);

} // namespace lair::line
