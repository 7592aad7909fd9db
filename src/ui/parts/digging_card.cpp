#include "ui/parts/digging_card.hpp"

#include "lair/picture/art.hpp"

namespace lair::ui {

void draw_digging_card(Canvas& canvas) {
    constexpr Size card_size{44, 11};
    constexpr int picture_width = 20;
    constexpr int first_depth = 1;

    Rect window = canvas.area();
    const Rect key_bar = cut_bottom(window, 1);
    canvas.fill(key_bar, U' ', plain());

    Rect card = draw_card(canvas, picture::centred(card_size, canvas.area()), plain(Ink::Accent));
    // In a small window the words need all the space.
    if (card_size.fits_in(canvas.size())) {
        picture::draw_vignette(canvas, cut_left(card, picture_width), first_depth,
                               picture::Sprite::Explorer);
    }
    const Lines words{line_of("Digging the caves…", bold(Ink::Accent)), blank_line(),
                      line_of("Esc stops, q quits", faint)};
    Rect middle = picture::centred({card.width, height_of(words)}, card);
    write_lines(canvas, middle, words, Align::Centre);
}

} // namespace lair::ui
