#include "ui/parts/bars.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

// The columns between two entries of the key bar.
constexpr int narrow_key_gap = 2;
constexpr int wide_key_gap = 3;

/// The columns between two parts of the header.
constexpr int header_gap = 3;

/// The depth as a row of beads: "●●◆○○".
Line depth_beads(int depth, int depths) {
    Line line;
    for (int bead = 1; bead <= depths; ++bead) {
        if (bead < depth) {
            line.push_back({"●", plain(Ink::Gold)});
        } else if (bead == depth) {
            line.push_back({"◆", bold()});
        } else {
            line.push_back({"○", faint});
        }
    }
    return line;
}

Header header_at(const Run& run, int depth, std::string_view title) {
    Header header{.title = std::string(title)};
    if (run.kind().has_doors()) {
        header.rank = run.rank().name;
    }
    if (const auto date = run.order().date()) {
        header.mode = "Daily";
        header.date = name(*date);
    } else if (!run.kind().has_doors()) {
        header.mode = text::describe_mode(run.order());
    }
    if (run.kind().is_deep()) {
        header.depth = fmt::format("Depth {}", depth);
        header.of_depths = fmt::format("of {}", run.kind().depths);
        header.beads = depth_beads(depth, run.kind().depths);
    }
    const auto seed = run.order().seed();
    if (seed && header.date.empty()) {
        header.seed = fmt::format("seed {}", *seed);
    }
    if (const auto reason = text::why_unranked(run)) {
        header.unranked = "Practice";
        header.why_unranked = *reason;
    }
    header.is_unsaved = run.is_scored() && !run.location();
    return header;
}

/// Adds a part of the header after a gap, unless the part is empty.
void add_part(Line& line, const Span& part, int gap = header_gap) {
    if (!part.text.empty()) {
        line.push_back(spaces(gap));
        line.push_back(part);
    }
}

Line left_side(const Header& header) {
    Line line = line_of(header.title, bold(Ink::Accent));
    add_part(line, {header.rank, faint});
    add_part(line, {header.mode, faint}, header.rank.empty() ? header_gap : 1);
    add_part(line, {header.date, faint}, 1);
    add_part(line, {header.depth, plain()});
    add_part(line, {header.of_depths, plain()}, 1);
    if (!header.beads.empty()) {
        line.push_back(spaces(2));
        line.insert(line.end(), header.beads.begin(), header.beads.end());
    }
    return line;
}

/// It begins with a gap, which keeps it apart from the left side.
Line right_side(const Header& header) {
    Line line;
    add_part(line, {header.seed, faint});
    add_part(line, {header.unranked, faint});
    if (!header.why_unranked.empty()) {
        line.push_back({": " + header.why_unranked, faint});
    }
    if (!header.score.empty()) {
        add_part(line, {"score ", faint});
        line.push_back({header.score, bold(Ink::Gold)});
    }
    if (header.is_unsaved) {
        add_part(line, {" Not saved ", badge(Ink::Danger)}, 1);
    }
    return line;
}

/// Takes the lesser parts out of the header, the least first, until it fits.
Header fitted(Header header, int columns) {
    const auto drop_if_too_wide = [&header, columns](auto& part) {
        if (width_of(left_side(header)) + width_of(right_side(header)) > columns) {
            part.clear();
        }
    };
    drop_if_too_wide(header.seed);
    drop_if_too_wide(header.why_unranked);
    drop_if_too_wide(header.date);
    drop_if_too_wide(header.beads);
    drop_if_too_wide(header.mode);
    drop_if_too_wide(header.of_depths);
    drop_if_too_wide(header.unranked);
    return header;
}

int key_bar_width(const std::vector<Binding>& bindings, int gap) {
    int width = 0;
    for (const Binding& binding : bindings) {
        width += width_of(key_hint(binding.input)) + gap;
    }
    return width - gap;
}

/// Drops the last binding or, if that is Help, the one before it.
void drop_least_important(std::vector<Binding>& bindings) {
    auto dropped = bindings.end() - 1;
    if (dropped->input == input::help) {
        --dropped;
    }
    bindings.erase(dropped);
}

} // namespace

Header Header::of(const Run& run) {
    if (run.kind().has_doors()) {
        return header_at(run, run.depth(), text::title_of(Mode::Expedition));
    }
    return header_at(run, run.depth(), text::title_of(run.order()));
}

Header Header::of_cave(const Run& run, int depth) {
    if (!run.kind().is_deep()) {
        return header_at(run, depth, text::title_of(run.order()));
    }
    Header header = header_at(run, depth, text::capitalised(text::cave_name(run, depth)));
    if (run.kind().has_doors()) {
        header.score = std::to_string(run.score());
    }
    return header;
}

void Header::draw(Canvas& canvas, Rect row) const {
    const Header shown = fitted(*this, row.width);
    const Line right = right_side(shown);
    Rect right_end = cut_right(row, width_of(right));
    write_lines(canvas, row, {left_side(shown)});
    write_lines(canvas, right_end, {right});
}

Line key_hint(const Input& input) {
    return {{key_name(input), bold(Ink::Accent)}, {' ' + std::string(input.label), faint}};
}

void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings) {
    // 1. Choose the bindings to show.
    constexpr std::size_t most_entries = 7;
    std::erase_if(bindings, [](const Binding& binding) { return binding.input.label.empty(); });
    while (bindings.size() > most_entries || key_bar_width(bindings, narrow_key_gap) > row.width) {
        drop_least_important(bindings);
    }

    // 2. Centre them, with wide gaps if there is space.
    const bool is_roomy = key_bar_width(bindings, wide_key_gap) <= row.width;
    const int gap = is_roomy ? wide_key_gap : narrow_key_gap;
    row = narrowed(row, key_bar_width(bindings, gap));
    for (const Binding& binding : bindings) {
        const Line hint = key_hint(binding.input);
        Rect place = cut_left(row, width_of(hint));
        cut_left(row, gap);
        // A click counts as a press of Right. On "arrows" that would take a step which the player
        // did not choose, so that entry cannot be clicked.
        if (binding.input != input::walk) {
            frame.on_click(place, [act = binding.act] { return act(Press{}); });
        }
        write_lines(frame.canvas, place, {hint});
    }
}

} // namespace lair::ui
