// The state folder: the records of games in play and finished, and the scores.
//
// Any number of copies of Lair may share it. Each holds a lock on the record that it plays, and
// locks the whole folder for the moment in which it adds, lists or files away a record.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/store/record.hpp"
#include "lair/store/scores_file.hpp"

#include <functional>

namespace lair::store {

/// Tells the player of a fault that Lair goes on despite.
using Notify = std::function<void(const std::string&)>;

/// Must outlive the runs that it hands out.
class Archive {
public:
    /// With no folder, nothing is kept.
    Archive(std::optional<Path> folder, Notify notify);

    /// Starts a run that is recorded as it goes, if the disk allows. `time` is for its name.
    Run begin(Plan plan, std::string_view time);

    /// The games that no other copy is playing, latest first.
    std::vector<SavedGame> unfinished();

    /// Nothing if the game is gone, or another copy has taken it.
    std::optional<Run> resume(const std::string& id);

    std::optional<Path> latest_finished();
    Scores scores();

private:
    class Recorder;

    Path playing(const std::string& id) const;
    Path finished(const std::string& id) const;
    std::optional<File> lock() const;
    void report_unsaved(std::string_view cause);

    // These need the folder's lock.
    std::optional<Run> open(const std::string& id);
    std::optional<Ledger> read_ledger();
    void write_ledger(const Ledger& ledger) const;
    void file_away(const std::string& id, const Run& run);

    std::optional<Path> folder_;
    Notify notify_;
    bool told_unsaved_ = false;
};

} // namespace lair::store
