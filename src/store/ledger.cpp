#include "store/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

/// The ids of the records in play that are over, oldest first.
std::vector<std::string> ended_games(const StateFolder& folder) {
    std::vector<std::string> ids = folder.list(Shelf::Playing);
    std::erase_if(ids, [&](const std::string& id) {
        try {
            const auto run = folder.peek(id);
            return !run || !run->over();
        } catch (const FileError&) {
            return true; // the list of unfinished games names it
        }
    });
    std::ranges::reverse(ids);
    return ids;
}

bool scores_are_missing(const StateFolder& folder) {
    return !is_there(folder.scores_file()) && !folder.list(Shelf::Finished).empty();
}

Scores count_again(const StateFolder& folder, const Notify& notify) {
    std::vector<std::string> ids = folder.list(Shelf::Finished);
    std::ranges::reverse(ids);
    Scores scores;
    for (const std::string& id : ids) {
        try {
            if (const Run run = load_record(folder.record(Shelf::Finished, id)); run.over()) {
                scores.add(run);
            }
        } catch (const FileError& error) {
            notify(fmt::format("{}. The record is left as it is, and not counted.", error.what()));
        }
    }
    return scores;
}

/// Nothing if it is damaged. Games are then filed away uncounted, to be counted once it is mended.
std::optional<Ledger> sound_ledger(const StateFolder& folder, const Notify& notify) {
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
        return {count_again(folder, notify), ""};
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
    const auto guard = folder.lock_to_read();
    return scores_are_missing(folder) || !ended_games(folder).empty();
}

void recover_ledger(const StateFolder& folder, const Notify& notify, const std::string& own) {
    if (scores_are_missing(folder)) {
        replace_file(folder.scores_file(), format_scores(read_ledger(folder, notify)));
    }
    std::vector<std::string> ended = ended_games(folder);
    std::erase(ended, own);
    if (ended.empty()) {
        return;
    }
    // The one that was counted goes first, before the only note of that is replaced.
    if (const auto ledger = sound_ledger(folder, notify)) {
        const auto counted = std::ranges::find(ended, ledger->last_counted, as_text);
        if (counted != ended.end()) {
            folder.move_to_finished(*counted);
            ended.erase(counted);
        }
    }
    for (const std::string& id : ended) {
        file_away(folder, id, load_record(folder.record(Shelf::Playing, id)), notify);
    }
}

Path file_away(const StateFolder& folder, const std::string& id, const Run& run,
               const Notify& notify) {
    if (auto ledger = sound_ledger(folder, notify)) {
        ledger->scores.add(run);
        ledger->last_counted = as_text(id);
        replace_file(folder.scores_file(), format_scores(*ledger));
    }
    return folder.move_to_finished(id);
}

} // namespace lair::store
