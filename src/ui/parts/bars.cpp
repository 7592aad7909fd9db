#include "ui/parts/bars.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

// The columns between two entries of the key bar.
constexpr int narrow_key_gap = 2;
constexpr int wide_key_gap = 3;

/// The depth in words, and then as a row of beads: "Depth 3 of 5  ●●◆○○".
Line depth_line(int depth, int depths) {
    Line line = line_of(fmt::format("   Depth {} of {}  ", depth, depths), plain());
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

/// The header's words for the mode. An Expedition shows its rank instead, such as "Delver", and a
/// Daily Expedition shows both.
std::string mode_caption(const Run& run) {
    if (!run.kind().has_doors()) {
        return text::describe_mode(run.order());
    }
    if (run.order().date()) {
        return fmt::format("{} {}", run.rank().name, text::describe_mode(run.order()));
    }
    return std::string(run.rank().name);
}

Header header_at(const Run& run, int depth, std::string_view title) {
    Header header{.title = std::string(title), .mode = mode_caption(run)};
    if (run.kind().is_deep()) {
        header.depth = depth_line(depth, run.kind().depths);
    }
    const auto seed = run.order().seed();
    const bool is_daily = run.order().date().has_value();
    if (seed && !is_daily) {
        header.seed = fmt::format("seed {}", *seed);
    }
    if (const auto reason = text::why_unranked(run)) {
        header.unranked = fmt::format("Unranked: {}", *reason);
    }
    header.is_unsaved = run.is_scored() && !run.location();
    return header;
}

/// Takes the space for a part of the header out of `free_columns`, and returns the part with a gap
/// before it. A part that is empty or does not fit takes no space, and comes back empty.
std::string claim_space(const std::string& part, int& free_columns) {
    std::string spaced = "   " + part;
    if (part.empty() || text::width_of(spaced) > free_columns) {
        return "";
    }
    free_columns -= text::width_of(spaced);
    return spaced;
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
    if (run.kind().is_deep()) {
        return header_at(run, depth, text::capitalised(text::cave_name(run, depth)));
    }
    return header_at(run, depth, text::title_of(run.order()));
}

void Header::draw(Canvas& canvas, Rect row) const {
    if (is_unsaved) {
        const std::string sign = " Not saved ";
        canvas.write(cut_right(row, text::width_of(sign)).corner(), sign, badge(Ink::Danger));
        cut_right(row, 1);
    }
    int free_columns = row.width - text::width_of(title) - width_of(depth);
    const std::string shown_unranked = claim_space(unranked, free_columns);
    const std::string shown_seed = claim_space(seed, free_columns);
    const std::string shown_mode = claim_space(mode, free_columns);

    const std::string right = shown_seed + shown_unranked;
    canvas.write(cut_right(row, text::width_of(right)).corner(), right, faint);

    Line left{{title, bold(Ink::Accent)}, {shown_mode, faint}};
    left.insert(left.end(), depth.begin(), depth.end());
    write_lines(canvas, row, {left});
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
