#include "lair/core/system.hpp"

#include "lair/core/strings.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lair {

std::string_view environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string last_error() {
    return lower(std::generic_category().message(errno));
}

} // namespace lair
