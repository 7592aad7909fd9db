#include "lair/store/classic_world_file.hpp"
#include "lair/store/world_file.hpp"

#include <fmt/format.h>

#include <fcntl.h>

namespace lair::store {
namespace {

Path path_of_note(const Path& world) {
    return world.parent_path() / fmt::format(".{}.lair", world.filename().string());
}

/// Returns the text of a note: the time at which the file `world` was last changed, and `rooms`.
std::string note_on(const Path& world, std::string_view rooms) {
    std::error_code ignored; // a file that has just vanished gets a time that no note has
    const auto changed = std::filesystem::last_write_time(world, ignored).time_since_epoch();
    return fmt::format("# Lair replaces {} only while it matches this note.\nchanged {}\n{}",
                       classic_world_name, changed.count(), rooms);
}

/// Whether the world file is still just as Lair left it when it wrote the note.
bool matches_note(const Path& world, File& note) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(world, ignored))) {
        return false;
    }
    try {
        return note.read(small_file_limit) == note_on(world, read_file(world, small_file_limit));
    } catch (const FileError&) {
        return false; // Lair can read the files that it wrote, so this is not one of them.
    }
}

WorldFileResult write_with_note(const Path& world, std::string_view rooms) {
    // The note is always made before the file, so a file with no note is somebody else's.
    const Path note_path = path_of_note(world);
    if (is_there(world) && !is_there(note_path)) {
        return WorldFileResult::LeftAsItIs;
    }

    // Two games in one folder take turns, so that neither sees a new file beside an old note.
    File note(note_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK);
    note.lock(Lock::Exclusive);

    if (!is_there(world)) {
        create_file(world, rooms);
    } else if (matches_note(world, note)) {
        replace_file(world, rooms);
    } else {
        return WorldFileResult::LeftAsItIs;
    }
    // The note is opened a second time to empty it. `note` holds the lock until it is rewritten.
    File(note_path, O_WRONLY | O_TRUNC | O_NOFOLLOW).write(note_on(world, rooms));
    return WorldFileResult::Written;
}

} // namespace

WorldFileResult write_classic_world(const Path& path, const Cave& cave) {
    try {
        return write_with_note(path, format_grid(cave, '\n'));
    } catch (const FileError& error) {
        // The player knows nothing of the note, so even an error in the note names the world file.
        throw FileError(path, error.cause());
    }
}

bool is_users_own_world(const Path& path) {
    std::error_code ignored; // a folder that cannot be searched has no file to offer
    if (!std::filesystem::exists(path, ignored)) {
        return false;
    }
    try {
        File note(path_of_note(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        return !matches_note(path, note);
    } catch (const FileError&) {
        return true; // Lair leaves a note beside every file that it writes.
    }
}

} // namespace lair::store
