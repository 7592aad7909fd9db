#include "ui/parts/menu.hpp"

#include "lair/text/english.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// Every menu leaves space for this many, so that the title stays put from one to the next.
constexpr int usual_entries = 9;
constexpr int value_width = 22;

class Menu : public Screen {
public:
    Menu(Context& context, std::string heading, Entries entries, std::size_t selected,
         std::vector<Binding> last_keys)
        : Screen(context), heading_(std::move(heading)), entries_(std::move(entries)),
          selected_(selected), last_keys_(std::move(last_keys)) {}

    void draw(Frame& frame, Rect area) override {
        Canvas& canvas = frame.canvas;
        const std::vector<Entry> list = entries_();
        const int pitch = area.height >= 44 ? 2 : 1;
        const int gap = area.height >= usual_window.height - 1 ? 1 : 0;
        constexpr int least_title = 5;

        cut_bottom(area, gap * pitch);
        const Rect note = cut_bottom(area, 1);
        cut_bottom(area, gap * pitch);
        const int rows = std::max(usual_entries, static_cast<int>(list.size())) * pitch;
        Rect body = cut_bottom(area, std::min(rows, area.height - least_title - 2 - gap));
        cut_bottom(area, pitch);
        const Rect heading = cut_bottom(area, 1);
        cut_bottom(area, gap * pitch);
        picture::draw_title(canvas, area);
        canvas.write_centred(heading, heading_, bold());
        canvas.write_centred(note, list.at(selected_).note, faint);
        // In a wide window, the selected entry's sprite stands to the left of the list.
        constexpr Size sprite_space{28, 12};
        if (const int width = least_window.width + 2 * sprite_space.width; body.width >= width) {
            Rect row = narrowed(body, width);
            row.height = std::max(sprite_space.height, body.height / 2);
            picture::draw_sprite(canvas, cut_left(row, sprite_space.width), list[selected_].sprite);
        }
        draw_list(frame, body, pitch, list);
    }

    std::vector<Binding> bindings() override {
        const std::vector<Entry> all = entries_();
        const Entry& entry = all.at(selected_);
        std::vector<Binding> list;
        list.emplace_back(input::select, [this, count = all.size()](const Press& press) {
            selected_ = cycled(selected_, press.by(), count);
            return Stay{};
        });
        if (entry.turn) {
            list.emplace_back(input::change,
                              [this](const Press& press) { return use(selected_, press.by()); });
        }
        if (entry.choose) {
            list.emplace_back(input::choose, entry.choose);
        }
        // Digits are typed, where they can be, and do not move.
        for (const Binding& key : entry.keys) {
            list.insert(key.input == input::type ? list.begin() : list.end(), key);
        }
        list.insert(list.end(), last_keys_.begin(), last_keys_.end());
        return list;
    }

private:
    void draw_list(Frame& frame, Rect area, int pitch, const std::vector<Entry>& list) {
        int label_width = 0;
        int detail_width = 0;
        for (const Entry& entry : list) {
            label_width = std::max(label_width, text::width_of(entry.label) + 3);
            detail_width =
                std::max(detail_width, entry.turn ? value_width : text::width_of(entry.detail));
        }
        area = narrowed(area, label_width + (detail_width > 0 ? detail_width + 2 : 0));
        const auto rows = static_cast<std::size_t>(area.height / pitch);
        const std::size_t first = selected_ < rows ? 0 : selected_ + 1 - rows;
        for (std::size_t index = first; index < std::min(list.size(), first + rows); ++index) {
            cut_top(area, list[index].after_gap && list.size() < rows ? pitch : 0);
            draw_entry(frame, cut_top(area, pitch).row(0), label_width, index, list[index]);
        }
    }

    void draw_entry(Frame& frame, Rect row, int label_width, std::size_t index,
                    const Entry& entry) {
        Canvas& canvas = frame.canvas;
        const bool chosen = index == selected_;
        frame.targets.push_back({row, [this, index](Button) { return use(index); }});
        if (chosen) {
            canvas.set_cursor(row.corner());
        }
        canvas.write(cut_left(row, label_width + 2).corner(),
                     padded((chosen ? "▸ " : "  ") + entry.label, label_width),
                     chosen ? badge(Ink::Accent) : bold(entry.ink));
        const Pen pen = chosen || entry.ink != Ink::Plain ? plain(entry.ink) : faint;
        if (!entry.turn) {
            canvas.write(row.corner(), entry.detail, pen);
            return;
        }
        canvas.write(row.corner(), "◂ " + entry.detail + " ▸", pen);
        frame.targets.push_back(
            {cut_left(row, 2), [this, index](Button) { return use(index, -1); }});
        frame.targets.push_back({row, [this, index](Button) { return use(index, 1); }});
    }

    /// Selects the entry, and turns its value if `by` is not 0, or else chooses it.
    Reply use(std::size_t index, int by = 0) {
        selected_ = index;
        const Entry entry = entries_().at(index);
        if (by != 0 && entry.turn) {
            entry.turn(by);
        }
        return by == 0 && entry.choose ? entry.choose() : Stay{};
    }

    std::string heading_;
    Entries entries_;
    std::size_t selected_;
    std::vector<Binding> last_keys_;
};

} // namespace

ScreenPtr menu(Context& context, std::string heading, Entries entries, std::size_t selected,
               std::vector<Binding> last_keys) {
    return std::make_unique<Menu>(context, std::move(heading), std::move(entries), selected,
                                  std::move(last_keys));
}

} // namespace lair::ui
