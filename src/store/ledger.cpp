#include "store/ledger.hpp"

#include "store/daily_days.hpp"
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

/// Loads a finished game to count it. If its record is damaged, this tells the player and returns
/// nothing.
std::optional<Run> load_to_count(const StateFolder& folder, const std::string& id,
                                 const Notify& notify) {
    try {
        Run run = load_record(folder.record(Shelf::Finished, id));
        if (run.over()) {
            return run;
        }
    } catch (const FileError& error) {
        notify(fmt::format("{}. The record is left as it is, and not counted.", error.what()));
    }
    return std::nullopt;
}

/// Adds a run to the scores. A Daily may be finished after those of later days, and so join two
/// rows of days. The days that lead up to the latest Daily are therefore counted anew.
void add_run(const StateFolder& folder, Scores& scores, const Run& run) {
    const Scores before = scores;
    scores.add(run);
    std::optional<DailyResult>& latest = scores.of(run.order().rules.game, run.mode()).last_daily;
    if (latest && run.origin() == Origin::Fresh) {
        latest->days_in_a_row = days_in_a_row(folder, before, latest->date, run.order().date());
    }
}

/// Works the scores out from the finished records. Streaks need the games in the order of play.
Scores count_again(const StateFolder& folder, const Notify& notify) {
    Scores scores;
    for (const std::string& id : oldest_first(folder, Shelf::Finished)) {
        if (const std::optional<Run> run = load_to_count(folder, id, notify)) {
            add_run(folder, scores, *run);
        }
    }
    return scores;
}

/// Adds a run to the ledger, and writes the scores file.
void count_game(const StateFolder& folder, Ledger& ledger, const std::string& id, const Run& run) {
    add_run(folder, ledger.scores, run);
    ledger.last_counted = id_as_text(id);
    replace_file(folder.scores_file(), format_scores(ledger));
}

/// Reads the ledger, or tells `notify` that it is damaged and returns nothing.
std::optional<Ledger> ledger_if_sound(const StateFolder& folder, const Notify& notify) {
    try {
        return read_ledger(folder, notify);
    } catch (const FileError& error) {
        notify(error.what());
        return std::nullopt;
    }
}

/// Writes the scores file from all the finished records, which leaves none of them uncounted.
void write_missing_scores(const StateFolder& folder, const Notify& notify) {
    for (const std::string& id : folder.list_uncounted()) {
        folder.remove_uncounted_mark(id);
    }
    replace_file(folder.scores_file(), format_scores(read_ledger(folder, notify)));
}

/// Counts the games that were finished while the scores could not be read, the oldest first.
void count_marked_games(const StateFolder& folder, Ledger& ledger, const Notify& notify) {
    // A killed copy of Lair may have left a mark on a game that it had just counted, or on one that
    // it had not yet moved. Those marks go first.
    for (const std::string& id : folder.list_uncounted()) {
        const bool is_counted = id_as_text(id) == ledger.last_counted;
        if (is_counted || !is_there(folder.record(Shelf::Finished, id))) {
            folder.remove_uncounted_mark(id);
        }
    }
    std::vector<std::string> marked = folder.list_uncounted();
    std::ranges::reverse(marked);
    for (const std::string& id : marked) {
        if (const std::optional<Run> run = load_to_count(folder, id, notify)) {
            count_game(folder, ledger, id, *run);
            folder.remove_uncounted_mark(id);
        }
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
    return scores_are_missing(folder) || !folder.list_uncounted().empty() ||
           !ended_games(folder).empty();
}

void recover_ledger(const StateFolder& folder, const Notify& notify, const std::string& own_id) {
    if (scores_are_missing(folder)) {
        write_missing_scores(folder, notify);
    }
    std::vector<std::string> ended = ended_games(folder);
    std::erase(ended, own_id);
    if (ended.empty() && folder.list_uncounted().empty()) {
        return;
    }
    // The player hears of damaged scores from whatever shows them or adds a game to them.
    const Notify tell_nobody = [](const std::string& /*notice*/) {};
    if (auto ledger = ledger_if_sound(folder, tell_nobody)) {
        // One of the ended games may have been counted already. It is moved first, because counting
        // any other would overwrite `last_counted`, which is the only sign of that.
        const auto counted = std::ranges::find(ended, ledger->last_counted, id_as_text);
        if (counted != ended.end()) {
            folder.move_to_finished(*counted, Counted::Yes);
            ended.erase(counted);
        }
        count_marked_games(folder, *ledger, notify);
    }
    for (const std::string& id : ended) {
        const Run run = load_record(folder.record(Shelf::Playing, id));
        file_away(folder, id, run, notify);
    }
}

Filed file_away(const StateFolder& folder, const std::string& id, const Run& run,
                const Notify& notify) {
    std::optional<Ledger> ledger = ledger_if_sound(folder, notify);
    if (!ledger) {
        return {.path = folder.move_to_finished(id, Counted::No)};
    }
    const Scores before = ledger->scores;
    count_game(folder, *ledger, id, run);
    return {.path = folder.move_to_finished(id, Counted::Yes), .scores_before = before};
}

} // namespace lair::store
