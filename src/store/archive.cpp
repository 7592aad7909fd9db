#include "lair/store/archive.hpp"

#include "lair/core/strings.hpp"
#include "store/daily_days.hpp"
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

} // namespace

Archive::Archive(const std::optional<Path>& folder, Notify notify, Notify announce)
    : folder_(folder), notify_(std::move(notify)), announce_(std::move(announce)) {}

Run Archive::begin(Plan plan, std::string_view time) {
    if (!folder_) {
        notify_(unsaved_notice("neither HOME nor XDG_STATE_HOME is set"));
        Run run(std::move(plan));
        run.report_to(journal_without_record());
        return run;
    }
    save_again();
    const auto recorder = std::make_shared<Recorder>(*folder_, notify_, announce_);
    Run run = recorder->begin(std::move(plan), time, unsaved_ids());
    keep_recording(run, recorder);
    return run;
}

/// Resumes the game of a record in play. Returns nothing if another copy of Lair is playing it, and
/// throws FileError if the record cannot be read.
std::optional<Run> Archive::take_up(const std::string& id) {
    const auto recorder = std::make_shared<Recorder>(*folder_, notify_, announce_);
    std::optional<Run> run = recorder->resume(id);
    if (run && recorder->has_work()) {
        keep_recording(*run, recorder);
    } else if (run) {
        run->report_to(journal_without_record());
    }
    return run;
}

void Archive::keep_recording(Run& run, const std::shared_ptr<Recorder>& recorder) {
    recorders_.push_back(recorder);
    run.report_to(journal_for(recorder));
}

void Archive::save_again() {
    for (const auto& recorder : recorders_) {
        recorder->try_again();
    }
    std::erase_if(recorders_, [](const auto& recorder) { return !recorder->has_work(); });
}

std::shared_ptr<Recorder> Archive::left_unsaved(const std::string& id) const {
    for (const auto& recorder : recorders_) {
        if (recorder->was_left_unsaved() && recorder->id() == id) {
            return recorder;
        }
    }
    return nullptr;
}

std::set<std::string> Archive::unsaved_ids() const {
    std::set<std::string> ids;
    for (const auto& recorder : recorders_) {
        if (recorder->is_unsaved()) {
            ids.insert(recorder->id());
        }
    }
    return ids;
}

Run Archive::resume(const std::string& id) {
    if (const auto recorder = left_unsaved(id)) {
        Run run = recorder->take_up_again();
        run.report_to(journal_for(recorder));
        return run;
    }
    std::optional<Run> run;
    try {
        if (!folder_ || !is_there(folder_->record(Shelf::Playing, id))) {
            throw NoGame(fmt::format("the game {} is no longer there", printable(id)));
        }
        run = take_up(id);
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
            run = take_up(id);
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
    const bool is_held_here = unsaved_ids().contains(first_attempt);
    if (folder_ && !is_held_here && folder_->is_being_played(first_attempt)) {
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
    save_again();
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
    for (const auto& recorder : recorders_) {
        if (recorder->was_left_unsaved()) {
            saved.insert(saved.begin(), SavedGame::of(recorder->id(), recorder->replay()));
        }
    }
    const std::set<std::string> unsaved = unsaved_ids();
    for_each_id(Shelf::Playing, [&](const std::string& id) {
        if (unsaved.contains(id)) {
            return; // Its file is out of date.
        }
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
        if (history.latest.size() == History::most_latest) {
            return;
        }
        const Path path = folder_->record(Shelf::Finished, id);
        const Replay replay = load_file(path, record_limit, parse_record);
        if (replay.run.over()) {
            history.latest.push_back(summary_of(replay, path, day_in(id)));
        }
    });
    for (Date day = today; day >= History::first_day(today); day = day_before(day)) {
        const std::vector<PastRun> dailies = dailies_on(day);
        history.dailies.insert(history.dailies.end(), dailies.begin(), dailies.end());
    }
    return history;
}

std::vector<PastRun> Archive::dailies_on(Date day) const {
    if (!folder_) {
        return {};
    }
    std::vector<PastRun> dailies;
    for (const Path& path : dailies_that_count(*folder_, day)) {
        try {
            const Replay replay = load_file(path, record_limit, parse_record);
            if (replay.run.over()) {
                dailies.push_back(summary_of(replay, path, day));
            }
        } catch (const FileError& error) {
            notify_(skipped_notice(error));
        }
    }
    return dailies;
}

int Archive::days_in_a_row(const Scores& scores, Date today) const {
    if (!folder_) {
        return 0;
    }
    const int up_to_today = store::days_in_a_row(*folder_, scores, today);
    if (up_to_today > 0) {
        return up_to_today;
    }
    return store::days_in_a_row(*folder_, scores, day_before(today));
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
