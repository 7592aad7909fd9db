#include "lair/ui/layout.hpp"

#include "lair/ui/screen.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

constexpr Size side_panel{21, 13};
constexpr int panel_gap = 2;
constexpr int stacked_panel_rows = 2;
constexpr int message_rows = 4;
constexpr int text_width = 78;

struct Option {
    Size room;
    bool walls;
    bool panel_beside;
};

/// Best first.
constexpr std::array<Option, 12> options{{{{7, 3}, true, true},
                                          {{7, 2}, true, true},
                                          {{5, 2}, true, true},
                                          {{5, 1}, true, true},
                                          {{4, 1}, true, true},
                                          {{3, 1}, true, true},
                                          {{5, 1}, true, false},
                                          {{3, 1}, true, false},
                                          {{5, 1}, false, true},
                                          {{3, 1}, false, true},
                                          {{5, 1}, false, false},
                                          {{3, 1}, false, false}}};

int label_width(Size cave) {
    return cave.height < 10 ? 2 : 3;
}

Size body_size(Size cave, Option option) {
    const Size board = Board{cave, option.room, option.walls, {}}.size();
    if (option.panel_beside) {
        return {board.width + panel_gap + side_panel.width,
                std::max(board.height, side_panel.height)};
    }
    return {board.width, board.height + stacked_panel_rows};
}

int key_rows(int width) {
    return width >= text_width ? 1 : 2;
}

Size needed(Size cave, Option option, int window_width) {
    const Size body = body_size(cave, option);
    return {body.width, 1 + body.height + message_rows + key_rows(window_width)};
}

} // namespace

Size Board::size() const {
    return {label_width(cave) + outline().width, 1 + outline().height};
}

Rect Board::outline() const {
    const int wall = walls ? 1 : 0;
    return {origin.x + label_width(cave), origin.y + 1, cave.width * (room.width + wall) - wall + 2,
            cave.height * (room.height + wall) - wall + 2};
}

Rect Board::area_of(Room place) const {
    const int wall = walls ? 1 : 0;
    return {origin.x + label_width(cave) + 1 + place.column * (room.width + wall),
            origin.y + 2 + place.row * (room.height + wall), room.width, room.height};
}

Frame lay_out(Size window, Size cave) {
    const Option option = *std::find_if(options.begin(), options.end() - 1, [&](Option each) {
        return needed(cave, each, window.width).fits_in(window);
    });
    const Size body = body_size(cave, option);
    const Size need = needed(cave, option, window.width);
    // Spare rows go to a gap under the header, then one above the messages and one below.
    const int spare = std::clamp(window.height - need.height, 0, 3);
    const Rect whole = centred({std::max(text_width, need.width), need.height + spare}, window);
    const int gap = option.panel_beside ? std::clamp((whole.width - body.width) / 3, 0, 3) : 0;
    const int top = whole.y + 1 + (spare > 0 ? 1 : 0);

    const Board board{
        cave, option.room, option.walls, {whole.x + (whole.width - body.width - gap) / 2, top}};
    const Rect panel = option.panel_beside ? Rect{board.outline().right() + panel_gap + gap,
                                                  top + 1, side_panel.width, body.height - 1}
                                           : Rect{whole.x, board.outline().bottom(), whole.width,
                                                  stacked_panel_rows};
    const int messages_top = top + body.height + (spare > 1 ? 1 : 0);
    const int messages_bottom = whole.bottom() - key_rows(window.width);
    return {whole,
            board,
            panel,
            option.panel_beside,
            {whole.x, messages_top, whole.width, messages_bottom - messages_top}};
}

Size least_window_for(Size cave) {
    for (const Option option : options) {
        if (needed(cave, option, least_window.width).fits_in(least_window)) {
            return least_window;
        }
    }
    const int width = std::max(least_window.width, body_size(cave, options.back()).width);
    return {width, std::max(least_window.height, needed(cave, options.back(), width).height)};
}

} // namespace lair::ui
