// The file monstersworld.txt, to which the classic Monsters' World writes each new cave.
//
// Students also write caves by hand under that name, so Lair replaces the file only if it wrote it
// itself and nobody has changed it since. To know its own file, Lair keeps a hidden note beside it,
// with a copy of the cave and the time at which it was written. The note lies in the same folder,
// and not with the saved games, so that it also serves a game from a pipe, which saves nothing.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/store/files.hpp"

namespace lair::store {

inline constexpr std::string_view classic_world_name = "monstersworld.txt";

enum class WorldFileResult { Written, LeftAsItIs };

/// Writes the cave to `path`, a room a line, unless that would replace a file that someone else
/// wrote or changed. Throws FileError.
WorldFileResult write_classic_world(const Path& path, const Cave& cave);

/// Whether there is a file at `path` that someone other than Lair wrote or changed. It writes
/// nothing, and does not check that the file holds a cave.
bool is_users_own_world(const Path& path);

} // namespace lair::store
