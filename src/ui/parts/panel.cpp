#include "ui/parts/panel.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/events.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

constexpr int label_width = 9;
constexpr int prose_width = 32; ///< the least at which paragraphs read well

std::vector<Fact> cave_facts(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const Rules& rules = known.rules;
    const int marked = placed_hazards(attempt.marks(), known).size();
    std::vector<Fact> facts{{"Steps", std::to_string(attempt.game().steps())},
                            {text::capitalised(text::plural(text::words_of(rules.game).hazard)),
                             marked > 0 ? fmt::format("{}, {} marked", rules.hazards, marked)
                                        : std::to_string(rules.hazards)}};
    // An Expedition's panel has more to tell, and its arrow is always the same.
    if (known.wumpus_lives() && !attempt.game().ending() && !attempt.game().has_stair()) {
        facts.push_back({"Arrow", rules.arrow == Arrow::Line ? "1" : "1, short"});
    }
    if (!rules.gems.empty()) {
        facts.push_back({"Gems", gem_row(attempt.gems(), known.gems_left().size()), Ink::Gem});
    }
    return facts;
}

std::vector<Fact> run_facts(const Run& run) {
    const Fact score{"Score", std::to_string(run.score()), Ink::Gold};
    if (run.kind().has_doors()) {
        return {score,
                {"Stones", std::to_string(run.pack().stones)},
                {"Charms", std::to_string(run.pack().charms)}};
    }
    std::vector<Fact> facts{{"Won", fmt::format("{} of {}", run.caves_won(), run_depths)}};
    if (run.known().rules.traits().scored) {
        facts.push_back(score);
    }
    return facts;
}

Lines fact_lines(std::string_view title, const std::vector<Fact>& facts) {
    Lines lines;
    if (!title.empty()) {
        lines.push_back({{std::string(title), plain(Ink::Accent)}});
    }
    for (const Fact& fact : facts) {
        lines.push_back({{padded(fact.label, label_width), faint}, {fact.value, bold(fact.ink)}});
    }
    return lines;
}

/// The same as entries for add_flowing().
Lines fact_entries(std::string title, const std::vector<Fact>& facts) {
    Lines entries;
    for (const Fact& fact : facts) {
        entries.push_back({{std::exchange(title, ""), bold()},
                           {fact.label + ' ', faint},
                           {fact.value, bold(fact.ink)}});
    }
    return entries;
}

Lines legend_lines(const Panel::Legend& legend, int width) {
    int symbols = 0;
    int meanings = 0;
    for (const picture::LegendEntry& entry : legend) {
        symbols = std::max(symbols, text::width_of(entry.symbol.text) + 1);
        meanings = std::max(meanings, text::width_of(entry.meaning));
    }
    symbols = width >= label_width + meanings ? label_width : symbols;
    Lines lines;
    for (const picture::LegendEntry& entry : legend) {
        const std::string_view words = symbols + meanings <= width ? entry.meaning : entry.brief;
        const std::string gap = padded("", symbols - text::width_of(entry.symbol.text));
        lines.push_back({entry.symbol, {gap + std::string(words), faint}});
    }
    return lines;
}

/// Puts as many entries on each line as fit.
void add_flowing(Lines& lines, const Lines& entries, int width) {
    Line line;
    for (const Line& entry : entries) {
        if (!line.empty() && width_of(line) + width_of(entry) > width) {
            lines.push_back(std::exchange(line, {}));
        }
        line.insert(line.end(), entry.begin(), entry.end());
        line.push_back({"  ", plain()});
    }
    lines.push_back(line);
}

} // namespace

std::optional<Span> unranked_note(const Run& run) {
    const auto reason = text::why_unranked(run);
    return reason ? std::optional(Span{fmt::format("Unranked: {}", *reason), faint}) : std::nullopt;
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

Panel Panel::of(const Run& run) {
    const Attempt& attempt = run.attempt();
    Panel panel{.rules = text::rule_lines(attempt.known().rules),
                .cave = cave_facts(attempt),
                .unranked = unranked_note(run)};
    if (run.kind().is_deep()) {
        const int depth = static_cast<int>(run.attempts().size());
        panel.headings = {{text::capitalised(text::cave_name(run, depth)), bold(Ink::Accent)}};
        panel.run = run_facts(run);
    }
    return panel;
}

void Panel::draw_beside(Canvas& canvas, Rect area, const Legend& legend, int depth) const {
    Lines top;
    for (const Span& heading : headings) {
        if (heading.pen.weight == picture::Weight::Badge) {
            const int indent = (area.width - text::width_of(heading.text)) / 2;
            top.push_back({{padded(padded("", indent) + heading.text, area.width), heading.pen}});
        } else {
            add_wrapped(top, heading, area.width);
        }
    }
    for (const std::string& rule : rules) {
        add_wrapped(top, {rule, plain(Ink::Breeze)}, area.width);
    }
    Lines standing;
    if (unranked && text::width_of(unranked->text) > area.width) {
        const auto [word, reason] = split_once(unranked->text, ' ');
        add_wrapped(standing, {fmt::format("{}\n{}", word, reason), faint}, area.width);
    } else if (unranked) {
        standing = {{*unranked}};
    }
    std::vector<Lines> parts{top, fact_lines(run.empty() ? "" : "This cave", cave),
                             fact_lines(run.empty() ? "" : "This run", run), standing};
    std::erase(parts, Lines{});
    int needed = 0;
    for (const Lines& part : parts) {
        needed += height_of(part) + 1;
    }
    if (needed > area.height && !run.empty()) { // the figures run on, to leave room for the legend
        parts = {top, {}, standing};
        add_flowing(parts[1], fact_entries("", cave), area.width);
        add_flowing(parts[1], fact_entries("Run: ", run), area.width);
    }
    // The legend's last entries give way to the gaps, but its first ones do not.
    constexpr int least_legend = 3;
    const int gap = needed + least_legend <= area.height ? 1 : 0;
    const int spare = area.height - needed - 1;
    if (constexpr int least_picture = 6; sprite && spare >= least_picture) {
        const Rect place = cut_top(area, std::min(spare, area.width / 2 - 1));
        picture::draw_vignette(canvas, place, depth, *sprite);
        cut_top(area, 1);
    }

    for (const Lines& part : parts) {
        write_lines(canvas, area, part);
        cut_top(area, gap);
    }
    Legend shown = legend;
    if (std::ssize(shown) > area.height) {
        std::erase_if(shown, [](const picture::LegendEntry& entry) { return entry.obvious; });
    }
    if (area.height >= std::min<std::ptrdiff_t>(std::ssize(shown), least_legend)) {
        write_lines(canvas, area, legend_lines(shown, area.width));
        cut_top(area, gap);
    }
    Lines prose;
    for (const std::string_view paragraph : split_lines(reminder)) {
        prose.emplace_back();
        add_wrapped(prose, {std::string(paragraph), faint}, area.width);
    }
    if (area.width >= prose_width && height_of(prose) <= area.height) {
        write_lines(canvas, area, prose);
    }
}

void Panel::draw_below(Canvas& canvas, Rect area, const Legend& legend) const {
    Lines entries;
    for (const Span& heading : headings) {
        entries.push_back({heading});
    }
    std::ranges::move(fact_entries("", cave), std::back_inserter(entries));
    std::ranges::move(fact_entries("Run: ", run), std::back_inserter(entries));
    if (unranked) {
        entries.push_back({*unranked});
    }
    for (const std::string& rule : rules) {
        add_wrapped(entries, {rule, plain(Ink::Breeze)}, area.width);
    }
    Lines lines;
    add_flowing(lines, entries, area.width);
    entries.clear();
    for (const picture::LegendEntry& entry : legend) {
        entries.push_back({entry.symbol, {' ' + std::string(entry.brief), faint}});
    }
    add_flowing(lines, entries, area.width);
    write_lines(canvas, area, lines);
}

} // namespace lair::ui
