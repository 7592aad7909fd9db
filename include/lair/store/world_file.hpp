// World files: caves as people write them, in a grid or a column.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

/// Tells `notify`, if there is one, of doubtful titles, and of gold that Hunt the Wumpus ignores.
/// Throws ParseError.
Cave parse_world(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify = {});

/// The notices name the file. Throws FileError.
Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify);

/// Only the plain 4x4 Monsters' World can be written as a column.
bool has_column_form(const Rules& rules);

} // namespace lair::store
