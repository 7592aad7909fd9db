#include "lair/ui/cave_view.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/map.hpp"
#include "lair/ui/rooms.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// The rock glows warmer on the way down.
Pen wall_pen(const CaveView& view) {
    constexpr std::array<Ink, descent_depths> inks{Ink::Faint,  Ink::Safe, Ink::Breeze, Ink::Breeze,
                                                   Ink::Stench, Ink::Howl, Ink::Danger};
    return plain(inks.at(static_cast<std::size_t>(view.depth - 1)));
}

/// What is being played, in the longest form that fits.
std::string mode_label(const CaveView& view, int space) {
    const std::string mode = text::describe_mode(view.setup);
    const std::string title(text::title_of(view.setup.mode));
    std::vector<std::string> forms{mode, title};
    if (descends(view.setup.mode)) {
        std::string beads;
        for (int depth = 1; depth <= descent_depths; ++depth) {
            beads += depth == view.depth ? "◆" : (depth < view.depth ? "●" : "○");
        }
        const auto depth = fmt::format("Depth {} of {}", view.depth, descent_depths);
        forms = {fmt::format("{}   {}  {}", mode, depth, beads),
                 fmt::format("{}   {}  {}", title, depth, beads), depth};
    }
    return *std::find_if(forms.begin(), forms.end() - 1,
                         [&](const auto& form) { return text::width_of(form) <= space; });
}

void draw_header(Canvas& canvas, Rect row, const CaveView& view) {
    const std::string seed = view.setup.seed ? fmt::format("seed {}", *view.setup.seed) : "";
    const int seed_x = row.right() - text::width_of(seed);
    const Point at = canvas.write({row.x, row.y}, text::words_of(view.setup.rules.game).title,
                                  bold(Ink::Accent)) +
                     Point{3, 0};
    canvas.write(at, mode_label(view, seed_x - at.x - 2), plain());
    canvas.write({seed_x, row.y}, seed, faint);
}

void draw_side_panel(Canvas& canvas, Rect panel, const CaveView& view,
                     std::vector<LegendEntry> legend) {
    constexpr int value_column = 9;
    const auto rows = [](const auto& list) { return static_cast<int>(list.size()); };
    Point at{panel.x, panel.y};
    if (view.heading.pen.weight == Weight::Badge) {
        canvas.fill(panel.row(0), U' ', view.heading.pen);
        canvas.write_centred(panel.row(0), view.heading.text, view.heading.pen);
    } else {
        canvas.write(at, view.heading.text, view.heading.pen);
    }
    const int art_rows = rows(split_lines(view.art.text));
    const int gaps = art_rows > 0 ? 2 : 1;
    const int gap = 1 + art_rows + rows(view.facts) + rows(legend) + gaps <= panel.height ? 1 : 0;
    at.y += 1 + gap;
    if (art_rows > 0) {
        at.y += gap + canvas.write_art(panel.row(1 + gap), view.art.text, view.art.pen);
    }
    for (const Fact& fact : view.facts) {
        canvas.write(at, fact.label, faint);
        canvas.write(at + Point{value_column, 0}, fact.value, bold());
        ++at.y;
    }
    // The first entries, for the player and the path, are the easiest to do without.
    legend.erase(legend.begin(), legend.end() - std::clamp(panel.bottom() - at.y, 0, rows(legend)));
    at.y += at.y + rows(legend) < panel.bottom() ? 1 : 0;
    int meaning_column = 0;
    for (const LegendEntry& entry : legend) {
        meaning_column = std::max({meaning_column, text::width_of(entry.symbol.text) + 1, 3});
    }
    for (const LegendEntry& entry : legend) {
        canvas.write(at, entry.symbol.text, entry.symbol.pen);
        canvas.write(at + Point{meaning_column, 0}, entry.meaning, plain());
        ++at.y;
    }
}

void draw_stacked_panel(Canvas& canvas, Rect panel, const CaveView& view,
                        const std::vector<LegendEntry>& legend) {
    constexpr Point space{1, 0};
    Point at{panel.x, panel.y};
    for (const LegendEntry& entry : legend) {
        at = canvas.write(at, entry.symbol.text, entry.symbol.pen);
        at = canvas.write(at + space, entry.brief, plain()) + space + space;
    }
    at = canvas.write({panel.x, panel.y + 1}, view.heading.text, view.heading.pen);
    for (const Fact& fact : view.facts) {
        at = canvas.write(at + space + space, fact.label, faint);
        at = canvas.write(at + space, fact.value, bold());
    }
}

void draw_messages(Canvas& canvas, Rect area, const CaveView& view) {
    std::vector<std::pair<std::string_view, Pen>> rows; // from the bottom up
    rows.reserve(static_cast<std::size_t>(area.height));
    const auto put_above = [&](const Span& message, int most_rows) {
        const auto lines = text::wrap(message.text, area.width);
        const bool fits = static_cast<int>(rows.size() + lines.size()) <= most_rows;
        for (auto line = lines.rbegin(); fits && line != lines.rend(); ++line) {
            rows.emplace_back(*line, message.pen);
        }
        return fits;
    };
    for (auto remark = view.remarks.rbegin(); remark != view.remarks.rend(); ++remark) {
        put_above(*remark, canvas.size().height);
    }
    // A blank row above the keys is worth more than an old message.
    int most_rows = area.height;
    for (auto entry = view.log.rbegin(); entry != view.log.rend() && put_above(*entry, most_rows);
         ++entry) {
        most_rows = area.height - 1;
    }
    Rect row = area.row(std::min(area.height, static_cast<int>(rows.size())));
    for (const auto& [line, pen] : rows) {
        --row.y;
        canvas.fill(row, U' ', {});
        canvas.write({row.x, row.y}, line, pen);
    }
}

} // namespace

void CaveView::draw_backdrop(Canvas& canvas) const {
    const Frame frame = lay_out(canvas.size(), scene.known.rules.size);
    draw_header(canvas, frame.whole.row(0), *this);
    draw_walls(canvas, frame.board, wall_pen(*this));
    draw_labels(canvas, frame.board, scene.cursor);
    draw_key_bar(canvas, frame.whole, keys);
}

void CaveView::draw_foreground(Canvas& canvas) const {
    const Frame frame = lay_out(canvas.size(), scene.known.rules.size);
    draw_scene(canvas, frame.board, scene);
    if (frame.panel_beside) {
        draw_side_panel(canvas, frame.panel, *this, legend_for(scene, frame.board));
    } else {
        draw_stacked_panel(canvas, frame.panel, *this, legend_for(scene, frame.board));
    }
    draw_messages(canvas, frame.messages, *this);
}

} // namespace lair::ui
