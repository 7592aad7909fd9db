// The verdict on a finished cave or run, with its grounds.
#pragma once

#include "lair/play/run.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// "Won by reasoning", "Won with luck", "Bad luck", "Mistake", "Gave up", "Won" or "Lost"
std::string_view name(Verdict verdict);

/// The line that sums up a finished cave, or a run that is over. It starts with the verdict's name:
/// "Won with luck: you took a 50% risk, and it paid off."
std::string summary(const Attempt& attempt);
std::string summary(const Run& run);

/// What a teacher should know before judging a run, in a sentence each: that help was used, that it
/// was a retry, or that a Classic cave is not the one that its seed gives.
std::vector<std::string> review_notes(const Run& run);

} // namespace lair::text
