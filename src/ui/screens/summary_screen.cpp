// The end of a run: a picture, the score, and the way down, cave by cave.
#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lair::ui {
namespace {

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

/// One bead of the trail of depths: the depth's number and, if the run reached it, how its cave
/// went and the gems taken there. The first depth has index 0.
Lines bead_lines(const Run& run, std::size_t index) {
    const std::string number = fmt::format(" {} ", index + 1);
    if (index >= run.attempts().size()) {
        return {line_of(number, faint)};
    }
    const Attempt& attempt = run.attempts()[index];
    const std::string gems = gem_row(attempt.gems(), attempt.known().gems_left().size());
    return {line_of(number, badge(attempt.game().lost() ? Ink::Danger : Ink::Gold)),
            Line{outcome_of(attempt)}, line_of(gems, bold(Ink::Gem))};
}

/// Draws the depths as beads on a string, which is solid as far as the player went.
void draw_trail(Canvas& canvas, Rect area, const Run& run) {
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
        write_lines(canvas, column, bead_lines(run, index), Align::Centre);
    }
}

class SummaryScreen : public Screen {
public:
    SummaryScreen(Context& context, Run& run)
        : Screen(context), run_(run), verdict_(text::summary(run)) {}

    /// Places the parts from the bottom up, so that the picture gets whatever is left.
    void draw(Frame& frame, Rect area) override {
        constexpr Size largest_after_win{150, 34};
        constexpr Size largest_otherwise{150, 26};
        constexpr int trail_rows = 3;
        constexpr int score_rows = 4;

        Canvas& canvas = frame.canvas;
        area = inset(area, 1);
        Header::of(run_).draw(canvas, cut_top(area, 1));
        area = picture::centred(run_.won() ? largest_after_win : largest_otherwise, area);
        const int gap = gap_in(area);

        cut_bottom(area, gap);
        write_at_foot(canvas, area, last_words(area.width));
        draw_trail(canvas, cut_bottom(area, trail_rows + gap), run_);
        draw_score(canvas, cut_bottom(area, score_rows));
        cut_bottom(area, gap);
        draw_picture(canvas, area);
    }

    std::vector<Binding> bindings() override {
        return {{input::new_game, [this] { return Request{next_order(run_.order())}; }},
                {input::review, [this] { return review(); }},
                {input::menu, [] { return Request{OpenMenu{}}; }}};
    }

private:
    bool died() const { return !run_.won() && !run_.climbed_out(); }
    bool has_score() const { return run_.kind().has_doors(); }

    Lines last_words(int width) const {
        const Span share_line{text::share_line(run_).value_or(""), plain(Ink::Accent)};
        return wrapped({{verdict_, plain()}, share_line}, width);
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
    /// fit.
    void draw_score(Canvas& canvas, Rect area) const {
        const Ink ink = died() ? Ink::Danger : Ink::Gold;
        Lines words = wrapped({{text::run_summary(run_), bold(ink)}}, area.width);
        if (has_score()) {
            add_wrapped(words, {text::score_sum(run_), plain()}, area.width);
        }
        const int words_width = std::max(width_of(words.front()), width_of(words.back()));
        if (const auto best_possible = run_.best_possible_score()) {
            const Line bar = score_bar(run_.score(), *best_possible, words_width, ink);
            words.insert(words.end() - 1, bar);
        }

        constexpr int gap_after_figure = 2;
        const Lines figure = large_number(run_.score(), plain(ink));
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

    Run& run_;
    std::string verdict_; ///< kept, because judging a whole run is too slow for every frame
};

} // namespace

ScreenPtr summary_screen(Context& context, Run& run) {
    return std::make_unique<SummaryScreen>(context, run);
}

} // namespace lair::ui
