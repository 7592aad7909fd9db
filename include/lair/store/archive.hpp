// The games of the state folder, which any number of running copies of Lair may share. To take up a
// game is to lock its record and go on playing it. To file it away is to add it to the scores and
// move its record among the finished ones.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/store/state_folder.hpp"

namespace lair::store {

/// Says why there is nothing to resume: no game is saved, or another copy of Lair holds it.
class NoGame : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Begins, resumes and lists games. A fault that need not stop the player goes to `notify`.
class Archive {
public:
    /// With no folder, games are played but not kept. `notify` must stay callable for as long as
    /// any run from this archive lives.
    Archive(const std::optional<Path>& folder, Notify notify);

    /// Starts a run that is recorded as it goes, if the disk allows. `time` goes into the name of
    /// its record.
    Run begin(Plan plan, std::string_view time);

    /// Takes up the saved game with this id, or throws NoGame.
    Run resume(const std::string& id);
    /// Takes up the latest game that no other copy is playing. Older records are not read. Throws
    /// NoGame if there is none, and FileError if the folder cannot be read.
    Run resume_latest();
    /// Takes up an unfinished attempt at this Daily, if there is one. Of several it takes the
    /// earliest, since only the first is ranked. Throws NoGame if another copy is playing it.
    std::optional<Run> resume_daily(const Order& order);

    /// Files away the games that ended just as Lair was killed. Call it before asking for the
    /// scores or the latest finished game. It does nothing in a read-only folder.
    void recover();

    /// Lists the unfinished games that no other copy is playing, with the latest first.
    std::vector<SavedGame> unfinished() const;

    /// Returns the record of the game that was finished last, if there is one. Throws FileError if
    /// the folder cannot be read.
    std::optional<Path> latest_finished() const;
    /// Lists the latest games and the recent Dailies. It opens no other records.
    History history(Date today) const;

    /// Reads the scores. If their file is damaged, this throws a FileError that says how to mend
    /// it.
    Scores scores() const;

private:
    // These two call StateFolder's functions of the same names. With no folder, they return
    // nothing.
    std::optional<File> lock_to_read() const;
    std::vector<std::string> list(Shelf shelf) const;
    /// Calls `read` with each id on a shelf, the latest first. If `read` throws FileError, the
    /// player is told, and the record is skipped.
    void for_each_id(Shelf shelf, const std::function<void(const std::string&)>& read) const;

    std::optional<StateFolder> folder_;
    Notify notify_;
};

} // namespace lair::store
