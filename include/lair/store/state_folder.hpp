// Where the records are kept, and in which order they were played.
//
// A copy of Lair holds a lock on the record that it plays. It also locks the whole folder for the
// moment in which it adds, takes up or files away a record.
#pragma once

#include "lair/store/record.hpp"

namespace lair::store {

enum class Shelf { Playing, Finished };

/// A record's id as it stands in a line of another file.
std::string as_text(const std::string& id);

/// Of a Daily, or else on which the game began. Nothing for a record that was renamed.
std::optional<Date> day_in(std::string_view id);

/// A record's id is its file's name without the extension. Failures throw FileError.
class StateFolder {
public:
    explicit StateFolder(Path root) : root_(std::move(root)) {}

    Path record(Shelf shelf, const std::string& id) const;
    Path scores_file() const { return follow_links(root_ / "scores"); }

    /// Makes the folder if need be.
    File lock_to_change() const;
    /// Nothing if no copy has ever locked the folder, or none can.
    std::optional<File> lock_to_read() const;

    /// The ids on a shelf, the latest played first.
    std::vector<std::string> list(Shelf shelf) const;
    /// Replays a record in play without taking it up. Nothing if a copy of Lair is playing it.
    std::optional<Run> peek(const std::string& id) const;
    bool is_being_played(const std::string& id) const;

    /// Makes this the latest game.
    void note_played(const std::string& id) const;

    // These need lock_to_change().
    std::string free_id(const std::string& wanted) const;
    /// Returns the new record, locked.
    File add(const std::string& id, std::string_view text) const;
    /// Returns where the record is now.
    Path move_to_finished(const std::string& id) const;

private:
    Path folder_of(Shelf shelf) const;
    Path order_file() const { return root_ / "order"; }
    std::string read_order() const;

    Path root_;
};

} // namespace lair::store
