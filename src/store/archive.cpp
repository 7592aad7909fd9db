#include "lair/store/archive.hpp"

#include "lair/core/strings.hpp"
#include "store/ledger.hpp"
#include "store/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fcntl.h>

namespace lair::store {
namespace {

/// A Daily is named by its date alone, so that a name which is taken shows an earlier attempt.
std::string id_for(const Order& order, std::string_view time) {
    const auto date = order.date();
    return fmt::format("{}-{}", date ? "daily-" + name(*date) : std::string(time), order.subject());
}

std::string skipped_notice(const FileError& error) {
    return fmt::format("{}. The record is left as it is, and skipped.", error.what());
}

File guard_of(const StateFolder& folder, const Notify& notify) {
    File guard = folder.lock_to_change();
    if (guard.lacks_locks()) {
        notify("Your home has no file locks. Games are saved, but two copies of Lair must not run "
               "at once.");
    }
    return guard;
}

/// Nothing if another copy holds the record. A run that is over gets no journal.
std::optional<Run> take_up(const StateFolder& folder, const std::string& id, const Notify& notify) {
    const Path path = folder.record(Shelf::Playing, id);
    constexpr int read_and_append = O_RDWR | O_APPEND | O_NONBLOCK;
    std::optional<File> guard;
    std::optional<File> file;
    try {
        guard = guard_of(folder, notify);
        file.emplace(path, read_and_append);
    } catch (const FileError& error) {
        // A game that can only be read can still be played.
        auto run = folder.peek(id);
        if (run && !run->over()) {
            notify(unsaved_notice(error.what()));
        }
        return run;
    }
    if (!file->try_lock(Lock::Exclusive)) {
        return std::nullopt;
    }
    const std::string bytes = file->read(record_limit);
    Replay replay = parse_file(path, bytes, parse_record);
    if (replay.run.over()) {
        return std::move(replay.run);
    }
    try {
        if (bytes != replay.text) { // a line cannot be appended to a torn one, or to UTF-16
            replace_file(follow_links(path), replay.text);
            file.emplace(path, read_and_append).lock(Lock::Exclusive);
        }
        folder.note_played(id);
        replay.run.report_to(
            std::make_unique<Recorder>(folder, std::move(*file), std::move(replay.text), notify));
    } catch (const FileError& error) {
        notify(unsaved_notice(error.what()));
    }
    return std::move(replay.run);
}

} // namespace

Archive::Archive(const std::optional<Path>& folder, Notify notify)
    : folder_(folder), notify_(std::move(notify)) {}

Run Archive::begin(Plan plan, std::string_view time) {
    if (!folder_) {
        notify_(unsaved_notice("neither HOME nor XDG_STATE_HOME is set"));
        return Run(std::move(plan));
    }
    std::unique_ptr<Journal> recorder;
    try {
        const File guard = guard_of(*folder_, notify_);
        const std::string wanted = id_for(plan.order, time);
        const std::string id = folder_->free_id(wanted);
        if (id != wanted && plan.order.date()) {
            plan.origin = Origin::RepeatedDaily;
        }
        const std::string text = format_plan(plan);
        recorder = std::make_unique<Recorder>(*folder_, folder_->add(id, text), text, notify_);
    } catch (const FileError& error) {
        notify_(unsaved_notice(error.what()));
    }
    Run run(std::move(plan));
    run.report_to(std::move(recorder));
    return run;
}

Run Archive::resume(const std::string& id) {
    try {
        if (!folder_ || !is_there(folder_->record(Shelf::Playing, id))) {
            throw NoGame(fmt::format("the game {} is no longer there", printable(id)));
        }
        if (auto run = take_up(*folder_, id, notify_); run && !run->over()) {
            return std::move(*run);
        }
    } catch (const FileError& error) {
        throw NoGame(error.what());
    }
    throw NoGame(fmt::format("another copy of Lair has taken up the game {}", printable(id)));
}

Run Archive::resume_latest() {
    bool held = false;
    for (const std::string& id : list(Shelf::Playing)) {
        try {
            auto run = take_up(*folder_, id, notify_);
            if (!run) {
                held = true;
            } else if (!run->over()) {
                if (held) {
                    notify_("Another copy of Lair is playing your latest game, so this is an "
                            "earlier one.");
                }
                return std::move(*run);
            }
        } catch (const FileError& error) {
            notify_(skipped_notice(error));
        }
    }
    recover();
    throw NoGame(held ? "another copy of Lair is playing your game; quit it there first"
                      : "there is no game to resume; start one with 'lair'");
}

std::optional<Run> Archive::resume_daily(const Order& order) {
    if (folder_ && folder_->is_being_played(id_for(order, ""))) {
        throw NoGame("this Daily is under way, and another copy is playing it");
    }
    std::vector<SavedGame> attempts = unfinished();
    std::erase_if(attempts, [&](const SavedGame& game) { return game.order != order; });
    const auto first = std::ranges::min_element(attempts, {}, &SavedGame::id);
    return attempts.empty() ? std::nullopt : std::optional(resume(first->id));
}

void Archive::recover() {
    try {
        if (folder_ && needs_recovery(*folder_)) {
            const File guard = folder_->lock_to_change();
            recover_ledger(*folder_, notify_);
        }
    } catch (const FileError&) {
        return; // nothing is lost, and the next start tries again
    }
}

std::vector<SavedGame> Archive::unfinished() const {
    std::vector<SavedGame> saved;
    for_each_id(Shelf::Playing, [&](const std::string& id) {
        if (const auto run = folder_->peek(id); run && !run->over()) {
            saved.push_back(SavedGame::of(id, *run));
        }
    });
    return saved;
}

std::optional<Path> Archive::latest_finished() const {
    const auto guard = lock_to_read();
    const std::vector<std::string> ids = list(Shelf::Finished);
    return ids.empty() ? std::nullopt : std::optional(folder_->record(Shelf::Finished, ids[0]));
}

History Archive::history(Date today) const {
    History history;
    for_each_id(Shelf::Finished, [&](const std::string& id) {
        const auto day = day_in(id);
        const bool is_latest = history.latest.size() < History::most_latest;
        const bool on_calendar =
            id.starts_with("daily-") && day >= History::first_day(today) && day <= today;
        if (!is_latest && !on_calendar) {
            return;
        }
        const Path path = folder_->record(Shelf::Finished, id);
        const Replay replay = load_file(path, record_limit, parse_record);
        const Run& run = replay.run;
        PastRun past{path,        day,       run.order(),      run.depth(),
                     run.score(), run.won(), run.climbed_out()};
        past.replay = [text = replay.text] { return parse_record(text).run; };
        if (run.over() && is_latest) {
            history.latest.push_back(past);
        }
        if (run.over() && on_calendar && run.origin() == Origin::Fresh) {
            auto& dailies = history.dailies;
            dailies.insert(std::ranges::upper_bound(dailies, day, std::greater(), &PastRun::day),
                           past);
        }
    });
    return history;
}

Scores Archive::scores() const {
    const auto guard = lock_to_read();
    return folder_ ? read_ledger(*folder_, notify_).scores : Scores{};
}

std::optional<File> Archive::lock_to_read() const {
    return folder_ ? folder_->lock_to_read() : std::nullopt;
}

std::vector<std::string> Archive::list(Shelf shelf) const {
    return folder_ ? folder_->list(shelf) : std::vector<std::string>();
}

void Archive::for_each_id(Shelf shelf, const std::function<void(const std::string&)>& read) const
    try {
    const auto guard = lock_to_read();
    for (const std::string& id : list(shelf)) {
        try {
            read(id);
        } catch (const FileError& error) {
            notify_(skipped_notice(error));
        }
    }
} catch (const FileError& error) {
    notify_(fmt::format("{}. The games in it are skipped.", error.what()));
}

} // namespace lair::store
