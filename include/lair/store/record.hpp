// The text of a record: the plan, then a line for each action. See docs/formats.md.
#pragma once

#include "lair/play/run.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

inline constexpr std::size_t record_limit = 16U << 20U;
inline constexpr std::string_view record_extension = ".lair";

/// Returns the start of a record, up to and including the line `play`.
std::string format_plan(const Plan& plan);

/// A run that keeps its whole record in `text`, which must outlive it.
Run run_recorded_in(std::string& text, Plan plan);

struct Replay {
    Run run;
    std::string text; ///< decoded, and without a torn last line
};

/// Replays the actions through the engine, and never calls the generator. Throws ParseError.
Replay parse_record(std::string_view bytes);

/// Throws FileError.
Run load_record(const Path& path);

/// FOLDER/NAME.lair
Path record_path(const Path& folder, const std::string& name);

/// Numbers the name if it is taken, and makes the folder if need be. Returns the path. Throws
/// FileError.
Path save_record(const Path& folder, const std::string& name, std::string_view text);

} // namespace lair::store
