// Saving a game as it is played.
//
// A fault of the disk never stops a game. The whole record is kept in memory, and is written as
// soon as the disk allows, even if the game has by then been left or finished.
#pragma once

#include "lair/play/scores.hpp"
#include "lair/store/state_folder.hpp"

#include <memory>
#include <set>

namespace lair::store {

/// Returns the sentence that tells a player why a game is not being saved.
std::string unsaved_notice(std::string_view cause);

/// Keeps one game's record in the state folder. It holds a lock on the record, so that no other
/// copy of Lair takes the game up, until the game is both saved and either left or over.
class Recorder {
public:
    /// `announce` is told each time that saving stops or resumes, and `notify` of other faults.
    Recorder(StateFolder folder, Notify notify, Notify announce)
        : folder_(std::move(folder)), notify_(std::move(notify)), announce_(std::move(announce)) {}

    /// Starts a run with a new record, whose id is made from `time`. `unsaved_ids` are those of the
    /// games that this copy of Lair has not been able to save, and which may so have no file.
    Run begin(Plan plan, std::string_view time, const std::set<std::string>& unsaved_ids);
    /// Replays a record in play, and takes it over unless its run is over or it cannot be written
    /// to. Returns nothing if another copy of Lair is playing it. Throws FileError if the record
    /// cannot be read.
    std::optional<Run> resume(const std::string& id);

    /// Adds an action that the run has just carried out, and files the run away if it is over.
    void record(const Action& action, const Run& run);
    /// Leaves an unfinished game safely on the disk, as the latest one played.
    void leave();
    /// Goes on with a game that was left unsaved.
    Run take_up_again();
    /// Tries to write a record that is unsaved. It does nothing for any other.
    void try_again();

    const std::string& id() const { return id_; }
    /// Whether the disk lacks a part of the record, or all of it.
    bool is_unsaved() const { return is_unsaved_; }
    /// Whether the game is unfinished, and was left before it could be saved.
    bool was_left_unsaved() const { return is_unsaved_ && stage_ == Stage::Left; }
    /// Whether there may be more to write.
    bool has_work() const { return is_unsaved_ || stage_ == Stage::Playing; }
    /// The path of the record, if the whole of it is there.
    std::optional<std::string> location() const;
    /// The scores as they stood before the game was counted, or null if it has not been.
    const Scores* scores_before() const { return scores_before_ ? &*scores_before_ : nullptr; }
    /// Plays the record that is in memory.
    Run replay() const { return parse_record(text_).run; }

private:
    enum class Stage { Playing, Left, Over };
    enum class Sync { Later, Now };

    void save(Sync sync);
    void write();
    void note_failure(const FileError& error);
    void let_go();
    void file_run_away(const Run& run);

    StateFolder folder_;
    Notify notify_;
    Notify announce_;
    std::string id_;
    std::string text_; ///< The whole record.
    std::optional<File> file_;
    Path path_; ///< Where the record was last put.
    /// How many bytes of `text_` the file holds. It is empty if the file's content is in doubt, as
    /// after a write that failed half way.
    std::optional<std::size_t> bytes_written_;
    /// It is Left until the recorder has a game.
    Stage stage_ = Stage::Left;
    bool is_unsaved_ = false;
    std::optional<Scores> scores_before_;
};

/// Returns the journal through which a run reports to a recorder. The game is left when the run is
/// destroyed.
std::unique_ptr<Journal> journal_for(std::shared_ptr<Recorder> recorder);

/// Returns the journal of a run that ought to be saved, but never can be.
std::unique_ptr<Journal> journal_without_record();

} // namespace lair::store
