#include "store/recorder.hpp"

#include "store/ledger.hpp"

#include <fmt/format.h>

namespace lair::store {

std::string unsaved_notice(std::string_view cause) {
    return fmt::format("This game is not being saved: {}.", cause);
}

Recorder::Recorder(StateFolder folder, File file, std::string text, Notify notify)
    : folder_(std::move(folder)), file_(std::move(file)), text_(std::move(text)),
      notify_(std::move(notify)), location_(file_.path()) {}

Recorder::~Recorder() {
    save([this] {
        sync();
        folder_.note_played(id());
    });
}

void Recorder::record(const Action& action, const Run& run) {
    save([&] {
        const std::string line = spelling(action) + '\n';
        text_ += line;
        if (text_.size() > record_limit) {
            throw FileError(file_.path(), "the record is full");
        }
        file_.write(line);
        if (run.phase() != Phase::Cave) {
            sync();
        }
    });
    if (saving_ && run.over()) {
        finish(run);
    }
}

/// Takes a step that writes to the record, which is first written anew if it has gone.
void Recorder::save(const std::function<void()>& step) {
    if (!saving_) {
        return;
    }
    try {
        if (!file_.is_at_its_path()) {
            const File guard = folder_.lock_to_change();
            file_ = folder_.add(folder_.free_id(id()), text_);
            location_ = file_.path();
        }
        step();
    } catch (const FileError& error) {
        saving_ = false;
        location_.reset();
        notify_(unsaved_notice(error.what()));
    }
}

void Recorder::sync() {
    file_.sync();
    sync_folder_of(file_.path());
}

void Recorder::finish(const Run& run) {
    saving_ = false;
    try {
        const File guard = folder_.lock_to_change();
        recover_ledger(folder_, notify_, id());
        location_ = file_away(folder_, id(), run, notify_);
    } catch (const FileError& error) {
        notify_(fmt::format("This game is saved, but not yet filed away: {}.", error.what()));
    }
}

} // namespace lair::store
