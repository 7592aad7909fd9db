// The kinds of question that the menu asks. Each has a default, called its usual answer, which is
// shown in brackets and chosen by an empty line. Each asks again until the answer is valid, and
// throws Quitting on `quit`.
#pragma once

#include "lair/line/console.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lair::line {

/// Asks for a line. If it is `repeat`, says again what led up to the prompt, and asks once more.
/// Throws Quitting if it is `quit`.
std::string ask_unless_quitting(Console& console, std::string_view prompt);

/// Asks until `accept` returns true for the answer, and returns that answer.
std::string ask_until(Console& console, std::string_view question, const std::string& usual,
                      const std::function<bool(std::string_view)>& accept);

/// Shows the items as a list that is numbered from 1, and returns the index of the chosen one.
/// `usual` is an index too.
std::size_t choose(Console& console, std::string_view title, const std::vector<std::string>& items,
                   std::size_t usual = 0);

/// Shows the same list under a first entry "Back", which is the usual answer. Returns the index in
/// `items` of the chosen one, or nothing for Back.
std::optional<std::size_t> choose_or_go_back(Console& console, std::string_view title,
                                             std::vector<std::string> items);

/// Asks a question to which the usual answer is yes, and returns whether the player agrees.
bool agrees(Console& console, std::string_view question);

/// Whether an answer is "yes" or "y".
bool means_yes(std::string_view answer);

} // namespace lair::line
