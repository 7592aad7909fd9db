#include "store/recorder.hpp"

#include "store/ledger.hpp"
#include "store/record_id.hpp"

#include <fmt/format.h>

#include <fcntl.h>

namespace lair::store {
namespace {

class RecorderJournal : public Journal {
public:
    explicit RecorderJournal(std::shared_ptr<Recorder> recorder) : recorder_(std::move(recorder)) {}
    RecorderJournal(const RecorderJournal&) = delete;
    RecorderJournal& operator=(const RecorderJournal&) = delete;
    ~RecorderJournal() override { recorder_->leave(); }

    void record(const Action& action, const Run& run) override { recorder_->record(action, run); }
    std::optional<std::string> location() const override { return recorder_->location(); }
    const Scores* scores_before() const override { return recorder_->scores_before(); }

private:
    std::shared_ptr<Recorder> recorder_;
};

class JournalWithoutRecord : public Journal {
public:
    void record(const Action& /*action*/, const Run& /*run*/) override {}
    std::optional<std::string> location() const override { return std::nullopt; }
};

File lock_folder_or_warn(const StateFolder& folder, const Notify& notify) {
    File folder_lock = folder.lock_to_change();
    if (folder_lock.lacks_locks()) {
        notify("Your home has no file locks. Games are saved, but two copies of Lair must not run "
               "at once.");
    }
    return folder_lock;
}

/// Without O_NONBLOCK, a named pipe in the place of a record would make Lair hang.
File open_to_append(const Path& path) {
    return {path, O_RDWR | O_APPEND | O_NONBLOCK};
}

/// Replaces a record with `text`, and returns the new file, locked and open for appending.
File rewrite_record(const Path& path, std::string_view text) {
    replace_file(follow_links(path), text);
    File file = open_to_append(path);
    file.lock(Lock::Exclusive);
    return file;
}

/// Resumes a game whose record can be read but not written, and warns that it is not being saved.
/// Saving is not tried again, since without a lock another copy of Lair may go on with the record.
std::optional<Run> resume_unsaved(const StateFolder& folder, const std::string& id,
                                  const FileError& cause, const Notify& notify) {
    std::optional<Run> run = folder.peek(id);
    if (run && !run->over()) {
        notify(unsaved_notice(cause.what()));
    }
    return run;
}

} // namespace

std::string unsaved_notice(std::string_view cause) {
    return fmt::format("This game is not being saved: {}.", cause);
}

Run Recorder::begin(Plan plan, std::string_view time, const std::set<std::string>& unsaved_ids) {
    const std::string wanted_id = id_for(plan.order, time);
    const auto take_id = [&](const std::string& id) {
        id_ = id;
        const bool is_repeated_daily = plan.order.date() && id != wanted_id;
        if (is_repeated_daily) {
            plan.origin = Origin::RepeatedDaily;
        }
        text_ = format_plan(plan);
    };
    const auto is_unsaved_id = [&](const std::string& id) { return unsaved_ids.contains(id); };
    const auto is_taken = [&](const std::string& id) {
        return is_unsaved_id(id) || folder_.has_record(id);
    };

    // The game needs an id even if the folder cannot be asked which are taken.
    take_id(free_name(wanted_id, is_unsaved_id));
    stage_ = Stage::Playing;
    try {
        const File folder_lock = lock_folder_or_warn(folder_, notify_);
        take_id(free_name(wanted_id, is_taken));
        file_ = folder_.add(id_, text_);
        path_ = file_->path();
        bytes_written_ = text_.size();
    } catch (const FileError& error) {
        note_failure(error);
    }
    return Run(std::move(plan));
}

std::optional<Run> Recorder::resume(const std::string& id) {
    // 1. Lock the folder, and then the record.
    const Path path = folder_.record(Shelf::Playing, id);
    std::optional<File> folder_lock;
    std::optional<File> file;
    try {
        folder_lock = lock_folder_or_warn(folder_, notify_);
        file = open_to_append(path);
    } catch (const FileError& error) {
        return resume_unsaved(folder_, id, error, notify_);
    }
    if (!file->try_lock(Lock::Exclusive)) {
        return std::nullopt;
    }

    // 2. Replay it.
    const std::string bytes = file->read(record_limit);
    Replay replayed = parse_file(path, bytes, parse_record);
    if (replayed.run.over()) {
        return std::move(replayed.run);
    }
    folder_.note_played(id);
    folder_lock.reset();

    // 3. Go on recording. An action cannot be appended to a half-written line or to UTF-16, so
    //    such a record is first rewritten as it was understood.
    id_ = id;
    text_ = std::move(replayed.text);
    file_ = std::move(file);
    stage_ = Stage::Playing;
    if (bytes == text_) {
        bytes_written_ = text_.size();
    }
    save(Sync::Later);
    return std::move(replayed.run);
}

void Recorder::record(const Action& action, const Run& run) {
    text_ += spelling(action) + '\n';
    if (run.over()) {
        stage_ = Stage::Over;
    }
    // Syncing is slow, so it is done between caves and not at every step.
    save(run.phase() == Phase::Cave ? Sync::Later : Sync::Now);
    if (run.over() && !is_unsaved_) {
        file_run_away(run);
    }
}

void Recorder::leave() {
    if (stage_ == Stage::Over) {
        return; // If it is unsaved, it waits for try_again().
    }
    stage_ = Stage::Left;
    save(Sync::Now);
    if (!is_unsaved_) {
        let_go();
    }
}

Run Recorder::take_up_again() {
    stage_ = Stage::Playing;
    return replay();
}

void Recorder::try_again() {
    if (!is_unsaved_) {
        return;
    }
    save(Sync::Now);
    if (is_unsaved_) {
        return;
    }
    if (stage_ == Stage::Over) {
        file_run_away(replay());
    } else if (stage_ == Stage::Left) {
        let_go();
    }
}

std::optional<std::string> Recorder::location() const {
    if (is_unsaved_) {
        return std::nullopt;
    }
    return path_.string();
}

/// Brings the file up to date, and tells the player if saving has stopped or resumed.
void Recorder::save(Sync sync) {
    try {
        write();
        if (sync == Sync::Now) {
            file_->sync();
            sync_folder_of(path_);
        }
    } catch (const FileError& error) {
        note_failure(error);
        return;
    }
    if (is_unsaved_) {
        is_unsaved_ = false;
        announce_("Saving works again, and nothing of the game was lost.");
    }
}

/// Makes the file hold the whole record. As a rule, that takes only the latest action.
void Recorder::write() {
    if (text_.size() > record_limit) {
        throw FileError(folder_.record(Shelf::Playing, id_), "the record is full");
    }
    if (!file_ || !file_->is_at_its_path()) {
        // The file could never be made, or someone has deleted, moved or replaced it.
        const File folder_lock = folder_.lock_to_change();
        id_ = folder_.free_id(id_);
        file_ = folder_.add(id_, text_);
    } else if (!bytes_written_) {
        const File folder_lock = folder_.lock_to_change();
        file_ = rewrite_record(file_->path(), text_);
    } else {
        file_->write(std::string_view(text_).substr(*bytes_written_));
    }
    path_ = file_->path();
    bytes_written_ = text_.size();
}

void Recorder::note_failure(const FileError& error) {
    bytes_written_.reset();
    if (!is_unsaved_) {
        is_unsaved_ = true;
        announce_(unsaved_notice(error.what()));
    }
}

/// Gives up the lock on a game that is saved, so that any copy of Lair can resume it.
void Recorder::let_go() {
    folder_.note_played(id_);
    file_.reset();
}

/// Counts the run and moves its record to `finished`. Any game that a killed copy of Lair left half
/// filed is dealt with first, since the ledger remembers only the game that it counted last.
void Recorder::file_run_away(const Run& run) {
    try {
        const File folder_lock = folder_.lock_to_change();
        recover_ledger(folder_, notify_, id_);
        const Filed filed = file_away(folder_, id_, run, notify_);
        path_ = filed.path;
        scores_before_ = filed.scores_before;
    } catch (const FileError& error) {
        notify_(fmt::format("This game is saved, but not yet filed away: {}.", error.what()));
    }
    file_.reset(); // If the record is still in play, the next recovery can now file it away.
}

std::unique_ptr<Journal> journal_for(std::shared_ptr<Recorder> recorder) {
    return std::make_unique<RecorderJournal>(std::move(recorder));
}

std::unique_ptr<Journal> journal_without_record() {
    return std::make_unique<JournalWithoutRecord>();
}

} // namespace lair::store
