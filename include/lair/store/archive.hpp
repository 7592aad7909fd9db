// The games of the state folder, which any number of running copies of Lair may share. To take up a
// game is to lock its record and go on playing it. To file it away is to add it to the scores and
// move its record among the finished ones.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/store/state_folder.hpp"

#include <memory>
#include <set>

namespace lair::store {

class Recorder;

/// Says why there is nothing to resume: no game is saved, or another copy of Lair holds it.
class NoGame : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Begins, resumes and lists games. A fault that need not stop the player goes to `notify`.
class Archive {
public:
    /// With no folder, games are played but not kept. `announce` is told each time that the saving
    /// of a game stops or resumes. It and `notify` must stay callable for as long as any run from
    /// this archive lives.
    Archive(const std::optional<Path>& folder, Notify notify, Notify announce);
    Archive(const std::optional<Path>& folder, const Notify& notify)
        : Archive(folder, notify, notify) {}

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

    /// Tries again to write the games that the disk refused, which include those that have been
    /// left or finished. It costs nothing if there are none.
    void save_again();
    bool has_unsaved_games() const { return !unsaved_ids().empty(); }

    /// Counts and files away the games that could not be when they ended, as when Lair was killed
    /// or the scores were damaged. Call it before asking for the scores or the latest finished
    /// game. It does nothing in a read-only folder.
    void recover();

    /// Lists the unfinished games that no other copy is playing, with the latest first. Those that
    /// were left unsaved are among them.
    std::vector<SavedGame> unfinished() const;

    /// Returns the record of the game that was finished last, if there is one. Throws FileError if
    /// the folder cannot be read.
    std::optional<Path> latest_finished() const;
    /// Lists the latest games and the recent Dailies. It opens no other records.
    History history(Date today) const;
    /// Lists the finished Dailies that the calendar shows on a day, with the hardest rank first.
    std::vector<PastRun> dailies_on(Date day) const;
    /// Counts the consecutive days that have such a Daily, up to today or else to yesterday.
    int days_in_a_row(const Scores& scores, Date today) const;

    /// Reads the scores. If their file is damaged, this throws a FileError that says how to mend
    /// it.
    Scores scores() const;

private:
    std::optional<Run> take_up(const std::string& id);
    void keep_recording(Run& run, const std::shared_ptr<Recorder>& recorder);
    /// Returns the recorder of the game with this id if it was left unsaved, or else null.
    std::shared_ptr<Recorder> left_unsaved(const std::string& id) const;
    std::set<std::string> unsaved_ids() const;

    // These two call StateFolder's functions of the same names. With no folder, they return
    // nothing.
    std::optional<File> lock_to_read() const;
    std::vector<std::string> list(Shelf shelf) const;
    /// Calls `read` with each id on a shelf, the latest first. If `read` throws FileError, the
    /// player is told, and the record is skipped.
    void for_each_id(Shelf shelf, const std::function<void(const std::string&)>& read) const;

    std::optional<StateFolder> folder_;
    Notify notify_;
    Notify announce_;
    /// These outlive their runs for as long as they have something to write.
    std::vector<std::shared_ptr<Recorder>> recorders_;
};

} // namespace lair::store
