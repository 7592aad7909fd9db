#include "lair/ui/menu.hpp"

#include "lair/assets.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/pages.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

constexpr int menu_width = 58;

/// Returns the rows that it took.
int draw_title(Canvas& canvas, Rect area) {
    int y = 0;
    if (area.height >= usual_window.height) {
        y = canvas.write_art(area.row(0), assets::art_cave, faint) + 1;
    }
    const auto title = canvas.ascii() ? assets::art_title_ascii : assets::art_title;
    return y + canvas.write_art(area.row(y), title, plain(Ink::Accent));
}

} // namespace

void Menu::draw(Canvas& canvas) {
    const Rect area = centred({menu_width, usual_window.height}, canvas.size());
    const std::vector<Item> list = items();
    const int y = draw_title(canvas, area) + 1;
    canvas.write_centred(area.row(y), heading_, bold());
    const int note_row = area.height - (area.height >= usual_window.height ? 3 : 2);
    draw_items(canvas, {area.x, area.y + y + 2, area.width, note_row - y - 3}, list);
    canvas.write_centred(area.row(note_row), list.at(selected_).note, faint);
    draw_key_bar(canvas, area, keys());
}

void Menu::draw_items(Canvas& canvas, Rect area, const std::vector<Item>& list) const {
    int label_width = 0;
    int row_width = 0;
    for (const Item& item : list) {
        label_width = std::max(label_width, text::width_of(item.label));
    }
    for (const Item& item : list) {
        constexpr int value_width = 26;
        const int detail = item.turn ? value_width : text::width_of(item.detail);
        row_width = std::max(row_width, label_width + 3 + (detail > 0 ? detail + 2 : 0));
    }
    const auto rows = static_cast<std::size_t>(area.height);
    const std::size_t first = selected_ / rows * rows;
    Rect row{area.x + (area.width - row_width) / 2, area.y, row_width, 1};
    for (std::size_t i = first; i < std::min(list.size(), first + rows); ++i, ++row.y) {
        const Item& item = list[i];
        if (item.label.empty()) {
            continue;
        }
        const bool chosen = i == selected_;
        const Pen pen = chosen ? badge(Ink::Accent) : bold();
        canvas.fill({row.x, row.y, label_width + 3, 1}, U' ', pen);
        canvas.write({row.x, row.y}, (chosen ? "▸ " : "  ") + item.label, pen);
        canvas.on_click(row, ItemClick{i});
        const Point detail{row.x + label_width + 5, row.y};
        const Point end = canvas.write(detail, item.turn ? "◂ " + item.detail + " ▸" : item.detail,
                                       chosen ? plain() : faint);
        if (item.turn) {
            canvas.on_click({detail.x - 1, row.y, 3, 1}, ItemClick{i, -1});
            canvas.on_click({end.x - 2, row.y, 3, 1}, ItemClick{i, 1});
        }
    }
}

Reply Menu::press(const Key& key) {
    const std::vector<Item> list = items();
    const auto direction = menu_direction_of(key, settings_.style.keys);
    const auto* click = std::get_if<ItemClick>(&key);
    if (click != nullptr) {
        selected_ = click->item;
    }
    const Item& item = list.at(selected_);
    if (direction == Direction::Up || direction == Direction::Down) {
        do {
            selected_ = turned(selected_, direction == Direction::Down ? 1 : -1, list.size());
        } while (list[selected_].label.empty());
    } else if (item.turn && (direction || click != nullptr)) {
        const int by_key = direction == Direction::Left ? -1 : 1;
        item.turn(click != nullptr ? click->turn : by_key);
    } else if (is(key, Special::Enter) || is(key, ' ') || click != nullptr) {
        return item.choose();
    } else if (is(key, '?')) {
        return general_help(settings_);
    } else if (is(key, Special::Escape)) {
        return Close{};
    }
    return Stay{};
}

std::vector<KeyHint> Menu::keys() const {
    return {
        {"↑↓", "select", {}}, enter_hint("choose"), escape_hint("back"), letter_hint('q', "quit")};
}

} // namespace lair::ui
