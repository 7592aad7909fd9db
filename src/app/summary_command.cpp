// `lair review --summary`: a line for each record that a class hands in, with notes on whatever
// makes its verdict worth less than it seems.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/seed_check.hpp"
#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <variant>

namespace lair::app {
namespace {

// ---- One record by itself

/// What the summary says of one record.
struct Summary {
    std::string path;
    Order order;
    std::string_view verdict;
    int steps = 0;
    std::vector<std::string> notes{};
};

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

/// A note for a run, which must be over, unless its caves are known to be those of its seed.
std::optional<std::string> note_on_seed(const Run& run, SeedCheck& seed_check) {
    const std::optional<Seed> seed = run.order().seed();
    // A Classic cave is made in no time, so every review checks it, in text::review_notes().
    if (!seed || run.mode() == Mode::Classic) {
        return std::nullopt;
    }
    if (run.generator() != generator_version) {
        return fmt::format("The seed cannot be checked: it is of generator {}.", run.generator());
    }
    if (seed_check.passes(run.retry())) {
        return std::nullopt;
    }
    if (run.kind().is_deep()) {
        return fmt::format("These are not the caves of seed {}.", *seed);
    }
    return fmt::format("This is not the cave of seed {}.", *seed);
}

Summary sum_up(const std::string& path, const std::optional<AssignedCaves>& assigned,
               SeedCheck& seed_check) {
    Run run = store::load_record(path);
    Summary summary{.path = path,
                    .order = run.order(),
                    .verdict = run.over() ? text::name(run.verdict()) : "Not finished",
                    .steps = steps_in(run)};

    // A cave can be seen only when its game is over, so an unfinished game is given up. That
    // happens only in memory, and the record stays as it is.
    if (!run.over()) {
        run.give_up();
    }
    summary.notes = text::review_notes(run);
    if (const std::optional<std::string> note = note_on_seed(run, seed_check)) {
        summary.notes.push_back(*note);
    }
    if (assigned && !is_among(*assigned, run)) {
        summary.notes.emplace_back("Another cave.");
    }
    return summary;
}

// ---- A record beside the others

/// Whether the player could choose how the arrow flies.
bool has_choice_of_arrow(const Order& order) {
    return order.rules.traits().has_arrow && !order.traits().kind.has_doors();
}

/// The options that, with the game and the seed, decide the caves: "6x4 with 4 pits, grade 1".
std::string options_of(const Order& order) {
    if (order.traits().kind.is_deep()) {
        return std::string(text::title_of(order.traits().non_daily_mode));
    }
    const Rules& rules = order.rules;
    const std::string hazards = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    std::string options = fmt::format("{} with {}", name(rules.size()), hazards);
    if (!rules.twists.empty()) {
        options += ", " + spelling(rules.twists, ' ');
    }
    if (order.least_grade) {
        options += fmt::format(", grade {}", *order.least_grade);
    }
    return options;
}

/// Counts the rules by which the records were played, to find those that differ from the rest.
class UsualRules {
public:
    void count(const Order& order) {
        if (has_choice_of_arrow(order)) {
            ++arrows_[order.rules.arrow];
        }
        if (order.seed()) {
            ++options_[problem_of(order)][options_of(order)];
        }
    }

    /// Adds a note for each rule that is unusual. All the records must have been counted.
    void add_notes(Summary& summary) {
        const Order& order = summary.order;
        if (has_choice_of_arrow(order) && order.rules.arrow != usual_arrow()) {
            summary.notes.push_back(fmt::format("Another arrow: {}.", spelling(order.rules.arrow)));
        }
        if (order.seed() && !has_commonest_options(order)) {
            summary.notes.push_back(fmt::format("Other rules: {}.", options_of(order)));
        }
    }

private:
    /// Records of one game and one seed are taken to answer the same problem.
    using Problem = std::pair<std::string_view, Seed>;
    static Problem problem_of(const Order& order) { return {order.subject(), *order.seed()}; }

    /// The arrow of most records. A tie goes to the default.
    Arrow usual_arrow() {
        return arrows_[Arrow::Adjacent] > arrows_[Arrow::Line] ? Arrow::Adjacent : Arrow::Line;
    }

    /// Whether the problem was played with these options more often than with any others.
    bool has_commonest_options(const Order& order) const {
        const std::map<std::string, int>& counts = options_.at(problem_of(order));
        const std::string own = options_of(order);
        return std::ranges::none_of(counts, [&](const auto& options_and_count) {
            const auto& [options, records] = options_and_count;
            return options != own && records >= counts.at(own);
        });
    }

    std::map<Arrow, int> arrows_;
    std::map<Problem, std::map<std::string, int>> options_;
};

// ---- The lines

/// Writes a file's name so that a spreadsheet takes it for text, and it still names the file.
std::string name_as_text(const std::string& path) {
    // These start a formula or a quotation, and a space may be dropped from in front of one.
    constexpr std::string_view special_starts = "=+-@\"' ";
    if (path.find_first_of(special_starts) == 0) {
        return "./" + printable(path);
    }
    return printable(path);
}

/// The fields have tabs between them, so that the lines can be sorted or opened as a spreadsheet.
std::string line_of(const Summary& summary) {
    const auto seed = summary.order.seed();
    const std::string source = seed ? fmt::format("seed {}", *seed) : "world file";
    std::string notes = fmt::to_string(fmt::join(summary.notes, " "));
    if (notes.empty()) {
        notes = "Unaided.";
    }
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}", name_as_text(summary.path),
                       summary.order.subject(), source, summary.verdict,
                       text::counted(summary.steps, "step"), notes);
}

} // namespace

bool print_summaries(const Arguments& arguments, line::Console& console) {
    store::Archive archive(state_folder(), warn);
    std::optional<AssignedCaves> assigned;
    if (arguments.world) {
        assigned = load_assigned_caves(*arguments.world);
    }

    // A record's notes depend on the other records, so all are read before any is printed.
    std::vector<std::variant<Summary, store::FileError>> entries;
    SeedCheck seed_check;
    UsualRules usual_rules;
    for (const std::string& path : records_to_review(arguments, archive)) {
        try {
            const Summary summary = sum_up(path, assigned, seed_check);
            usual_rules.count(summary.order);
            entries.emplace_back(summary);
        } catch (const store::FileError& error) {
            entries.emplace_back(error);
        }
    }

    bool all_were_read = true;
    for (auto& entry : entries) {
        if (Summary* summary = std::get_if<Summary>(&entry)) {
            usual_rules.add_notes(*summary);
            console.say(line_of(*summary));
        } else {
            console.flush(); // so that the error stands at its place among the lines
            warn(std::get<store::FileError>(entry).what());
            all_were_read = false;
        }
    }
    return all_were_read;
}

} // namespace lair::app
