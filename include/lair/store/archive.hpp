// The games of the state folder, which any number of copies of Lair may share.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/store/state_folder.hpp"

namespace lair::store {

/// Says why there is nothing to resume: no game is saved, or another copy of Lair holds it.
class NoGame : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Archive {
public:
    /// With no folder, nothing is kept. `notify` must stay callable while a run from here lives.
    Archive(const std::optional<Path>& folder, Notify notify);

    /// Starts a run that is recorded as it goes, if the disk allows. `time` is for its name.
    Run begin(Plan plan, std::string_view time);

    /// These replay only the record that they open. They throw NoGame, and the second throws
    /// FileError for a folder that cannot be read, as latest_finished() does.
    Run resume(const std::string& id);
    Run resume_latest();
    /// The earliest attempt at this Daily that is under way, if any: only the first is ranked.
    std::optional<Run> resume_daily(const Order& order);

    /// Counts and files away the games that ended just as Lair was killed. Call it before asking
    /// for the scores or the latest finished game. It does nothing in a read-only folder.
    void recover();

    /// The games that no other copy is playing, latest first.
    std::vector<SavedGame> unfinished() const;

    std::optional<Path> latest_finished() const;
    /// Opens only the records that it lists, however many there are.
    History history(Date today) const;

    /// If the file is damaged, throws a FileError that says how to mend it.
    Scores scores() const;

private:
    std::optional<File> lock_to_read() const;
    std::vector<std::string> list(Shelf shelf) const;
    /// Latest first. What cannot be read is told of, and skipped.
    void for_each_id(Shelf shelf, const std::function<void(const std::string&)>& read) const;

    std::optional<StateFolder> folder_;
    Notify notify_;
};

} // namespace lair::store
