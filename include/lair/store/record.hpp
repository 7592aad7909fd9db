// Records. A record is both a saved game and its replay: the plan, with every cave written out, and
// then a line for each action. docs/formats.md has the format.
#pragma once

#include "lair/play/run.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

/// Lair neither reads nor writes a record of more bytes than this.
inline constexpr std::size_t record_limit = 16 * mebibyte;
inline constexpr std::string_view record_extension = ".lair";

/// Returns the start of a record, up to and including the line `play`.
std::string format_plan(const Plan& plan);

/// Starts a run that keeps its whole record in `text`, which must outlive the run.
Run run_recorded_in(std::string& text, Plan plan);

/// A record that has been read.
struct Replay {
    Run run;          ///< It stands where the last action left it.
    std::string text; ///< This is the record in UTF-8, without any half-written last line.
};

/// Replays a record's actions through the engine, and never calls the generator. Throws ParseError.
Replay parse_record(std::string_view bytes);

/// Reads and replays the record in a file. Throws FileError.
Run load_record(const Path& path);

/// Returns FOLDER/NAME.lair.
Path record_path(const Path& folder, const std::string& name);

/// Writes a record to a new file, and returns its path. The folder is made if it is missing, and
/// the name gets a number if it is taken. Throws FileError.
Path save_record(const Path& folder, const std::string& name, std::string_view text);

} // namespace lair::store
