#include "ui/parts/cards.hpp"

#include "lair/picture/art.hpp"
#include "lair/text/english.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

Lines typeset(const Page& page, int width) {
    int term_width = 0;
    for (const Paragraph& paragraph : page.paragraphs) {
        term_width = std::max(term_width, text::width_of(paragraph.term.text) + 2);
    }
    Lines lines;
    for (const auto& [words, term] : page.paragraphs) {
        const int indent = term.text.empty() ? 0 : term_width;
        Lines part = wrapped({words}, width - indent);
        part.resize(std::max<std::size_t>(part.size(), 1));
        Span margin = term;
        for (Line& line : part) {
            const Span gap{padded("", indent - text::width_of(margin.text)), plain()};
            line.insert(line.begin(), {std::exchange(margin, {}), gap});
            lines.push_back(line);
        }
    }
    return lines;
}

class Book : public Screen {
public:
    Book(Context& context, std::vector<Page> pages, std::size_t first)
        : Screen(context), pages_(std::move(pages)), current_(first) {}

    void draw(Frame& frame, Rect area) override {
        // The card is as large as its fullest page needs, and the title has what is left.
        const int most_width = std::clamp(area.width * 2 / 3, 74, 110);
        const int width = std::min(area.width - 6, most_width);
        Size text;
        for (const Page& page : pages_) {
            const Lines lines = typeset(page, width);
            text.height = std::max(text.height, height_of(lines));
            for (const Line& line : lines) {
                text.width = std::max({text.width, width_of(line), least_window.width - 6});
            }
        }
        const int gap = text.height + 4 <= area.height ? 1 : 0;
        const Size card{text.width + 6, text.height + 2 + 2 * gap};
        if (const int spare = area.height - card.height - 2; spare >= 6) {
            picture::draw_title(frame.canvas, cut_top(area, std::min(spare, area.height / 2)));
        }
        const Rect outer = picture::centred(card, area);
        Rect inside = inset(draw_card(frame.canvas, outer, faint), 1, gap);
        draw_tabs(frame, outer.row(0));

        Lines lines = typeset(pages_[current_], width);
        most_scroll_ = std::max(0, height_of(lines) - inside.height);
        scroll_ = std::min(scroll_, most_scroll_);
        lines.erase(lines.begin(), lines.begin() + scroll_);
        write_lines(frame.canvas, inside, lines);
        if (scroll_ < most_scroll_) {
            frame.canvas.write_centred(outer.row(outer.height - 1), " ↓ more ", bold(Ink::Accent));
        }
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list;
        if (most_scroll_ > 0) {
            list.emplace_back(input::scroll, [this](const Press& press) {
                scroll_ = std::clamp(scroll_ + press.by(), 0, most_scroll_);
                return Stay{};
            });
        }
        if (pages_.size() > 1) {
            list.emplace_back(input::turn_page, [this](const Press& press) {
                return turn_to(cycled(current_, press.by(), pages_.size()));
            });
        }
        list.insert(list.end(), {closes(input::back), closes(input::close_page)});
        return list;
    }

private:
    void draw_tabs(Frame& frame, Rect row) {
        int width = 0;
        for (const Page& page : pages_) {
            width += text::width_of(page.title) + 2;
        }
        row = narrowed(row, width);
        for (std::size_t index = 0; index < pages_.size(); ++index) {
            const std::string title = ' ' + pages_[index].title + ' ';
            const Rect tab = cut_left(row, text::width_of(title));
            frame.canvas.write(tab.corner(), title,
                               index == current_ ? badge(Ink::Accent) : plain());
            frame.targets.push_back({tab, [this, index](Button) { return turn_to(index); }});
            if (index == current_) {
                frame.canvas.set_cursor(tab.corner());
            }
        }
    }

    Reply turn_to(std::size_t index) {
        current_ = index;
        scroll_ = 0;
        return Stay{};
    }

    std::vector<Page> pages_;
    std::size_t current_;
    int scroll_ = 0;
    int most_scroll_ = 0; ///< as last drawn
};

} // namespace

ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t first) {
    return std::make_unique<Book>(context, std::move(pages), first);
}

} // namespace lair::ui
