#include "lair/store/state_folder.hpp"

#include "lair/core/strings.hpp"

#include <algorithm>
#include <fcntl.h>
#include <map>
#include <set>
#include <tuple>

namespace lair::store {
namespace {

/// The order of play is cut to half of this when it grows past it.
constexpr std::size_t longest_order = 16U << 10U;

/// "20261225054440" for "20261225-054440-wumpus", and "20261225" for "daily-2026-12-25-wumpus".
std::string time_in(std::string_view id) {
    constexpr std::string_view daily = "daily-";
    const std::string_view stamp = id.starts_with(daily) ? id.substr(daily.size()) : id;
    std::string time(stamp.substr(0, stamp.find_first_not_of("0123456789-")));
    std::erase(time, '-');
    return time;
}

} // namespace

std::optional<Date> day_in(std::string_view id) {
    std::string time = time_in(id);
    time.resize(std::string_view("YYYYMMDD").size());
    return parse_date(time.insert(6, "-").insert(4, "-"));
}

std::string as_text(const std::string& id) {
    return std::string(trim(printable(id)));
}

Path StateFolder::folder_of(Shelf shelf) const {
    return root_ / (shelf == Shelf::Playing ? "playing" : "finished");
}

Path StateFolder::record(Shelf shelf, const std::string& id) const {
    return record_path(folder_of(shelf), id);
}

File StateFolder::lock_to_change() const {
    make_folders(root_);
    File guard(root_ / "lock", O_RDWR | O_CREAT);
    guard.lock(Lock::Exclusive);
    return guard;
}

std::optional<File> StateFolder::lock_to_read() const {
    try {
        File guard(root_ / "lock", O_RDONLY);
        guard.lock(Lock::Shared);
        return guard;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::vector<std::string> StateFolder::list(Shelf shelf) const {
    const Path folder = folder_of(shelf);
    if (!is_there(folder)) {
        return {};
    }
    std::vector<std::string> ids;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() == record_extension) {
                ids.push_back(entry.path().stem().string());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(folder, lower(error.code().message()));
    }
    // Games that the order of play lacks are the oldest, and go by the time in their names. Within
    // a second, the shorter name is the older: NAME, NAME-2, NAME-10.
    const std::string order = read_order();
    std::map<std::string, int> places;
    int place = 0;
    for (const std::string_view line : split_lines(order)) {
        places[std::string(line)] = ++place;
    }
    std::set<std::tuple<int, std::string, std::size_t, std::string>, std::greater<>> by_age;
    for (const std::string& id : ids) {
        by_age.emplace(places[as_text(id)], time_in(id), id.size(), id);
    }
    std::ranges::transform(by_age, ids.begin(), [](const auto& age) { return std::get<3>(age); });
    return ids;
}

std::optional<Run> StateFolder::peek(const std::string& id) const {
    File file(record(Shelf::Playing, id), O_RDONLY | O_NONBLOCK);
    if (!file.try_lock(Lock::Shared)) {
        return std::nullopt;
    }
    return parse_file(file.path(), file.read(record_limit), parse_record).run;
}

bool StateFolder::is_being_played(const std::string& id) const {
    try {
        return !File(record(Shelf::Playing, id), O_RDONLY | O_NONBLOCK).try_lock(Lock::Shared);
    } catch (const FileError&) {
        return false;
    }
}

// The names of the records stand in for the order of play, so no fault in it is worth a notice.
std::string StateFolder::read_order() const {
    try {
        return read_file(order_file(), record_limit);
    } catch (const FileError&) {
        return "";
    }
}

void StateFolder::note_played(const std::string& id) const {
    try {
        File(order_file(), O_WRONLY | O_APPEND | O_CREAT).write(as_text(id) + '\n');
    } catch (const FileError&) {
        return;
    }
}

std::string StateFolder::free_id(const std::string& wanted) const {
    return free_name(wanted, [this](const std::string& id) {
        return is_there(record(Shelf::Playing, id)) || is_there(record(Shelf::Finished, id));
    });
}

File StateFolder::add(const std::string& id, std::string_view text) const {
    make_folders(folder_of(Shelf::Playing));
    File file = create_file(record(Shelf::Playing, id), text);
    file.lock(Lock::Exclusive);
    note_played(id);
    return file;
}

Path StateFolder::move_to_finished(const std::string& id) const {
    make_folders(folder_of(Shelf::Finished));
    const std::string new_id = free_name(
        id, [this](const std::string& other) { return is_there(record(Shelf::Finished, other)); });
    if (const std::string order = read_order(); order.size() > longest_order) {
        const std::string_view newer =
            std::string_view(order).substr(order.size() - longest_order / 2);
        replace_file(follow_links(order_file()), split_once(newer, '\n').second);
    }
    note_played(new_id);
    move_file(record(Shelf::Playing, id), record(Shelf::Finished, new_id));
    return record(Shelf::Finished, new_id);
}

} // namespace lair::store
