#include "store/recorder.hpp"

#include "store/ledger.hpp"
#include "store/record_id.hpp"

#include <fmt/format.h>

#include <fcntl.h>

namespace lair::store {
namespace {

/// The journal that keeps a run's record in the state folder.
class Recorder : public Journal {
public:
    /// The file must be locked, be open for appending, and hold `text`.
    Recorder(StateFolder folder, File file, std::string text, Notify notify)
        : folder_(std::move(folder)), file_(std::move(file)), text_(std::move(text)),
          notify_(std::move(notify)), location_(file_.path()) {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Leaves an unfinished game safely on the disk, as the latest one played.
    ~Recorder() override;

    void record(const Action& action, const Run& run) override;
    std::optional<std::string> location() const override { return location_; }

private:
    std::string id() const { return file_.path().stem().string(); }
    void restore_if_gone();
    void append(const std::string& line);
    void sync();
    void stop_saving(const FileError& error);
    void finish(const Run& run);

    StateFolder folder_;
    File file_;
    std::string text_; ///< The whole record is kept here too, in case its file is deleted.
    Notify notify_;
    std::optional<std::string> location_;
    bool saving_ = true; ///< Saving ends when the run is over, or at the first failure.
};

Recorder::~Recorder() {
    if (!saving_) {
        return;
    }
    try {
        restore_if_gone();
        sync();
        folder_.note_played(id());
    } catch (const FileError& error) {
        stop_saving(error);
    }
}

void Recorder::record(const Action& action, const Run& run) {
    if (!saving_) {
        return;
    }
    try {
        restore_if_gone();
        append(spelling(action) + '\n');
        // Syncing is slow, so it is done between caves and not at every step.
        if (run.phase() != Phase::Cave) {
            sync();
        }
    } catch (const FileError& error) {
        stop_saving(error);
        return;
    }
    if (run.over()) {
        finish(run);
    }
}

/// Writes the record anew if someone has deleted, moved or replaced its file during the game.
void Recorder::restore_if_gone() {
    if (file_.is_at_its_path()) {
        return;
    }
    const File folder_lock = folder_.lock_to_change();
    file_ = folder_.add(folder_.free_id(id()), text_);
    location_ = file_.path();
}

void Recorder::append(const std::string& line) {
    text_ += line;
    if (text_.size() > record_limit) {
        throw FileError(file_.path(), "the record is full");
    }
    file_.write(line);
}

void Recorder::sync() {
    file_.sync();
    sync_folder_of(file_.path());
}

/// Tells the player of a failure. Nothing is written after one, because a record with a gap in it
/// could not be replayed.
void Recorder::stop_saving(const FileError& error) {
    saving_ = false;
    location_.reset();
    notify_(unsaved_notice(error.what()));
}

/// Counts the run and moves its record to `finished`. Any game that a killed copy of Lair left half
/// filed is dealt with first, since the ledger remembers only the game that it counted last.
void Recorder::finish(const Run& run) {
    saving_ = false;
    try {
        const File folder_lock = folder_.lock_to_change();
        recover_ledger(folder_, notify_, id());
        location_ = file_away(folder_, id(), run, notify_);
    } catch (const FileError& error) {
        notify_(fmt::format("This game is saved, but not yet filed away: {}.", error.what()));
    }
}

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

Run begin_recording(const StateFolder& folder, Plan plan, std::string_view time,
                    const Notify& notify) {
    std::unique_ptr<Journal> recorder;
    try {
        const File folder_lock = lock_folder_or_warn(folder, notify);
        const std::string wanted_id = id_for(plan.order, time);
        const std::string id = folder.free_id(wanted_id);
        const bool is_repeated_daily = plan.order.date() && id != wanted_id;
        if (is_repeated_daily) {
            plan.origin = Origin::RepeatedDaily;
        }
        const std::string text = format_plan(plan);
        recorder = std::make_unique<Recorder>(folder, folder.add(id, text), text, notify);
    } catch (const FileError& error) {
        notify(unsaved_notice(error.what()));
    }
    Run run(std::move(plan));
    run.report_to(std::move(recorder));
    return run;
}

std::optional<Run> resume_recording(const StateFolder& folder, const std::string& id,
                                    const Notify& notify) {
    // 1. Lock the folder, and then the record.
    const Path path = folder.record(Shelf::Playing, id);
    std::optional<File> folder_lock;
    std::optional<File> file;
    try {
        folder_lock = lock_folder_or_warn(folder, notify);
        file = open_to_append(path);
    } catch (const FileError& error) {
        return resume_unsaved(folder, id, error, notify);
    }
    if (!file->try_lock(Lock::Exclusive)) {
        return std::nullopt;
    }

    // 2. Replay it.
    const std::string bytes = file->read(record_limit);
    Replay replay = parse_file(path, bytes, parse_record);
    if (replay.run.over()) {
        return std::move(replay.run);
    }

    // 3. Go on recording. An action cannot be appended to a half-written line or to UTF-16, so
    //    such a record is first rewritten as it was understood.
    try {
        if (bytes != replay.text) {
            file = rewrite_record(path, replay.text);
        }
        folder.note_played(id);
        replay.run.report_to(
            std::make_unique<Recorder>(folder, std::move(*file), std::move(replay.text), notify));
    } catch (const FileError& error) {
        notify(unsaved_notice(error.what()));
    }
    return std::move(replay.run);
}

} // namespace lair::store
