#include "ui/parts/cards.hpp"

#include "lair/text/english.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

Lines typeset(const std::vector<Paragraph>& paragraphs, int width) {
    int indent = 0;
    for (const Paragraph& paragraph : paragraphs) {
        indent = std::max(indent, text::width_of(paragraph.term.text) + 2);
    }
    Lines lines;
    for (const auto& [words, term] : paragraphs) {
        add_hanging(lines, term, words, term.text.empty() ? 0 : indent, width);
    }
    return lines;
}

void draw_figures(Canvas& canvas, Rect area, const std::vector<Illustration>& figures) {
    const int count = static_cast<int>(figures.size());
    const int width = std::min(area.width / count, 3 * area.height + 4);
    area = narrowed(area, count * width);
    for (const Illustration& figure : figures) {
        Rect place = cut_left(area, width);
        canvas.write_centred(cut_bottom(place, 1), figure.caption, faint);
        picture::draw_sprite(canvas, inset(place, 1), figure.sprite);
    }
}

class ArticlePage : public Screen {
public:
    ArticlePage(Context& context, Article article)
        : Screen(context), article_(std::move(article)) {}

    void draw(Frame& frame, Rect area) override {
        Lines lines = typeset(article_.paragraphs, area.width);
        const int spare = area.height - height_of(lines) - 1;
        // Figures give way to text that they would push out of sight, unless it is long anyway.
        if (!article_.figures.empty() && (spare >= 4 || (spare < 0 && area.height > 16))) {
            const int rows = std::clamp(spare, 4, 10);
            draw_figures(frame.canvas, cut_top(area, rows), article_.figures);
            cut_top(area, 1);
        }
        int width = 0;
        for (const Line& line : lines) {
            width = std::max(width, width_of(line));
        }
        area = narrowed(area, width);
        most_scroll_ = std::max(0, height_of(lines) - area.height);
        scroll_ = std::min(scroll_, most_scroll_);
        lines.erase(lines.begin(), lines.begin() + scroll_);
        if (scroll_ < most_scroll_) {
            frame.canvas.write_centred(area.row(area.height), " ↓ more ", bold(Ink::Accent));
        }
        write_lines(frame.canvas, area, lines);
    }

    std::vector<Binding> bindings() override {
        const Binding scroll{input::scroll, [this](const Press& press) {
                                 scroll_ = std::clamp(scroll_ + press.by(), 0, most_scroll_);
                                 return Stay{};
                             }};
        return {most_scroll_ > 0 ? scroll : unlisted(scroll)};
    }

private:
    Article article_;
    int scroll_ = 0;
    int most_scroll_ = 0; ///< as last drawn
};

class Book : public Screen {
public:
    Book(Context& context, std::vector<Page> pages, std::size_t first)
        : Screen(context), pages_(std::move(pages)), current_(first) {}

    void draw(Frame& frame, Rect area) override {
        constexpr Size largest{96, 31};
        if (const int spare = area.height - largest.height - 4; spare >= 8) {
            picture::draw_title(frame.canvas, cut_top(area, std::min(spare, largest.height)));
        }
        const Rect outer = picture::centred(largest, area);
        Rect inside = inset(draw_card(frame.canvas, outer, faint), 1);
        cut_top(inside, outer.height > least_window.height ? 1 : 0);
        draw_tabs(frame, outer.row(0));
        pages_[current_].content->draw(frame, inside);
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list = pages_[current_].content->bindings();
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
        return Stay{};
    }

    std::vector<Page> pages_;
    std::size_t current_;
};

} // namespace

Page page_of(Context& context, Article article) {
    std::string title = article.title;
    return {std::move(title), std::make_shared<ArticlePage>(context, std::move(article))};
}

ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t first) {
    return std::make_unique<Book>(context, std::move(pages), first);
}

} // namespace lair::ui
