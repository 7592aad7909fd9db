#include "ui/parts/bars.hpp"

#include <algorithm>

namespace lair::ui {

Line key_hint(Input input, const Letters& letters) {
    return {{key_name(input, letters), bold(Ink::Accent)},
            {' ' + std::string(label_of(input)), faint}};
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
        return binding.input != Input::Help && binding.input != Input::Quit;
    };
    std::erase_if(bindings, [](const Binding& binding) { return label_of(binding.input).empty(); });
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
        if (binding.input != Input::Walk) {
            frame.targets.push_back({place, [act = binding.act](Button) { return act({}); }});
        }
        write_lines(frame.canvas, place, {hint});
    }
}

} // namespace lair::ui
