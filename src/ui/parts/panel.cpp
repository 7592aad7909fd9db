#include "ui/parts/panel.hpp"

#include "lair/text/words.hpp"
#include "lair/ui/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace lair::ui {
namespace {

using picture::LegendEntry;

constexpr int label_width = 9;

/// How this cave's warnings differ from a classic one's, in a few words.
Lines rule_lines(const Rules& rules, int width) {
    std::string further;
    for (const TwistTraits& twist : twist_traits) {
        if (rules.twists.contains(twist.twist) && twist.further != nullptr) {
            further += fmt::format(" and {}", twist.where);
        }
    }
    const std::string hazards = text::plural(text::words_of(rules.game).hazard);
    if (warnings_count(rules.twists)) {
        return wrapped({{fmt::format("Numbers count {} next door{}", hazards, further), plain()}},
                       width);
    }
    return further.empty() ? Lines{}
                           : wrapped({{"Warnings reach next door" + further, plain()}}, width);
}

/// What is left to find.
Lines quarry_facts(const Run& run) {
    const Knowledge& known = run.known();
    const Rules& rules = known.rules;
    const RoomSet placed = placed_hazards(run.attempt().marks(), known);
    const std::string hazards = text::capitalised(text::plural(text::words_of(rules.game).hazard));
    const std::string found =
        placed.empty() && !rules.twisted() ? "" : fmt::format("{} of ", placed.size());
    Lines facts{fact(hazards, found + std::to_string(rules.hazards))};
    for (const Tally& tally : known.tallies) {
        if (tally.vein) {
            const Span sign = picture::vein_sign(*tally.vein);
            const int here = (placed & tally.rooms).size();
            facts.push_back({sign,
                             {padded("", label_width - text::width_of(sign.text)), plain()},
                             {fmt::format("{} of {}", here, tally.hazards),
                              picture::tally_pen(here, tally.hazards)}});
        }
    }
    if (run.game().has_stair()) {
        const WordList<2> states =
            rules.has_wumpus() ? WordList<2>{"alive", "slain"} : WordList<2>{"hidden", "found"};
        facts.push_back(fact(rules.has_wumpus() ? "Wumpus" : "Gold",
                             std::string(states.at(known.won ? 1 : 0)),
                             known.won ? Ink::Gold : Ink::Plain));
    } else if (known.wumpus_lives()) {
        facts.push_back(fact("Arrow", rules.arrow == Arrow::Line ? "1" : "1, short"));
    }
    return facts;
}

/// What is carried, and what it comes to. An Expedition's steps cost nothing.
Lines own_facts(const Run& run) {
    Lines facts;
    if (!run.kind().has_doors()) {
        facts.push_back(fact("Steps", std::to_string(run.game().steps())));
    }
    if (!run.known().rules.gems.empty()) {
        facts.push_back(
            fact("Gems", gem_row(run.attempt().gems(), run.known().gems_left().size()), Ink::Gem));
    }
    if (run.pack().stones > 0) {
        facts.push_back(fact("Stones", std::to_string(run.pack().stones)));
        // The key bar seldom has room for it.
        facts.back().push_back(
            {run.game().ending() ? "" : fmt::format(" ({})", key_name(input::throw_stone)), faint});
    }
    if (run.pack().charms > 0) {
        facts.push_back(fact("Charms", std::to_string(run.pack().charms)));
    }
    if (run.kind().has_doors() || (run.kind().is_deep() && run.known().rules.traits().scored)) {
        facts.push_back(fact("Score", std::to_string(run.score()), Ink::Gold));
    }
    return facts;
}

/// The first entries say what they mean, and the rest run on, with a word each.
Lines legend_lines(std::span<const LegendEntry> legend, std::size_t explained, int width,
                   bool spaced) {
    int indent = 0;
    for (const LegendEntry& entry : legend.first(explained)) {
        indent = std::max(indent, text::width_of(entry.symbol.text) + 1);
    }
    Lines lines;
    for (const LegendEntry& entry : legend.first(explained)) {
        add_hanging(lines, entry.symbol, {entry.meaning, faint}, indent, width);
        lines.resize(lines.size() + (spaced ? 1 : 0));
    }
    for (int room = 0; const LegendEntry& entry : legend.subspan(explained)) {
        const Line item{entry.symbol, {fmt::format(" {}  ", entry.brief), faint}};
        if (width_of(item) - 2 > room) {
            lines.emplace_back();
        }
        lines.back().insert(lines.back().end(), item.begin(), item.end());
        room = width - width_of(lines.back());
    }
    return lines;
}

/// As much as the space allows. The gaps go first, then what is obvious, then the longer words.
Lines fitted(std::span<const LegendEntry> legend, Size space) {
    const std::span needed(legend.begin(), std::ranges::find_if(legend, &LegendEntry::obvious));
    Lines lines = legend_lines(legend, needed.size(), space.width, true);
    if (height_of(lines) > space.height) {
        lines = legend_lines(legend, needed.size(), space.width, false);
    }
    for (std::size_t brief = 0; brief <= needed.size() && height_of(lines) > space.height;
         ++brief) {
        lines = legend_lines(needed, needed.size() - brief, space.width, false);
    }
    return lines;
}

} // namespace

Line fact(std::string_view label, std::string value, Ink ink) {
    return {{padded(label, label_width), faint}, {std::move(value), bold(ink)}};
}

Panel Panel::of(const Run& run) {
    return {.facts = {run.game().ending() ? Lines{} : quarry_facts(run), own_facts(run)}};
}

void Panel::draw(Canvas& canvas, Rect area, const picture::Scene& scene,
                 const picture::Board& board) const {
    if (trophy) {
        // A Wumpus that has just been shot fills the map, so here stands the one who shot it.
        const bool on_map = scene.last_shot && board.detail() >= picture::Detail::Signs;
        picture::draw_vignette(canvas, cut_top(area, std::min(area.width, area.height) / 2),
                               scene.depth, on_map ? picture::Sprite::Explorer : *trophy);
    }
    if (banner) {
        const Rect row = cut_top(area, 2).row(0);
        canvas.fill(row, U' ', banner->pen);
        canvas.write_centred(row, banner->text, banner->pen);
    }
    std::vector<Lines> parts = facts;
    parts.insert(parts.begin(), scene.reveal ? Lines{} : rule_lines(scene.known.rules, area.width));
    std::erase(parts, Lines{});
    const std::vector<LegendEntry> legend = picture::legend_for(scene, board, canvas.look());
    // The gaps between the parts give way to the least that the legend must say.
    int gaps = area.height - height_of(fitted(legend, {area.width, 0}));
    for (const Lines& part : parts) {
        gaps -= height_of(part);
    }
    for (const Lines& part : parts) {
        for (const Line& line : part) {
            const bool fits = width_of(line) <= area.width + 1; // with the window's margin
            write_lines(canvas, area, fits ? Lines{line} : Lines{{line.front()}, {line.back()}});
        }
        cut_top(area, gaps-- > 0 ? 1 : 0);
    }
    write_lines(canvas, area, fitted(legend, area.size()));
}

picture::Sprite sprite_for(Fate fate) {
    using picture::Sprite;
    switch (fate) {
    case Fate::FoundGold: return Sprite::Gold;
    case Fate::SlewWumpus: return Sprite::SlainWumpus;
    case Fate::EatenByMonster: return Sprite::Monster;
    case Fate::EatenByWumpus:
    case Fate::Missed: return Sprite::Wumpus;
    case Fate::FellInPit: return Sprite::Pit;
    case Fate::GaveUp: break;
    }
    return Sprite::Explorer;
}

std::string gem_row(int taken, int left) {
    constexpr int most_drawn = 8;
    if (taken + left > most_drawn) {
        return fmt::format("{} of {}", taken, taken + left);
    }
    std::string row;
    for (int gem = 0; gem < taken + left; ++gem) {
        row += gem < taken ? "◆" : "◇";
    }
    return row;
}

} // namespace lair::ui
