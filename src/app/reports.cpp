// The commands that print something and end.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <unordered_map>

namespace lair::app {
namespace {

/// With a blank line between them.
std::string world_files(const Plan& plan) {
    std::vector<std::string> files;
    for (std::size_t depth = 0; depth < plan.depths.size(); ++depth) {
        for (std::size_t number = 0; number < plan.depths[depth].size(); ++number) {
            const Door& door = plan.depths[depth][number];
            const std::string comment =
                plan.order.traits().kind.has_doors()
                    ? fmt::format("# depth {} door {}: {} ({})\n", depth + 1, number + 1,
                                  door.plaque.name, spelling(door.cave.rules().game))
                    : "";
            files.push_back(comment + store::to_world_file(door.cave));
        }
    }
    return fmt::to_string(fmt::join(files, "\n"));
}

void play_moves(Game& game, std::string_view moves) {
    const Rules& rules = game.known().rules;
    const std::string_view letters = text::words_of(rules.game).letters;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto direction = text::direction_of(moves[i], letters);
        const bool shot = rules.traits().has_arrow && lower(moves[i]) == text::shoot_letter;
        if (!direction && !shot) {
            throw UsageError("--moves has the unknown key {}; use {}, {}, {} and {}",
                             quote(moves.substr(i, 1)), letters[0], letters[1], letters[2],
                             letters[3]);
        }
        if (shot || std::holds_alternative<Ending>(game.act(Step{*direction}))) {
            throw UsageError("--moves ends the game at key {}; stop before it", i + 1);
        }
    }
}

Odds exact_odds(const Knowledge& known) try { return Odds(known); } catch (const std::bad_alloc&) {
    throw std::runtime_error("memory ran out: this position is too tangled to count exactly");
}

/// With tabs between the fields, so that it can be sorted or opened as a spreadsheet.
/// It ends the run.
std::string summary_line(const std::string& path, Run& run,
                         const std::set<std::string>& set_caves) {
    const auto seed = run.order().seed();
    int steps = 0;
    for (const Attempt& attempt : run.attempts()) {
        steps += attempt.game().steps();
    }
    std::vector<std::string> notes = text::review_notes(run);
    const std::string_view verdict = run.over() ? text::name(run.verdict()) : "Not finished";
    if (!run.over()) {
        run.give_up(); // which shows the cave
    }
    if (!set_caves.empty() && (run.kind().is_deep() ||
                               !set_caves.contains(store::to_world_file(run.game().revealed())))) {
        notes.emplace_back("Another cave.");
    }
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}", printable(path), run.order().subject(),
                       seed ? fmt::format("seed {}", *seed) : "world file", verdict,
                       text::counted(steps, "step"),
                       notes.empty() ? "Unaided." : fmt::to_string(fmt::join(notes, " ")));
}

} // namespace

Cave world_of(const Arguments& arguments) {
    const Rules& rules = arguments.order.rules;
    return store::load_world(arguments.world.value(), rules.game, rules.arrow, warn);
}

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

void print_caves(const Arguments& arguments, line::Console& console) {
    Order order = arguments.order;
    const Seed first = order.seed().value_or(fresh_seed());
    constexpr std::size_t most_remembered = 100'000;
    std::unordered_map<std::size_t, Seed> seeds; // by the hash of their caves
    bool repeated = false;
    for (std::uint64_t i = 0; i < arguments.count.value_or(1); ++i) {
        const std::string caves = world_files(make_plan(order, first, today()));
        console.print(i == 0 ? caves : '\n' + caves);
        if (!order.seed()) {
            console.flush(); // so that a failure is the only message
            warn(fmt::format("seed {}", first));
        }
        const std::size_t hash = std::hash<std::string>{}(caves);
        if (!repeated && seeds.contains(hash)) {
            warn(fmt::format("caves repeat: seed {} gives the same as seed {}", first + i,
                             seeds[hash]));
            repeated = true;
        } else if (seeds.size() < most_remembered) {
            seeds.emplace(hash, first + i);
        }
        order.seed_source = first + i + 1;
    }
}

void print_odds(const Arguments& arguments, line::Console& console) {
    const Order& order = arguments.order;
    Game game(arguments.world ? world_of(arguments)
                              : generate(order.rules, order.least_grade, order.seed().value()));
    const Knowledge& known = game.known();
    if (arguments.why && !known.rules.size().contains(*arguments.why)) {
        throw UsageError("--why names {}, which lies outside this {} cave", name(*arguments.why),
                         name(known.rules.size()));
    }
    play_moves(game, arguments.moves);
    const Outlook outlook(known, exact_odds(known));
    console.say(text::odds_grid(known.rules, outlook.odds().value()));
    for (const text::Remark& step :
         arguments.why ? text::why(known, outlook, *arguments.why, text::Voice::Classic)
                       : text::hint_steps(known, outlook, text::Voice::Classic)) {
        console.say(step.text);
    }
}

bool print_summaries(const Arguments& arguments, line::Console& console) {
    store::Archive archive(state_folder(), warn);
    std::set<std::string> set_caves;
    if (arguments.world) {
        for (const Cave& cave : store::load_worlds(*arguments.world, {}, Arrow::Line, warn)) {
            set_caves.insert(store::to_world_file(cave));
        }
    }
    bool all_read = true;
    for (const std::string& path : records_to_review(arguments, archive)) {
        try {
            Run run = store::load_record(path);
            console.say(summary_line(path, run, set_caves));
        } catch (const store::FileError& error) {
            console.flush();
            warn(error.what());
            all_read = false;
        }
    }
    return all_read;
}

} // namespace lair::app
