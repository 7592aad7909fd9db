#include "lair/text/share_line.hpp"

#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string_view>

namespace lair::text {
namespace {

// A share line has a bar, with one of these glyphs for each depth.
constexpr char won_glyph = '#'; ///< in an Expedition, only a cave won by reasoning alone
constexpr char gambled_glyph = '~';
constexpr char helped_glyph = '?'; ///< a hint or the odds were used
constexpr char spared_glyph = '*'; ///< a charm undid a fatal move
constexpr char lost_glyph = 'x';
constexpr char unreached_glyph = '-';

/// How one cave of an Expedition went.
char glyph_for(const Attempt& attempt) {
    if (attempt.game().lost()) {
        return lost_glyph;
    }
    if (attempt.spared()) {
        return spared_glyph;
    }
    if (attempt.helped()) {
        return helped_glyph;
    }
    if (attempt.verdict() == Verdict::WonByReasoning) {
        return won_glyph;
    }
    return gambled_glyph;
}

/// Fills a bar up to one glyph for each depth: "#x" becomes "#x-----".
std::string filled_to_last_depth(std::string bar) {
    bar.resize(run_depths, unreached_glyph);
    return bar;
}

/// What a reader needs in order to compare two results: the generator that made the caves, and any
/// advantage that the player had. "(gen 1)", "(gen 1, again)" or "(gen 1, aided)".
std::string footnote_for(const Run& run) {
    if (run.origin() == Origin::Retry || run.origin() == Origin::RepeatedDaily) {
        return fmt::format("(gen {}, again)", run.generator());
    }
    if (run.helped()) {
        return fmt::format("(gen {}, aided)", run.generator());
    }
    return fmt::format("(gen {})", run.generator());
}

/// "Lair Daily 2026-12-25 Monsters' World [#x-----] 1/7, 2 steps (gen 1)"
std::string descent_share_line(const Run& run, Date date) {
    std::string bar(static_cast<std::size_t>(run.caves_won()), won_glyph);
    if (run.caves_won() < run_depths) {
        bar += lost_glyph;
    }
    return fmt::format("Lair Daily {} {} [{}] {}/{}, {} {}", lair::name(date),
                       title_of(run.order()), filled_to_last_depth(bar), run.caves_won(),
                       run_depths, counted(run.steps_in_caves_won(), "step"), footnote_for(run));
}

/// "Lair Expedition 2026-12-25 [#?*x---] doors 1221--- score 2 (gen 1, aided)"
std::string expedition_share_line(const Run& run, Date date) {
    std::string bar;
    std::string doors;
    for (const Attempt& attempt : run.attempts()) {
        bar += glyph_for(attempt);
        doors += std::to_string(attempt.door_number());
    }
    return fmt::format("Lair {} {} [{}] doors {} score {} {}", title_of(run.order()),
                       lair::name(date), filled_to_last_depth(bar), filled_to_last_depth(doors),
                       score_of(run), footnote_for(run));
}

} // namespace

std::optional<std::string> share_line(const Run& run) {
    const std::optional<Date> date = run.order().date();
    if (!date || !run.over()) {
        return std::nullopt;
    }
    if (run.kind().has_doors()) {
        return expedition_share_line(run, *date);
    }
    return descent_share_line(run, *date);
}

std::string share_line_on_screen(const Run& run) {
    constexpr std::size_t widest_row = 74; // A page has a frame and a margin on each side.
    std::string line = share_line(run).value_or("");
    for (const std::string_view spare_word : {" Expedition", " Daily", " doors"}) {
        const std::size_t place = line.find(spare_word);
        if (line.size() > widest_row && place != std::string::npos) {
            line.erase(place, spare_word.size());
        }
    }
    return line;
}

} // namespace lair::text
