#include "lair/store/archive.hpp"

#include "lair/core/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fcntl.h>
#include <utility>

namespace lair::store {
namespace {

constexpr std::string_view record_extension = ".lair";

/// The names of the records in a folder, by when they were last written, latest first.
std::vector<std::string> list_records(const Path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().extension() == record_extension) {
            found.emplace_back(entry->last_write_time(ignored), entry->path().stem().string());
        }
    }
    std::sort(found.rbegin(), found.rend());
    std::vector<std::string> ids(found.size());
    std::transform(found.begin(), found.end(), ids.begin(), [](auto& one) { return one.second; });
    return ids;
}

} // namespace

/// Appends each entry to a record, and keeps other copies away from it.
class Archive::Recorder : public Journal {
public:
    Recorder(Archive& archive, std::string id, File locked, std::size_t length)
        : archive_(archive), id_(std::move(id)), locked_(std::move(locked)), length_(length),
          location_(archive_.playing(id_)) {}

    void record(const Entry& entry, const Run& run) override {
        // After one failure the record would have a gap, so nothing more is added.
        if (!location_) {
            return;
        }
        try {
            append(format_entry(entry));
            if (run.over()) {
                const auto guard = archive_.lock();
                archive_.file_away(id_, run);
                location_ = archive_.finished(id_);
            }
        } catch (const FileError& error) {
            location_.reset();
            archive_.report_unsaved(error.what());
        }
    }

    std::optional<std::string> location() const override { return location_; }

private:
    void append(const std::string& line) {
        if (!output_) {
            output_.emplace(archive_.playing(id_), O_WRONLY | O_APPEND);
            output_->truncate(length_); // drops a torn line
        }
        length_ += line.size();
        if (length_ > record_limit) {
            throw FileError(archive_.playing(id_), "the record is full");
        }
        output_->write(line);
    }

    Archive& archive_;
    std::string id_;
    File locked_;
    std::optional<File> output_;
    std::size_t length_;
    std::optional<std::string> location_;
};

Archive::Archive(std::optional<Path> folder, Notify notify)
    : folder_(std::move(folder)), notify_(std::move(notify)) {}

Run Archive::begin(Plan plan, std::string_view time) {
    std::unique_ptr<Journal> recorder;
    try {
        if (!folder_) {
            report_unsaved("neither HOME nor XDG_STATE_HOME is set");
            return Run(std::move(plan));
        }
        make_folders(*folder_ / "playing");
        const auto guard = lock();
        // A Daily is named by its date alone, so a name that is taken shows an earlier attempt.
        Setup& setup = plan.setup;
        const std::string stem =
            fmt::format("{}-{}", setup.date ? "daily-" + name(*setup.date) : std::string(time),
                        spelling(setup.rules.game));
        std::string id = stem;
        for (int count = 2; is_there(playing(id)) || is_there(finished(id)); ++count) {
            id = fmt::format("{}-{}", stem, count);
            setup.origin = setup.date ? Origin::RepeatedDaily : setup.origin;
        }
        const std::string text = format_plan(plan);
        replace_file(playing(id), text, Durability::SurvivesKill);
        File file(playing(id), O_RDONLY);
        file.lock();
        recorder = std::make_unique<Recorder>(*this, id, std::move(file), text.size());
    } catch (const FileError& error) {
        report_unsaved(error.what());
    }
    Run run(std::move(plan));
    run.report_to(std::move(recorder));
    return run;
}

std::vector<SavedGame> Archive::unfinished() {
    std::vector<SavedGame> saved;
    if (const auto guard = lock()) {
        for (const std::string& id : list_records(*folder_ / "playing")) {
            if (const auto run = open(id)) {
                saved.push_back({id, run->setup(), run->depth(), run->game().steps()});
            }
        }
    }
    return saved;
}

std::optional<Run> Archive::resume(const std::string& id) {
    const auto guard = lock();
    return guard && is_there(playing(id)) ? open(id) : std::nullopt;
}

std::optional<Path> Archive::latest_finished() {
    if (const auto guard = lock()) {
        if (const auto ids = list_records(*folder_ / "finished"); !ids.empty()) {
            return finished(ids.front());
        }
    }
    return std::nullopt;
}

Scores Archive::scores() {
    const auto guard = lock();
    return guard ? read_ledger().value_or(Ledger{}).scores : Scores{};
}

Path Archive::playing(const std::string& id) const {
    return folder_.value() / "playing" / (id + std::string(record_extension));
}

Path Archive::finished(const std::string& id) const {
    return folder_.value() / "finished" / (id + std::string(record_extension));
}

/// Nothing if there is no folder to read.
std::optional<File> Archive::lock() const {
    if (!folder_ || !is_there(*folder_)) {
        return std::nullopt;
    }
    try {
        File folder(*folder_, O_RDONLY | O_DIRECTORY);
        folder.lock();
        return folder;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void Archive::report_unsaved(std::string_view cause) {
    if (!std::exchange(told_unsaved_, true)) {
        notify_(fmt::format("This game is not being saved: {}.", cause));
    }
}

std::optional<Run> Archive::open(const std::string& id) {
    const auto skip = [&](const FileError& error) {
        notify_(fmt::format("{}. The record is left as it is, and skipped.", error.what()));
    };
    try {
        File file(playing(id), O_RDONLY | O_NONBLOCK);
        if (!file.try_lock()) {
            return std::nullopt;
        }
        Replay replay = parse_record(file.read(record_limit));
        if (replay.run.over()) {
            // Lair died between the last action and filing the record away.
            file_away(id, replay.run);
            return std::nullopt;
        }
        replay.run.report_to(std::make_unique<Recorder>(*this, id, std::move(file), replay.length));
        return std::move(replay.run);
    } catch (const ParseError& error) {
        skip(error.in(playing(id)));
    } catch (const FileError& error) {
        skip(error);
    }
    return std::nullopt;
}

/// Nothing if the file is damaged. If it is missing, the finished records are counted again.
std::optional<Ledger> Archive::read_ledger() {
    const Path path = folder_.value() / "scores";
    if (is_there(path)) {
        try {
            return load_file(path, small_file_limit, parse_scores);
        } catch (const FileError& error) {
            notify_(fmt::format("{}. The scores are left as they are; move the file away to have "
                                "your games counted again.",
                                error.what()));
            return std::nullopt;
        }
    }
    Ledger ledger;
    const auto ids = list_records(*folder_ / "finished");
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        try {
            if (const Run run = load_record(finished(*id)); run.over()) {
                ledger.scores.add(run);
            }
        } catch (const FileError& error) {
            notify_(fmt::format("{}. The record is left as it is, and not counted.", error.what()));
        }
    }
    try {
        if (!ids.empty()) {
            write_ledger(ledger);
        }
    } catch (const FileError&) {
        // The count is right even so, and will be made again next time.
    }
    return ledger;
}

void Archive::write_ledger(const Ledger& ledger) const {
    replace_file(folder_.value() / "scores", format_scores(ledger), Durability::SurvivesPowerCut);
}

/// Counts the run, then moves its record. Dying at any point neither loses it nor counts it twice.
void Archive::file_away(const std::string& id, const Run& run) {
    make_folders(folder_.value() / "finished");
    if (auto ledger = read_ledger(); ledger && ledger->last_counted != id) {
        if (const std::string& last = ledger->last_counted; is_there(playing(last))) {
            open(last); // files it away, before the only note that it was counted is replaced
        }
        ledger->scores.add(run);
        ledger->last_counted = id;
        write_ledger(*ledger);
    }
    Path target = finished(id);
    for (int count = 2; is_there(target); ++count) {
        target = finished(fmt::format("{}-{}", id, count));
    }
    move_file(playing(id), target);
}

} // namespace lair::store
