// The plan at the top of a record: what was ordered, and every cave. docs/formats.md has examples.
//
//     lair record 4
//     game, arrow                 unless this is an Expedition
//     mode, origin, generator     and then a date, a seed and a grade, where the run has them
//     the caves                   in an Expedition, each under the lines of its door
//     play
//
// plan_text.cpp writes it, as format_plan() of lair/store/record.hpp, and reads it.
#pragma once

#include "lair/play/plan.hpp"
#include "store/lines.hpp"

namespace lair::store {

/// The kind of file that a record's first line names.
inline constexpr std::string_view record_kind = "record";

/// Reads from the end of a record's first line up to and including `play`. Throws ParseError.
Plan read_plan(LineReader& reader);

} // namespace lair::store
