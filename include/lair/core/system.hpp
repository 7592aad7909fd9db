// Two things that the C library keeps for the whole process: the environment, and errno.
#pragma once

#include <string>
#include <string_view>

namespace lair {

/// The value of the variable, or an empty text if it is not set.
std::string_view environment_variable(const char* name);

/// Why the last call to the system failed, as a clause: "permission denied".
std::string last_error();

} // namespace lair
