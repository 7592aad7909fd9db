#include "ui/parts/menu.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// The columns between an entry's label and its detail.
constexpr int gap_after_label = 2;

/// Where the parts of a menu go, from top to bottom.
struct MenuAreas {
    Rect title{};
    Rect heading{};
    Rect list{};
    Rect remark{};
    Rect note{};
    int rows_per_entry = 1;
};

/// Places the parts from the bottom up, so that the title picture gets whatever is left.
MenuAreas place_menu(Rect area, int entry_count) {
    // Every menu leaves space for at least `usual_entries`, so that the title picture stays put
    // from one menu to the next.
    constexpr int usual_entries = 9;
    constexpr int least_double_spaced_height = 44;
    constexpr int least_title_rows = 5;
    constexpr int heading_rows = 2; // The heading has a blank row under it.

    const int spacing = area.height >= least_double_spaced_height ? 2 : 1;
    const int usual_rows_above_keys = usual_window.height - 1;
    const int gap = area.height >= usual_rows_above_keys ? 1 : 0;

    MenuAreas areas{.rows_per_entry = spacing};
    cut_bottom(area, gap * spacing);
    areas.note = cut_bottom(area, 1);
    areas.remark = area.row(area.height - 1); // A menu that has a remark has few entries.
    cut_bottom(area, gap * spacing);

    const int wanted_rows = std::max(usual_entries, entry_count) * spacing;
    const int free_rows = area.height - least_title_rows - heading_rows - gap;
    areas.list = cut_bottom(area, std::min(wanted_rows, free_rows));
    cut_bottom(area, spacing);
    areas.heading = cut_bottom(area, 1);
    cut_bottom(area, gap * spacing);
    areas.title = area;
    return areas;
}

/// Draws a sprite to the left of the list, if the window is wide enough.
void draw_beside_list(Canvas& canvas, Rect list_area, picture::Sprite sprite) {
    constexpr Size sprite_space{28, 12};
    const int width_needed = least_window.width + 2 * sprite_space.width;
    if (list_area.width < width_needed) {
        return;
    }
    Rect band = narrowed(list_area, width_needed);
    band.height = std::max(sprite_space.height, list_area.height / 2);
    picture::draw_sprite(canvas, cut_left(band, sprite_space.width), sprite);
}

int label_column_width(const std::vector<Entry>& entries) {
    constexpr int pointer_and_margin = 3;
    int width = 0;
    for (const Entry& entry : entries) {
        width = std::max(width, text::width_of(entry.label) + pointer_and_margin);
    }
    return width;
}

/// The width of the details with the gap before them, or 0 if no entry has a detail.
int detail_column_width(const std::vector<Entry>& entries) {
    // Every value is given the same width, so that the list stays put while a value changes.
    constexpr int value_width = 22;
    int width = 0;
    for (const Entry& entry : entries) {
        width = std::max(width, entry.turn ? value_width : text::width_of(entry.detail));
    }
    return width > 0 ? gap_after_label + width : 0;
}

class Menu : public Screen {
public:
    Menu(Context& context, MenuSpec spec)
        : Screen(context), spec_(std::move(spec)), selected_(spec_.first_selected) {}

    void draw(Frame& frame, Rect area) override {
        const std::vector<Entry> entries = spec_.entries();
        const Entry& selected = entries.at(selected_);
        const MenuAreas areas = place_menu(area, static_cast<int>(entries.size()));
        picture::draw_title(frame.canvas, areas.title);
        frame.canvas.write_centred(areas.heading, spec_.heading, bold());
        if (spec_.remark) {
            frame.canvas.write_centred(areas.remark, spec_.remark(), plain());
        }
        frame.canvas.write_centred(areas.note, selected.note, faint);
        draw_beside_list(frame.canvas, areas.list, selected.sprite);
        draw_list(frame, areas, entries);
    }

    std::vector<Binding> bindings() override {
        const Entry entry = spec_.entries().at(selected_);
        std::vector<Binding> list;
        list.emplace_back(input::select, [this](const Press& press) { return move(press); });
        if (entry.turn) {
            list.emplace_back(input::change, [this](const Press& press) {
                return turn(selected_, press.offset());
            });
        }
        if (entry.choose) {
            list.emplace_back(input::choose, entry.choose);
        }
        for (const Binding& key : entry.keys) {
            // The binding for typing goes first. Otherwise 8 and 2, which also serve as arrow keys,
            // would move the selection.
            const auto place = key.input == input::type ? list.begin() : list.end();
            list.insert(place, key);
        }
        list.insert(list.end(), spec_.keys.begin(), spec_.keys.end());
        return list;
    }

private:
    /// Draws the entries that fit, scrolled just far enough to show the selected one.
    void draw_list(Frame& frame, const MenuAreas& areas, const std::vector<Entry>& entries) {
        const int label_columns = label_column_width(entries);
        Rect area = narrowed(areas.list, label_columns + detail_column_width(entries));
        const auto capacity = static_cast<std::size_t>(area.height / areas.rows_per_entry);
        const bool has_room_for_gap = entries.size() < capacity;
        const std::size_t first = selected_ < capacity ? 0 : selected_ + 1 - capacity;
        const std::size_t end = std::min(entries.size(), first + capacity);
        for (std::size_t index = first; index < end; ++index) {
            if (entries[index].after_gap && has_room_for_gap) {
                cut_top(area, areas.rows_per_entry);
            }
            Rect row = cut_top(area, areas.rows_per_entry).row(0);
            frame.on_click(row, [this, index] { return choose(index); });
            draw_label(frame.canvas, cut_left(row, label_columns), entries[index], index);
            cut_left(row, gap_after_label);
            draw_detail(frame, row, entries[index], index);
        }
    }

    void draw_label(Canvas& canvas, Rect place, const Entry& entry, std::size_t index) const {
        const bool selected = index == selected_;
        canvas.write(place.corner(), padded(with_pointer(entry.label, selected), place.width),
                     selected ? badge(Ink::Accent) : bold());
        if (selected) {
            canvas.set_cursor(place.corner());
        }
    }

    /// Draws an entry's detail. A value that can be turned stands between two arrows. A click on
    /// the left arrow gives the previous value, and a click anywhere to its right gives the next.
    void draw_detail(Frame& frame, Rect place, const Entry& entry, std::size_t index) {
        const Pen pen = index == selected_ ? plain() : faint;
        if (!entry.turn) {
            frame.canvas.write(place.corner(), entry.detail, pen);
            return;
        }
        Rect row = place;
        write_lines(frame.canvas, row, {{{"◂ ", pen}, {entry.detail, plain()}, {" ▸", pen}}});
        const Rect left_arrow = cut_left(place, text::width_of("◂ "));
        frame.on_click(left_arrow, [this, index] { return turn(index, -1); });
        frame.on_click(place, [this, index] { return turn(index, 1); });
    }

    Reply move(const Press& press) {
        selected_ = cycled(selected_, press.offset(), spec_.entries().size());
        return Stay{};
    }

    /// Selects an entry, and chooses it if it can be chosen.
    Reply choose(std::size_t index) {
        selected_ = index;
        const Entry entry = spec_.entries().at(index);
        if (!entry.choose) {
            return Stay{};
        }
        return entry.choose();
    }

    /// Selects an entry that has a value, and turns the value.
    Reply turn(std::size_t index, int offset) {
        selected_ = index;
        spec_.entries().at(index).turn(offset);
        return Stay{};
    }

    MenuSpec spec_;
    std::size_t selected_;
};

} // namespace

ScreenPtr menu_screen(Context& context, MenuSpec spec) {
    return std::make_unique<Menu>(context, std::move(spec));
}

} // namespace lair::ui
