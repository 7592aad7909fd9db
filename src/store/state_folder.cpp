#include "lair/store/state_folder.hpp"

#include "lair/core/strings.hpp"
#include "store/record_id.hpp"

#include <algorithm>
#include <fcntl.h>
#include <map>
#include <tuple>

namespace lair::store {
namespace {

/// When the order of play grows past this many bytes, only its newer half is kept.
constexpr std::size_t longest_order = 16 * kibibyte;

constexpr std::string_view mark_extension = ".mark";

/// Returns the ids of a folder's files that have this extension, in no particular order.
std::vector<std::string> ids_in(const Path& folder, std::string_view extension) {
    std::vector<std::string> ids;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() == extension) {
                ids.push_back(entry.path().stem().string());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(folder, lower(error.code().message()));
    }
    return ids;
}

/// All that is known of when a game was last played.
struct PlayedGame {
    int place = 0; ///< Its last line in the order of play, counted from 1, or 0 if it has none.
    std::string time;
    std::string id;
};

/// The order of play decides. Games that it does not list count as older than any that it does, and
/// are sorted by the times in their ids. Within one second, the longer id is the later: NAME,
/// NAME-2, NAME-10.
bool was_played_later(const PlayedGame& one, const PlayedGame& other) {
    const std::size_t one_length = one.id.size();
    const std::size_t other_length = other.id.size();
    return std::tie(one.place, one.time, one_length, one.id) >
           std::tie(other.place, other.time, other_length, other.id);
}

/// Sorts ids so that the game played last comes first. `order` is the text of the order of play.
std::vector<std::string> latest_first(const std::vector<std::string>& ids, std::string_view order) {
    std::map<std::string, int> places;
    int line_number = 0;
    for (const std::string_view line : split_lines(order)) {
        ++line_number;
        places[std::string(line)] = line_number;
    }

    std::vector<PlayedGame> games;
    games.reserve(ids.size());
    for (const std::string& id : ids) {
        games.push_back({.place = places[id_as_text(id)], .time = time_in(id), .id = id});
    }
    std::ranges::sort(games, was_played_later);

    std::vector<std::string> sorted;
    sorted.reserve(games.size());
    for (const PlayedGame& game : games) {
        sorted.push_back(game.id);
    }
    return sorted;
}

/// Without O_NONBLOCK, a named pipe in the place of a record would make Lair hang.
File open_to_read(const Path& path) {
    return {path, O_RDONLY | O_NONBLOCK};
}

} // namespace

Path StateFolder::folder_of(Shelf shelf) const {
    return root_ / (shelf == Shelf::Playing ? "playing" : "finished");
}

Path StateFolder::record(Shelf shelf, const std::string& id) const {
    return record_path(folder_of(shelf), id);
}

File StateFolder::lock_to_change() const {
    make_folders(root_);
    File lock_file(root_ / "lock", O_RDWR | O_CREAT);
    lock_file.lock(Lock::Exclusive);
    return lock_file;
}

std::optional<File> StateFolder::lock_to_read() const {
    try {
        File lock_file(root_ / "lock", O_RDONLY);
        lock_file.lock(Lock::Shared);
        return lock_file;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::vector<std::string> StateFolder::list(Shelf shelf) const {
    const Path folder = folder_of(shelf);
    if (!is_there(folder)) {
        return {};
    }
    return latest_first(ids_in(folder, record_extension), read_order());
}

Path StateFolder::uncounted_mark(const std::string& id) const {
    return marks_folder() / (id + std::string(mark_extension));
}

std::vector<std::string> StateFolder::list_uncounted() const {
    if (!is_there(marks_folder())) {
        return {};
    }
    return latest_first(ids_in(marks_folder(), mark_extension), read_order());
}

bool StateFolder::has_record(const std::string& id) const {
    return is_there(record(Shelf::Playing, id)) || is_there(record(Shelf::Finished, id));
}

std::optional<Run> StateFolder::peek(const std::string& id) const {
    File file = open_to_read(record(Shelf::Playing, id));
    if (!file.try_lock(Lock::Shared)) {
        return std::nullopt;
    }
    return parse_file(file.path(), file.read(record_limit), parse_record).run;
}

bool StateFolder::is_being_played(const std::string& id) const {
    try {
        File file = open_to_read(record(Shelf::Playing, id));
        return !file.try_lock(Lock::Shared);
    } catch (const FileError&) {
        return false;
    }
}

// Without the order of play, games are sorted by the times in their ids. That is nearly as good, so
// a failure to read or write it is not reported.
std::string StateFolder::read_order() const {
    try {
        return read_file(order_file(), record_limit);
    } catch (const FileError&) {
        return "";
    }
}

void StateFolder::note_played(const std::string& id) const {
    try {
        File order(order_file(), O_WRONLY | O_APPEND | O_CREAT);
        order.write(id_as_text(id) + '\n');
    } catch (const FileError&) {
        return;
    }
}

void StateFolder::shorten_order() const {
    const std::string order = read_order();
    if (order.size() <= longest_order) {
        return;
    }
    const std::string newer_half = order.substr(order.size() - longest_order / 2);
    const std::string_view whole_lines = split_once(newer_half, '\n').second;
    replace_file(follow_links(order_file()), whole_lines);
}

std::string StateFolder::free_id(const std::string& wanted) const {
    return free_name(wanted, [this](const std::string& id) { return has_record(id); });
}

File StateFolder::add(const std::string& id, std::string_view text) const {
    make_folders(folder_of(Shelf::Playing));
    File file = create_file(record(Shelf::Playing, id), text);
    file.lock(Lock::Exclusive);
    note_played(id);
    return file;
}

Path StateFolder::move_to_finished(const std::string& id, Counted counted) const {
    make_folders(folder_of(Shelf::Finished));
    const auto is_taken = [this](const std::string& candidate) {
        return is_there(record(Shelf::Finished, candidate));
    };
    const std::string new_id = free_name(id, is_taken);
    if (counted == Counted::No) {
        make_folders(marks_folder());
        replace_file(uncounted_mark(new_id), "");
    }
    shorten_order();
    note_played(new_id);
    move_file(record(Shelf::Playing, id), record(Shelf::Finished, new_id));
    return record(Shelf::Finished, new_id);
}

void StateFolder::remove_uncounted_mark(const std::string& id) const {
    const Path mark = uncounted_mark(id);
    std::error_code error;
    std::filesystem::remove(mark, error);
    if (error) {
        throw FileError(mark, lower(error.message()));
    }
    sync_folder_of(mark);
}

} // namespace lair::store
