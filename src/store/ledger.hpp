// Counting each finished game exactly once, wherever Lair is killed.
//
// A game is counted first, and its record is moved to `finished` second. A record that has ended
// but is still in `playing` was therefore counted only if the ledger names it as its last.
#pragma once

#include "lair/play/scores.hpp"
#include "lair/store/state_folder.hpp"

namespace lair::store {

struct Ledger {
    Scores scores;
    /// The record counted last. If Lair dies before that is filed away, it is not counted twice.
    std::string last_counted;

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

std::string format_scores(const Ledger& ledger);

/// Throws ParseError.
Ledger parse_scores(std::string_view bytes);

/// If the scores file is missing, the finished records are counted again. If it is damaged, this
/// throws a FileError that says how to mend it.
Ledger read_ledger(const StateFolder& folder, const Notify& notify);

/// Whether recover_ledger() has anything to do. It only reads.
bool needs_recovery(const StateFolder& folder);

// These need the folder's lock, and throw FileError.

/// Files away the records that have ended, and writes the scores if they are missing. It leaves the
/// caller's `own`, which only a lock would otherwise keep from it.
void recover_ledger(const StateFolder& folder, const Notify& notify, const std::string& own = "");

/// Counts a run that is over, and returns where its record is now.
Path file_away(const StateFolder& folder, const std::string& id, const Run& run,
               const Notify& notify);

} // namespace lair::store
