// Adds each finished game to the scores exactly once, at whatever moment Lair is killed.
//
// A game is counted first, and its record is moved to `finished` second. A record that has ended
// but is still in `playing` was therefore counted only if the ledger names it as its last.
//
// While the scores file cannot be read, a game is marked as uncounted and then moved. It is counted
// once the file is mended, and its mark is removed second, by the same rule.
#pragma once

#include "lair/play/scores.hpp"
#include "lair/store/state_folder.hpp"

namespace lair::store {

/// What the scores file holds.
struct Ledger {
    Scores scores;
    /// This is the id of the record that was counted last. If Lair dies before moving that record,
    /// this keeps it from being counted twice.
    std::string last_counted;

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

/// These write and read the text of the scores file. Reading throws ParseError.
std::string format_scores(const Ledger& ledger);
Ledger parse_scores(std::string_view bytes);

/// Reads the scores file. If it is missing, the finished records are counted again. If it is
/// damaged, this throws a FileError that says how to mend it.
Ledger read_ledger(const StateFolder& folder, const Notify& notify);

/// Tells whether recover_ledger() has anything to do, and changes nothing.
bool needs_recovery(const StateFolder& folder);

// Whoever calls the next two must hold the folder's lock_to_change(). They throw FileError.

/// Writes the scores if they are missing, counts the games that are marked as uncounted, and files
/// away the records in play that have ended.
/// A caller that is about to file away a record itself names it as `own_id`, and it is then left
/// alone. The caller's lock on that record would have the same effect, but not every file system
/// has locks.
void recover_ledger(const StateFolder& folder, const Notify& notify,
                    const std::string& own_id = "");

/// What came of filing a run away.
struct Filed {
    Path path; ///< Where its record is.
    /// The scores before the run was counted. It is empty if they could not be read.
    std::optional<Scores> scores_before{};
};

/// Counts a run that is over, and moves its record to `finished`.
Filed file_away(const StateFolder& folder, const std::string& id, const Run& run,
                const Notify& notify);

} // namespace lair::store
