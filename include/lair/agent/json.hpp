// Writes JSON, for the lines that an agent reads and for those of `lair autoplay --json`.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace lair::agent {

/// Builds the text of a JSON object, with its fields in the order in which they are added.
class JsonObject {
public:
    /// Adds a number, a bool, or a text that is JSON already.
    template <typename Value>
    void add(std::string_view key, const Value& value) {
        if (!fields_.empty()) {
            fields_ += ',';
        }
        fields_ += fmt::format(R"("{}":{})", key, value);
    }

    std::string text() const { return '{' + fields_ + '}'; }

private:
    std::string fields_;
};

inline constexpr std::string_view json_null = "null";

/// Turns any text into a JSON string, after making it printable().
std::string json_string(std::string_view text);

/// Makes a list of items that are JSON already.
std::string json_list(const std::vector<std::string>& items);

} // namespace lair::agent
