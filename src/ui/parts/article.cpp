#include "ui/parts/article.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

/// Breaks the paragraphs into lines. Those that have a term are indented past the longest term.
Lines typeset(const std::vector<Paragraph>& paragraphs, int width) {
    constexpr int gap_after_term = 2;
    int term_column = 0;
    for (const Paragraph& paragraph : paragraphs) {
        term_column = std::max(term_column, text::width_of(paragraph.term.text) + gap_after_term);
    }
    Lines lines;
    for (const Paragraph& paragraph : paragraphs) {
        const int indent = paragraph.term.text.empty() ? 0 : term_column;
        add_hanging(lines, paragraph.term, paragraph.text, indent, width);
    }
    return lines;
}

/// Draws the illustrations side by side, each over its caption.
void draw_illustrations(Canvas& canvas, Rect area, const std::vector<Illustration>& illustrations) {
    constexpr int margins = 4;
    const int count = static_cast<int>(illustrations.size());
    const int width = std::min(area.width / count, picture_width_for(area.height) + margins);
    area = narrowed(area, count * width);
    for (const Illustration& illustration : illustrations) {
        Rect place = cut_left(area, width);
        canvas.write_centred(cut_bottom(place, 1), illustration.caption, faint);
        picture::draw_sprite(canvas, inset(place, 1), illustration.sprite);
    }
}

class ArticlePage : public Screen {
public:
    ArticlePage(Context& context, Article article)
        : Screen(context), article_(std::move(article)) {}

    void draw(Frame& frame, Rect area) override {
        const Lines lines = typeset(article_.paragraphs, area.width);
        illustrate(frame.canvas, area, height_of(lines));
        draw_text(frame.canvas, narrowed(area, widest_of(lines)), lines);
    }

    std::vector<Binding> bindings() override {
        const Binding scrolling{input::scroll,
                                [this](const Press& press) { return scroll(press); }};
        return {listed_if(most_scroll_ > 0, scrolling)};
    }

private:
    /// Draws the illustrations at the top of `area`, and cuts their rows off. They are left out if
    /// they would push text out of sight, unless the page is tall and has to be scrolled anyway.
    void illustrate(Canvas& canvas, Rect& area, int text_rows) const {
        constexpr int least_rows = 4;
        constexpr int most_rows = 10;
        constexpr int gap = 1;
        constexpr int tallest_short_page = 16;
        const int spare_rows = area.height - text_rows - gap;
        const bool fits = spare_rows >= least_rows;
        const bool scrolls_anyway = spare_rows < 0 && area.height > tallest_short_page;
        if (article_.illustrations.empty() || (!fits && !scrolls_anyway)) {
            return;
        }
        const int rows = std::clamp(spare_rows, least_rows, most_rows);
        draw_illustrations(canvas, cut_top(area, rows), article_.illustrations);
        cut_top(area, gap);
    }

    /// Draws the lines that are scrolled into view. If more follow, the row just below `area` says
    /// so.
    void draw_text(Canvas& canvas, Rect area, Lines lines) {
        most_scroll_ = std::max(0, height_of(lines) - area.height);
        scroll_ = std::min(scroll_, most_scroll_);
        lines.erase(lines.begin(), lines.begin() + scroll_);
        if (scroll_ < most_scroll_) {
            const Rect row_below = area.row(area.height);
            canvas.write_centred(row_below, " ↓ more ", bold(Ink::Accent));
        }
        write_lines(canvas, area, lines);
    }

    Reply scroll(const Press& press) {
        scroll_ = std::clamp(scroll_ + press.offset(), 0, most_scroll_);
        return Stay{};
    }

    Article article_;
    int scroll_ = 0;      ///< how many lines are scrolled off the top
    int most_scroll_ = 0; ///< how many lines did not fit when the page was last drawn
};

} // namespace

Page page_of(Context& context, Article article) {
    std::string title = article.title;
    return {std::move(title), std::make_shared<ArticlePage>(context, std::move(article))};
}

} // namespace lair::ui
