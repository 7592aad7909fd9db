#include "lair/store/archive.hpp"

#include "lair/core/strings.hpp"
#include "store/ledger.hpp"
#include "store/record_id.hpp"
#include "store/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

std::string skipped_notice(const FileError& error) {
    return fmt::format("{}. The record is left as it is, and skipped.", error.what());
}

/// Tells whether a record is a Daily of one of the days that the history's calendar shows.
bool is_on_calendar(const std::string& id, Date today) {
    const std::optional<Date> day = day_in(id);
    return is_daily_id(id) && day && *day >= History::first_day(today) && *day <= today;
}

PastRun summary_of(const Replay& replay, const Path& path, std::optional<Date> day) {
    const Run& run = replay.run;
    return {.path = path,
            .day = day,
            .order = run.order(),
            .depth = run.depth(),
            .score = run.score(),
            .won = run.won(),
            .climbed_out = run.climbed_out(),
            .replay = [text = replay.text] { return parse_record(text).run; }};
}

/// Adds a Daily to a list in which the latest day comes first.
void insert_by_day(std::vector<PastRun>& dailies, const PastRun& daily) {
    const auto first_earlier =
        std::ranges::find_if(dailies, [&](const PastRun& other) { return other.day < daily.day; });
    dailies.insert(first_earlier, daily);
}

} // namespace

Archive::Archive(const std::optional<Path>& folder, Notify notify)
    : folder_(folder), notify_(std::move(notify)) {}

Run Archive::begin(Plan plan, std::string_view time) {
    if (!folder_) {
        notify_(unsaved_notice("neither HOME nor XDG_STATE_HOME is set"));
        return Run(std::move(plan));
    }
    return begin_recording(*folder_, std::move(plan), time, notify_);
}

Run Archive::resume(const std::string& id) {
    std::optional<Run> run;
    try {
        if (!folder_ || !is_there(folder_->record(Shelf::Playing, id))) {
            throw NoGame(fmt::format("the game {} is no longer there", printable(id)));
        }
        run = resume_recording(*folder_, id, notify_);
    } catch (const FileError& error) {
        throw NoGame(error.what());
    }
    // A game that was offered as unfinished can be over only if another copy has finished it.
    if (!run || run->over()) {
        throw NoGame(fmt::format("another copy of Lair has taken up the game {}", printable(id)));
    }
    return std::move(*run);
}

Run Archive::resume_latest() {
    bool another_copy_has_one = false;
    for (const std::string& id : list(Shelf::Playing)) {
        std::optional<Run> run;
        try {
            run = resume_recording(*folder_, id, notify_);
        } catch (const FileError& error) {
            notify_(skipped_notice(error));
            continue;
        }
        if (!run) {
            another_copy_has_one = true;
        } else if (!run->over()) {
            if (another_copy_has_one) {
                notify_("Another copy of Lair is playing your latest game, so this is an earlier "
                        "one.");
            }
            return std::move(*run);
        }
    }
    // There is nothing to resume, but the search may have passed games that are not yet counted.
    recover();
    if (another_copy_has_one) {
        throw NoGame("another copy of Lair is playing your game; quit it there first");
    }
    throw NoGame("there is no game to resume; start one with 'lair'");
}

std::optional<Run> Archive::resume_daily(const Order& order) {
    const std::string first_attempt = id_for(order, /*time=*/""); // A Daily's id holds no time.
    if (folder_ && folder_->is_being_played(first_attempt)) {
        throw NoGame("this Daily is under way, and another copy is playing it");
    }
    std::vector<std::string> attempts;
    for (const SavedGame& game : unfinished()) {
        if (game.order == order) {
            attempts.push_back(game.id);
        }
    }
    if (attempts.empty()) {
        return std::nullopt;
    }
    // A later attempt has a number after the first one's id, so the first one's id is the least.
    return resume(std::ranges::min(attempts));
}

void Archive::recover() {
    try {
        if (folder_ && needs_recovery(*folder_)) {
            const File folder_lock = folder_->lock_to_change();
            recover_ledger(*folder_, notify_);
        }
    } catch (const FileError&) {
        return; // Nothing is lost, and the next start of Lair tries again.
    }
}

std::vector<SavedGame> Archive::unfinished() const {
    std::vector<SavedGame> saved;
    for_each_id(Shelf::Playing, [&](const std::string& id) {
        const std::optional<Run> run = folder_->peek(id);
        if (run && !run->over()) {
            saved.push_back(SavedGame::of(id, *run));
        }
    });
    return saved;
}

std::optional<Path> Archive::latest_finished() const {
    const auto folder_lock = lock_to_read();
    const std::vector<std::string> ids = list(Shelf::Finished);
    if (ids.empty()) {
        return std::nullopt;
    }
    return folder_->record(Shelf::Finished, ids.front());
}

History Archive::history(Date today) const {
    History history;
    for_each_id(Shelf::Finished, [&](const std::string& id) {
        // The id shows whether a record is wanted, so most records are never opened.
        const bool is_among_latest = history.latest.size() < History::most_latest;
        const bool on_calendar = is_on_calendar(id, today);
        if (!is_among_latest && !on_calendar) {
            return;
        }
        const Path path = folder_->record(Shelf::Finished, id);
        const Replay replay = load_file(path, record_limit, parse_record);
        if (!replay.run.over()) {
            return;
        }
        const PastRun past = summary_of(replay, path, day_in(id));
        if (is_among_latest) {
            history.latest.push_back(past);
        }
        // The calendar shows only a first attempt that was made on the Daily's own day.
        if (on_calendar && replay.run.origin() == Origin::Fresh) {
            insert_by_day(history.dailies, past);
        }
    });
    return history;
}

Scores Archive::scores() const {
    if (!folder_) {
        return {};
    }
    const auto folder_lock = lock_to_read();
    return read_ledger(*folder_, notify_).scores;
}

std::optional<File> Archive::lock_to_read() const {
    if (!folder_) {
        return std::nullopt;
    }
    return folder_->lock_to_read();
}

std::vector<std::string> Archive::list(Shelf shelf) const {
    if (!folder_) {
        return {};
    }
    return folder_->list(shelf);
}

void Archive::for_each_id(Shelf shelf, const std::function<void(const std::string&)>& read) const {
    const auto folder_lock = lock_to_read();
    std::vector<std::string> ids;
    try {
        ids = list(shelf);
    } catch (const FileError& error) {
        notify_(fmt::format("{}. The games in it are skipped.", error.what()));
    }
    for (const std::string& id : ids) {
        try {
            read(id);
        } catch (const FileError& error) {
            notify_(skipped_notice(error));
        }
    }
}

} // namespace lair::store
