// The commands that report on games that were played: `lair scores` and `lair review --summary`.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace lair::app {
namespace {

/// The caves that the teacher assigned, each as the text of its world file.
using AssignedCaves = std::set<std::string>;

AssignedCaves load_assigned_caves(const std::string& path) {
    // A world file does not say how the arrow flies, so any arrow gives the same text.
    constexpr Arrow any_arrow = Arrow::Line;
    constexpr std::optional<GameId> either_game = std::nullopt;
    AssignedCaves caves;
    for (const Cave& cave : store::load_worlds(path, either_game, any_arrow, warn)) {
        caves.insert(store::to_world_file(cave));
    }
    return caves;
}

/// Whether the run, which must be over, was played in one of the caves that were assigned.
bool is_among(const AssignedCaves& caves, const Run& run) {
    if (run.kind().is_deep()) {
        return false; // an assignment is a single cave, never a Descent or an Expedition
    }
    return caves.contains(store::to_world_file(run.game().revealed()));
}

int steps_in(const Run& run) {
    int steps = 0;
    for (const Attempt& attempt : run.attempts()) {
        steps += attempt.game().steps();
    }
    return steps;
}

/// Sums up one record in a line. The fields have tabs between them, so that the lines can be sorted
/// or opened as a spreadsheet.
std::string summary_line(const std::string& path, const std::optional<AssignedCaves>& assigned) {
    Run run = store::load_record(path);
    const auto seed = run.order().seed();
    const std::string source = seed ? fmt::format("seed {}", *seed) : "world file";
    const std::string_view verdict = run.over() ? text::name(run.verdict()) : "Not finished";

    std::vector<std::string> notes = text::review_notes(run);
    const int steps = steps_in(run);
    if (assigned) {
        // A cave can be seen only when its game is over, so an unfinished game is given up. That
        // happens only in memory, and the record stays as it is.
        if (!run.over()) {
            run.give_up();
        }
        if (!is_among(*assigned, run)) {
            notes.emplace_back("Another cave.");
        }
    }
    if (notes.empty()) {
        notes.emplace_back("Unaided.");
    }
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}", printable(path), run.order().subject(), source,
                       verdict, text::counted(steps, "step"), fmt::join(notes, " "));
}

} // namespace

std::vector<std::string> records_to_review(const Arguments& arguments, store::Archive& archive) {
    if (!arguments.records.empty()) {
        return arguments.records;
    }
    archive.recover();
    if (const auto latest = archive.latest_finished()) {
        return {latest->string()};
    }
    throw std::runtime_error("there is no finished game to review; play one, or name a record");
}

void print_scores(line::Console& console) {
    store::Archive archive(state_folder(), warn);
    archive.recover();
    console.print(text::score_table(archive.scores()));
}

bool print_summaries(const Arguments& arguments, line::Console& console) {
    store::Archive archive(state_folder(), warn);
    std::optional<AssignedCaves> assigned;
    if (arguments.world) {
        assigned = load_assigned_caves(*arguments.world);
    }
    bool all_were_read = true;
    for (const std::string& path : records_to_review(arguments, archive)) {
        try {
            console.say(summary_line(path, assigned));
        } catch (const store::FileError& error) {
            console.flush(); // so that the error stands at its place among the lines
            warn(error.what());
            all_were_read = false;
        }
    }
    return all_were_read;
}

} // namespace lair::app
