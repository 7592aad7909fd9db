#include "ui/parts/bars.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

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

} // namespace lair::ui
