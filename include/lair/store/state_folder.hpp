// The folder in which Lair keeps its records and scores.
//
//     playing/ID.lair     the records of unfinished games
//     finished/ID.lair    the records of finished games
//     scores              the totals of the finished games
//     uncounted/ID.mark   an empty file for each finished game that the scores still lack
//     order               the order of play: the ids of recent games, a line each, the latest last
//     lock                an empty file, whose lock stands for a lock on the whole folder
//
// A copy of Lair holds a lock on the record that it plays. It also locks the whole folder for the
// moment in which it adds a record, resumes one, or moves one to `finished`. A record "in play" is
// any in `playing`, whether or not a copy of Lair is playing it just now.
#pragma once

#include "lair/store/record.hpp"

namespace lair::store {

/// The two folders of records.
enum class Shelf { Playing, Finished };

/// Whether a finished game has been added to the scores.
enum class Counted { No, Yes };

/// A record's id is its file's name without the extension. Failures throw FileError.
class StateFolder {
public:
    explicit StateFolder(Path root) : root_(std::move(root)) {}

    Path record(Shelf shelf, const std::string& id) const;
    Path scores_file() const { return follow_links(root_ / "scores"); }

    /// Keeps every other copy of Lair out of the folder for as long as the result lives. The folder
    /// is made if it is missing.
    File lock_to_change() const;
    /// Keeps other copies from changing the folder for as long as the result lives. Returns nothing
    /// if the lock file is missing or cannot be used; the folder is then read without a lock.
    std::optional<File> lock_to_read() const;

    /// Returns the ids on a shelf, with the game that was played last first.
    std::vector<std::string> list(Shelf shelf) const;
    /// Returns the ids of the finished games that are marked as uncounted, in the same order.
    std::vector<std::string> list_uncounted() const;
    /// Tells whether either shelf has a record of this id.
    bool has_record(const std::string& id) const;
    /// Replays a record in play only to look at it, and keeps no lock on it. Returns nothing if a
    /// copy of Lair is playing it.
    std::optional<Run> peek(const std::string& id) const;
    bool is_being_played(const std::string& id) const;

    /// Puts a game at the end of the order of play, which makes it the latest.
    void note_played(const std::string& id) const;

    // Whoever calls the next four must hold lock_to_change().

    /// Returns `wanted`, with a number after it if either shelf has a record of that id.
    std::string free_id(const std::string& wanted) const;
    /// Writes a new record in play, and returns its file, locked and open for appending.
    File add(const std::string& id, std::string_view text) const;
    /// Moves a record from `playing` to `finished`, and returns its new path. A game that is
    /// not counted is first marked as such.
    Path move_to_finished(const std::string& id, Counted counted) const;
    void remove_uncounted_mark(const std::string& id) const;

private:
    Path folder_of(Shelf shelf) const;
    Path marks_folder() const { return root_ / "uncounted"; }
    Path uncounted_mark(const std::string& id) const;
    Path order_file() const { return root_ / "order"; }
    std::string read_order() const;
    /// Drops the older half of the order of play, if it has grown long.
    void shorten_order() const;

    Path root_;
};

} // namespace lair::store
