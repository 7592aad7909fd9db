#include "ui/parts/book.hpp"

#include "lair/picture/art.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

constexpr Size largest_book{96, 31};

/// In a tall window, draws the title picture above the book, and cuts its rows off `area`.
void draw_title_above_book(Canvas& canvas, Rect& area) {
    constexpr int margin_rows = 4;
    constexpr int least_rows = 8;
    const int spare_rows = area.height - largest_book.height - margin_rows;
    if (spare_rows >= least_rows) {
        picture::draw_title(canvas, cut_top(area, std::min(spare_rows, largest_book.height)));
    }
}

std::string tab_of(const Page& page) {
    return ' ' + page.title + ' ';
}

class Book : public Screen {
public:
    Book(Context& context, std::vector<Page> pages, std::size_t open_at)
        : Screen(context), pages_(std::move(pages)), current_(open_at) {}

    void draw(Frame& frame, Rect area) override {
        draw_title_above_book(frame.canvas, area);
        const Rect card = picture::centred(largest_book, area);
        Rect inside = inset(draw_card(frame.canvas, card, faint), 1);
        cut_top(inside, gap_in(card));
        draw_tabs(frame, card.row(0));
        pages_[current_].content->draw(frame, inside);
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list = pages_[current_].content->bindings();
        if (pages_.size() > 1) {
            list.emplace_back(input::turn_page, [this](const Press& press) { return turn(press); });
        }
        list.push_back(closes(input::back));
        list.push_back(closes(input::close_page));
        return list;
    }

private:
    void draw_tabs(Frame& frame, Rect row) {
        int width = 0;
        for (const Page& page : pages_) {
            width += text::width_of(tab_of(page));
        }
        row = narrowed(row, width);
        for (std::size_t index = 0; index < pages_.size(); ++index) {
            const std::string tab = tab_of(pages_[index]);
            const Rect place = cut_left(row, text::width_of(tab));
            const bool is_open = index == current_;
            frame.canvas.write(place.corner(), tab, is_open ? badge(Ink::Accent) : plain());
            frame.on_click(place, [this, index] { return turn_to(index); });
            if (is_open) {
                frame.canvas.set_cursor(place.corner());
            }
        }
    }

    Reply turn(const Press& press) {
        return turn_to(cycled(current_, press.offset(), pages_.size()));
    }

    Reply turn_to(std::size_t index) {
        current_ = index;
        return Stay{};
    }

    std::vector<Page> pages_;
    std::size_t current_;
};

} // namespace

ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t open_at) {
    return std::make_unique<Book>(context, std::move(pages), open_at);
}

} // namespace lair::ui
