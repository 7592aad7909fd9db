// What the fuzzers run: each parser, and a check of whatever it accepts. The ordinary tests run
// the same functions on seeded damage.
#pragma once

#include <string_view>

namespace lair::fuzz {

// Each returns whether the input was accepted, and throws std::logic_error if a check fails.
bool world(std::string_view input);
bool worlds(std::string_view input);
bool record(std::string_view input);
bool scores(std::string_view input);
bool settings(std::string_view input);
bool action(std::string_view input);
bool command(std::string_view input);
bool lesson(std::string_view input);
bool keys(std::string_view input);

} // namespace lair::fuzz
