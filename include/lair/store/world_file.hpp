// World files: caves as people write them, in a grid or a column.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

/// Throws ParseError.
Cave parse_world(std::string_view bytes, GameId game, Arrow arrow);

/// Throws FileError.
Cave load_world(const Path& path, GameId game, Arrow arrow);

/// Only the classic 4x4 Monsters' World can be written as a column.
bool has_column_form(const Rules& rules);

} // namespace lair::store
