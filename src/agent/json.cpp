#include "lair/agent/json.hpp"

#include "lair/core/strings.hpp"

#include <fmt/ranges.h>

namespace lair::agent {

std::string json_string(std::string_view text) {
    std::string escaped;
    for (const char byte : printable(text)) {
        if (byte == '"' || byte == '\\') {
            escaped += '\\';
        }
        escaped += byte;
    }
    return '"' + escaped + '"';
}

std::string json_list(const std::vector<std::string>& items) {
    return fmt::format("[{}]", fmt::join(items, ","));
}

} // namespace lair::agent
