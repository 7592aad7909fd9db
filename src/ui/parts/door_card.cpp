#include "ui/parts/door_card.hpp"

namespace lair::ui {

Rect DoorCard::draw(Canvas& canvas, Rect outer, int text_rows) const {
    canvas.frame(outer, selected ? plain(Ink::Accent) : faint);
    canvas.write_centred(outer.row(0), ' ' + title + ' ', selected ? badge(Ink::Accent) : bold());
    Rect inside = inset(outer, 1, 1);

    // A tall card has a blank row above the arch, one below it, and one below the text.
    constexpr int gap_count = 3;
    constexpr int least_arch_rows = 5;
    const int gap = inside.height > usual_window.height ? 1 : 0;
    const int arch_rows = inside.height - text_rows - gap_count * gap;
    if (arch_rows >= least_arch_rows) {
        cut_top(inside, gap);
        const Rect arch = narrowed(cut_top(inside, arch_rows), picture_width_for(arch_rows));
        picture::draw_doorway(canvas, arch, depth, selected, within);
        cut_top(inside, gap);
    }
    return inset(inside, 1);
}

} // namespace lair::ui
