// The text of a record: the plan, then a line for each entry. See docs/formats.md.
#pragma once

#include "lair/play/run.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

inline constexpr std::size_t record_limit = 16U << 20U;

std::string format_plan(const Plan& plan);
std::string format_entry(const Entry& entry);

struct Replay {
    Run run;
    std::size_t length; ///< of the text without a torn last line
};

/// Replays the entries through the engine, and never calls the generator. Throws ParseError.
Replay parse_record(std::string_view text);

/// Throws FileError.
Run load_record(const Path& path);

} // namespace lair::store
