#include "ui/parts/bars.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {

Header Header::of(std::string_view title, const Order& order, int depth) {
    Header header{std::string(title)};
    if (std::string mode = text::describe_mode(order); mode != title) {
        header.details.push_back(std::move(mode));
    }
    if (const int depths = order.traits().kind.depths; depths > 1) {
        std::string beads;
        for (int bead = 1; bead <= depths; ++bead) {
            const char* const other = bead < depth ? "●" : "○";
            beads += bead == depth ? "◆" : other;
        }
        header.details.push_back(fmt::format("Depth {} of {}  {}", depth, depths, beads));
    }
    if (const auto seed = order.seed(); seed && !order.date()) {
        header.aside = fmt::format("seed {}", *seed);
    }
    return header;
}

void Header::draw(Canvas& canvas, Rect row) const {
    canvas.write(cut_right(row, text::width_of(aside)).corner(), aside, faint);
    Line line{{title, bold(Ink::Accent)}};
    for (const std::string& detail : details) {
        line.push_back({"   " + detail, plain()});
    }
    while (line.size() > 1 && width_of(line) >= row.width) {
        line.erase(line.begin() + 1);
    }
    write_lines(canvas, row, {line});
}

Line key_hint(const Input& input, const Letters& letters) {
    return {{key_name(input, letters), bold(Ink::Accent)}, {' ' + std::string(input.label), faint}};
}

void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings, const Letters& letters) {
    const auto width_with = [&](int gap) {
        int width = -gap;
        for (const Binding& binding : bindings) {
            width += width_of(key_hint(binding.input, letters)) + gap;
        }
        return width;
    };
    const auto can_go = [](const Binding& binding) {
        return binding.input != input::help && binding.input != input::quit;
    };
    std::erase_if(bindings, [](const Binding& binding) { return binding.input.label.empty(); });
    while (width_with(2) > row.width) {
        bindings.erase(std::prev(std::ranges::partition_point(bindings, can_go)));
    }
    const int gap = width_with(4) <= row.width ? 4 : 2;
    row = narrowed(row, width_with(gap));
    for (const Binding& binding : bindings) {
        const Line hint = key_hint(binding.input, letters);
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
