// The end of a run: a picture, the score, and the way down, cave by cave.
#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/missed_points.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/article.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lair::ui {
namespace {

constexpr Input points_key{'p', "points missed"};

/// A number in figures that are three rows high.
Lines large_number(int number, Pen pen) {
    // Each row of the font has that row of the digits from 0 to 9.
    using FontRow = WordList<10>;
    constexpr std::array font{
        FontRow{"█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"},
        FontRow{"█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"},
        FontRow{"▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"}};
    Lines lines;
    for (const FontRow& row : font) {
        std::string slices;
        for (const char digit : std::to_string(number)) {
            slices += row.at(static_cast<std::size_t>(digit - '0'));
            slices += ' ';
        }
        lines.push_back(line_of(slices, pen));
    }
    return lines;
}

/// A bar that is `width` columns wide, and shows the score as a share of the best possible.
Line score_bar(int score, int best_possible, int width, Ink ink) {
    Line bar;
    for (int column = 0; column < width; ++column) {
        // This compares column / width with score / best_possible, without dividing.
        const bool is_filled = column * best_possible < score * width;
        bar.push_back(is_filled ? Span{"━", plain(ink)} : Span{"·", faint});
    }
    return bar;
}

/// How a cave went, in a word or two.
Span outcome_of(const Attempt& attempt) {
    if (attempt.game().lost()) {
        return {lower(text::name(attempt.verdict())), bold(Ink::Danger)};
    }
    if (attempt.spared()) {
        return {"charm", plain(Ink::Advice)};
    }
    if (attempt.helped()) {
        return {"helped", plain(Ink::Advice)};
    }
    switch (attempt.verdict()) {
    case Verdict::WonByReasoning: return {"proved", plain(Ink::Safe)};
    case Verdict::Won: return {"won", plain(Ink::Advice)};
    default: return {"lucky", plain(Ink::Advice)};
    }
}

int points_missed_at(int depth, const std::vector<MissedPoints>& missed) {
    int points = 0;
    for (const MissedPoints& each : missed) {
        if (each.depth == depth) {
            points += each.points;
        }
    }
    return points;
}

/// The points that were missed at a depth, as "-6", or nothing if there were none.
Line missed_at(int depth, const std::vector<MissedPoints>& missed) {
    const int points = points_missed_at(depth, missed);
    if (points == 0) {
        return {};
    }
    return line_of(fmt::format("-{}", points), faint);
}

/// Explains the figures under the trail of depths, with the first of them as an example.
Lines key_to_trail(const std::vector<MissedPoints>& missed) {
    for (int depth = 1; depth <= run_depths; ++depth) {
        const int points = points_missed_at(depth, missed);
        if (points > 0) {
            const std::string key = fmt::format("-{} means that you missed {} at that depth.",
                                                points, text::counted(points, "point"));
            return {line_of(key, faint)};
        }
    }
    return {};
}

/// One bead of the trail of depths: the depth's number, how its cave went and the gems taken there
/// if the run reached it, and the points missed. The first depth has index 0.
Lines bead_lines(const Run& run, std::size_t index, const std::vector<MissedPoints>& missed) {
    const int depth = static_cast<int>(index) + 1;
    const std::string number = fmt::format(" {} ", depth);
    Line gems_and_missed = missed_at(depth, missed);
    if (index >= run.attempts().size()) {
        return {line_of(number, faint), blank_line(), gems_and_missed};
    }
    const Attempt& attempt = run.attempts()[index];
    std::string gems = gem_row(attempt.gems(), attempt.known().gems_left().size());
    if (!gems_and_missed.empty()) {
        gems += ' ';
    }
    gems_and_missed.insert(gems_and_missed.begin(), {gems, bold(Ink::Gem)});
    return {line_of(number, badge(attempt.game().lost() ? Ink::Danger : Ink::Gold)),
            Line{outcome_of(attempt)}, gems_and_missed};
}

/// Draws the depths as beads on a string, which is solid as far as the player went.
void draw_trail(Canvas& canvas, Rect area, const Run& run,
                const std::vector<MissedPoints>& missed) {
    constexpr int widest_bead = 14;
    const int width = std::min(area.width / run_depths, widest_bead);
    area = narrowed(area, width * run_depths);
    for (std::size_t index = 0; index < run_depths; ++index) {
        Rect column = cut_left(area, width);
        const std::size_t next = index + 1;
        const Rect string_to_next{column.centre().x, column.y, width, 1};
        if (next < run.attempts().size()) {
            canvas.fill(string_to_next, U'━', plain(Ink::Gold));
        } else if (next < run_depths) {
            canvas.fill(string_to_next, U'·', faint);
        }
        write_lines(canvas, column, bead_lines(run, index, missed), Align::Centre);
    }
}

/// The page that tells, depth by depth, why points were missed.
Article missed_points_article(const Run& run, const std::vector<MissedPoints>& missed) {
    Article article{.title = "Points missed"};
    article.add(fmt::format("You scored {}. Here is the rest.", text::score_of(run)), plain());
    article.add_blank_line();
    for (const text::MissedThere& there : text::missed_by_depth(missed)) {
        article.paragraphs.push_back(
            {.text = {there.points, plain()}, .term = {there.place, bold(Ink::Accent)}});
    }
    article.add_blank_line();
    article.add("The best score takes the door that is worth more at each depth, and every gem. It "
                "uses no tool, since each tool left adds a point to the prize.",
                faint);
    return article;
}

class SummaryScreen : public Screen {
public:
    SummaryScreen(Context& context, Run& run)
        : Screen(context), run_(run), verdict_(text::summary(run)), missed_(missed_points(run)) {}

    /// Places the parts from the bottom up, so that the picture gets whatever is left.
    void draw(Frame& frame, Rect area) override {
        constexpr Size largest_after_win{150, 34};
        constexpr Size largest_otherwise{150, 26};
        constexpr int trail_rows = 3;

        Canvas& canvas = frame.canvas;
        area = inset(area, 1);
        Header::of(run_).draw(canvas, cut_top(area, 1));
        area = picture::centred(run_.won() ? largest_after_win : largest_otherwise, area);
        const int gap = gap_in(area);

        cut_bottom(area, gap);
        write_at_foot(canvas, area, last_words(area.width));
        // The shortest windows leave the missed points to the trail, and to their own page.
        if (gap > 0) {
            const Span missed{text::missed_by_cause(missed_), faint};
            write_at_foot(canvas, area,
                          evenly_wrapped({missed}, std::min(area.width, usual_window.width)));
        }
        cut_bottom(area, gap);
        write_at_foot(canvas, area, key_to_trail(missed_));
        draw_trail(canvas, cut_bottom(area, trail_rows), run_, missed_);
        cut_bottom(area, 1);
        draw_score(canvas, area);
        write_at_foot(canvas, area, wrapped({{text::new_best(run_), bold(Ink::Safe)}}, area.width));
        cut_bottom(area, gap);
        draw_picture(canvas, area);
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list;
        list.emplace_back(input::new_game, [this] { return Request{next_order(run_.order())}; });
        list.emplace_back(input::review, [this] { return review(); });
        if (!missed_.empty()) {
            list.emplace_back(points_key, [this] { return show_missed_points(); });
        }
        list.emplace_back(input::menu, [] { return Request{OpenMenu{}}; });
        return list;
    }

private:
    bool died() const { return !run_.won() && !run_.climbed_out(); }
    bool has_score() const { return run_.kind().has_doors(); }

    Lines last_words(int width) const {
        return evenly_wrapped(
            {{verdict_, plain()}, {text::share_line_on_screen(run_), plain(Ink::Accent)}}, width);
    }

    void draw_picture(Canvas& canvas, Rect area) const {
        const picture::Sprite sprite = run_.climbed_out()
                                           ? picture::Sprite::Explorer
                                           : sprite_for(run_.game().ending().value().fate);
        if (run_.won()) {
            picture::draw_triumph(canvas, area, run_.depth(), sprite, run_.gems());
        } else {
            const Rect middle = narrowed(area, picture_width_for(area.height));
            picture::draw_vignette(canvas, middle, run_.depth(), sprite);
        }
    }

    /// Says how the run ended and how its score adds up, with the score's bar between the two. The
    /// score is also drawn in large figures beside the words, if the terminal has Unicode and they
    /// fit. All this is cut off the bottom of `above`.
    void draw_score(Canvas& canvas, Rect& above) const {
        const Ink ink = died() ? Ink::Danger : Ink::Gold;
        Lines words = evenly_wrapped({{text::run_summary(run_), bold(ink)}}, above.width);
        if (has_score()) {
            add_wrapped(words, {text::score_sum(run_), plain()}, above.width);
        }
        const int words_width = widest_of(words);
        if (const auto best_possible = run_.best_possible_score()) {
            const Line bar = score_bar(run_.score(), *best_possible, words_width, ink);
            words.insert(words.end() - 1, bar);
        }

        constexpr int gap_after_figure = 2;
        const Lines figure = large_number(run_.score(), plain(ink));
        Rect area = cut_bottom(above, std::max(height_of(words), height_of(figure)));
        const int figure_width = widest_of(figure) + gap_after_figure;
        const bool figure_fits = figure_width + words_width <= area.width;
        if (has_score() && canvas.look().unicode && figure_fits) {
            area = narrowed(area, figure_width + words_width);
            Rect left = cut_left(area, figure_width);
            write_lines(canvas, left, figure);
            write_lines(canvas, area, words);
        } else {
            area = narrowed(area, words_width);
            write_lines(canvas, area, words, Align::Centre);
        }
    }

    Reply review() const { return Push{review_screen(context(), run_, run_.location())}; }

    Reply show_missed_points() const {
        return Push{book(context(), {page_of(context(), missed_points_article(run_, missed_))})};
    }

    Run& run_;
    std::string verdict_; ///< kept, because judging a whole run is too slow for every frame
    std::vector<MissedPoints> missed_;
};

} // namespace

ScreenPtr summary_screen(Context& context, Run& run) {
    return std::make_unique<SummaryScreen>(context, run);
}

} // namespace lair::ui
