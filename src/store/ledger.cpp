#include "store/ledger.hpp"

#include "store/record_id.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

std::vector<std::string> oldest_first(const StateFolder& folder, Shelf shelf) {
    std::vector<std::string> ids = folder.list(shelf);
    std::ranges::reverse(ids);
    return ids;
}

/// Tells whether a record in play is over, and is held by no copy of Lair.
bool has_ended(const StateFolder& folder, const std::string& id) {
    try {
        const std::optional<Run> run = folder.peek(id);
        return run && run->over();
    } catch (const FileError&) {
        return false; // The player hears of a damaged record when the unfinished games are listed.
    }
}

/// Returns the ids of the records in play that are over, with the oldest first.
std::vector<std::string> ended_games(const StateFolder& folder) {
    std::vector<std::string> ended;
    for (const std::string& id : oldest_first(folder, Shelf::Playing)) {
        if (has_ended(folder, id)) {
            ended.push_back(id);
        }
    }
    return ended;
}

/// Tells whether there are finished games but no scores file. A new folder has neither.
bool scores_are_missing(const StateFolder& folder) {
    return !is_there(folder.scores_file()) && !folder.list(Shelf::Finished).empty();
}

/// Works the scores out from the finished records. Streaks need the games in the order of play.
Scores count_again(const StateFolder& folder, const Notify& notify) {
    Scores scores;
    for (const std::string& id : oldest_first(folder, Shelf::Finished)) {
        try {
            const Run run = load_record(folder.record(Shelf::Finished, id));
            if (run.over()) {
                scores.add(run);
            }
        } catch (const FileError& error) {
            notify(fmt::format("{}. The record is left as it is, and not counted.", error.what()));
        }
    }
    return scores;
}

/// Reads the ledger, or tells the player that it is damaged and returns nothing. Games are then
/// filed away uncounted, and are counted once the player has moved the damaged file away.
std::optional<Ledger> ledger_if_sound(const StateFolder& folder, const Notify& notify) {
    try {
        return read_ledger(folder, notify);
    } catch (const FileError& error) {
        notify(error.what());
        return std::nullopt;
    }
}

} // namespace

Ledger read_ledger(const StateFolder& folder, const Notify& notify) {
    const Path path = folder.scores_file();
    if (!is_there(path)) {
        return {.scores = count_again(folder, notify), .last_counted = ""};
    }
    try {
        return load_file(path, small_file_limit, parse_scores);
    } catch (const FileError& error) {
        throw FileError(path, fmt::format("{}. The scores are left as they are; move the file away "
                                          "to have your games counted again.",
                                          error.cause()));
    }
}

bool needs_recovery(const StateFolder& folder) {
    const auto folder_lock = folder.lock_to_read();
    return scores_are_missing(folder) || !ended_games(folder).empty();
}

void recover_ledger(const StateFolder& folder, const Notify& notify, const std::string& own_id) {
    if (scores_are_missing(folder)) {
        const Ledger recounted = read_ledger(folder, notify);
        replace_file(folder.scores_file(), format_scores(recounted));
    }
    std::vector<std::string> ended = ended_games(folder);
    std::erase(ended, own_id);
    if (ended.empty()) {
        return;
    }
    // One of these games may have been counted already. It is moved first, because counting any
    // other would overwrite `last_counted`, which is the only sign of that.
    if (const auto ledger = ledger_if_sound(folder, notify)) {
        const auto counted = std::ranges::find(ended, ledger->last_counted, id_as_text);
        if (counted != ended.end()) {
            folder.move_to_finished(*counted);
            ended.erase(counted);
        }
    }
    for (const std::string& id : ended) {
        const Run run = load_record(folder.record(Shelf::Playing, id));
        file_away(folder, id, run, notify);
    }
}

Path file_away(const StateFolder& folder, const std::string& id, const Run& run,
               const Notify& notify) {
    if (auto ledger = ledger_if_sound(folder, notify)) {
        ledger->scores.add(run);
        ledger->last_counted = id_as_text(id);
        replace_file(folder.scores_file(), format_scores(*ledger));
    }
    return folder.move_to_finished(id);
}

} // namespace lair::store
