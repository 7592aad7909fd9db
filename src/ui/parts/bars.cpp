#include "ui/parts/bars.hpp"

#include "lair/text/events.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {

namespace {

Line depth_line(int depth, int depths) {
    Line line{{fmt::format("   Depth {} of {}  ", depth, depths), plain()}};
    for (int bead = 1; bead <= depths; ++bead) {
        const Span other = bead < depth ? Span{"●", plain(Ink::Gold)} : Span{"○", faint};
        line.push_back(bead == depth ? Span{"◆", bold()} : other);
    }
    return line;
}

Header header_at(const Run& run, int depth, std::string title) {
    const Order& order = run.order();
    Header header{std::move(title)};
    header.mode = text::describe_mode(order);
    if (run.kind().has_doors()) {
        header.mode = std::string(run.rank().name) + (order.date() ? ' ' + header.mode : "");
    }
    if (run.kind().is_deep()) {
        header.depth = depth_line(depth, run.kind().depths);
    }
    if (const auto seed = order.seed(); seed && !order.date()) {
        header.seed = fmt::format("seed {}", *seed);
    }
    if (const auto reason = text::why_unranked(run)) {
        header.unranked = fmt::format("Unranked: {}", *reason);
    }
    return header;
}

} // namespace

Header Header::of(const Run& run) {
    return header_at(run, run.depth(),
                     std::string(run.kind().has_doors() ? text::title_of(Mode::Expedition)
                                                        : text::title_of(run.order())));
}

Header Header::of_cave(const Run& run, int depth) {
    return header_at(run, depth,
                     run.kind().is_deep() ? text::capitalised(text::cave_name(run, depth))
                                          : std::string(text::title_of(run.order())));
}

void Header::draw(Canvas& canvas, Rect row) const {
    int room = row.width - text::width_of(title) - width_of(depth);
    const auto if_it_fits = [&room](const std::string& part) {
        const std::string spaced = "   " + part;
        const bool fits = !part.empty() && text::width_of(spaced) <= room;
        room -= fits ? text::width_of(spaced) : 0;
        return fits ? spaced : "";
    };
    std::string aside = if_it_fits(unranked);
    aside.insert(0, if_it_fits(seed));
    Line line{{title, bold(Ink::Accent)}, {if_it_fits(mode), faint}};
    line.insert(line.end(), depth.begin(), depth.end());
    canvas.write(cut_right(row, text::width_of(aside)).corner(), aside, faint);
    write_lines(canvas, row, {line});
}

Line key_hint(const Input& input) {
    return {{key_name(input), bold(Ink::Accent)}, {' ' + std::string(input.label), faint}};
}

void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings) {
    const auto width_with = [&](int gap) {
        int width = -gap;
        for (const Binding& binding : bindings) {
            width += width_of(key_hint(binding.input)) + gap;
        }
        return width;
    };
    std::erase_if(bindings, [](const Binding& binding) { return binding.input.label.empty(); });
    constexpr std::size_t most_entries = 7;
    while (bindings.size() > most_entries || width_with(2) > row.width) {
        bindings.erase(bindings.end() - (bindings.back().input == input::help ? 2 : 1));
    }
    const int gap = width_with(3) <= row.width ? 3 : 2;
    row = narrowed(row, width_with(gap));
    for (const Binding& binding : bindings) {
        const Line hint = key_hint(binding.input);
        Rect place = cut_left(row, width_of(hint));
        cut_left(row, gap);
        // A click on "arrows" names no direction, and must not take a step.
        if (binding.input != input::walk) {
            frame.targets.push_back({place, [act = binding.act](Button) { return act({}); }});
        }
        write_lines(frame.canvas, place, {hint});
    }
}

} // namespace lair::ui
