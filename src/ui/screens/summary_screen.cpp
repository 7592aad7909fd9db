// The end of a run: a picture, the score, and the way down, cave by cave.
#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// Three rows high.
Lines large_number(int number, Pen pen) {
    constexpr WordList<3> font{"█▀█,▀█ ,▀▀█,▀▀█,█ █,█▀▀,█▀▀,▀▀█,█▀█,█▀█",
                               "█ █, █ ,█▀▀, ▀█,▀▀█,▀▀█,█▀█,  █,█▀█,▀▀█",
                               "▀▀▀,▀▀▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀"};
    Lines lines;
    for (const std::string_view row : font) {
        Line& line = lines.emplace_back();
        for (const char digit : std::to_string(number)) {
            line.push_back({fmt::format("{} ", split_words(row, ",").at(
                                                   static_cast<std::size_t>(digit - '0'))),
                            pen});
        }
    }
    return lines;
}

/// How a cave went, in a word or two.
Span outcome_of(const Attempt& attempt) {
    if (attempt.game().lost()) {
        return {lower(text::name(attempt.verdict())), bold(Ink::Danger)};
    }
    if (attempt.spared() || attempt.helped()) {
        return {attempt.spared() ? "charm" : "helped", plain(Ink::Advice)};
    }
    return attempt.verdict() == Verdict::WonByReasoning
               ? Span{"proved", plain(Ink::Safe)}
               : Span{attempt.verdict() == Verdict::Won ? "won" : "lucky", plain(Ink::Advice)};
}

/// The depths as beads on a string, with what came of each under it.
void draw_trail(Canvas& canvas, Rect area, const Run& run) {
    const int width = std::min(area.width / run_depths, 14);
    area = narrowed(area, width * run_depths);
    for (std::size_t index = 0; index < run_depths; ++index) {
        Rect column = cut_left(area, width);
        if (index + 1 < run_depths) {
            const bool walked = index + 1 < run.attempts().size();
            canvas.fill({column.centre().x, column.y, width, 1}, walked ? U'━' : U'·',
                        walked ? plain(Ink::Gold) : faint);
        }
        const std::string bead = fmt::format(" {} ", index + 1);
        Lines lines{{{bead, faint}}};
        if (index < run.attempts().size()) {
            const Attempt& attempt = run.attempts()[index];
            lines = {
                {{bead, badge(attempt.game().lost() ? Ink::Danger : Ink::Gold)}},
                {outcome_of(attempt)},
                {{gem_row(attempt.gems(), attempt.known().gems_left().size()), bold(Ink::Gem)}}};
        }
        write_lines(canvas, column, lines, Align::Centre);
    }
}

class SummaryScreen : public Screen {
public:
    SummaryScreen(Context& context, Run& run)
        : Screen(context), run_(run), verdict_(text::summary(run)) {}

    void draw(Frame& frame, Rect area) override {
        Canvas& canvas = frame.canvas;
        area = inset(area, 1);
        Header::of(run_).draw(canvas, cut_top(area, 1));
        area = picture::centred({150, run_.won() ? 34 : 26}, area);

        const int gap = area.height > least_window.height ? 1 : 0;
        const Lines last_words = wrapped(
            {{verdict_, plain()}, {text::share_line(run_).value_or(""), plain(Ink::Accent)}},
            area.width);
        Rect foot = cut_bottom(area, height_of(last_words) + gap);
        write_lines(canvas, foot, last_words, Align::Centre);
        draw_trail(canvas, cut_bottom(area, 3 + gap), run_);
        draw_score(canvas, cut_bottom(area, 4));
        cut_bottom(area, gap);
        const auto sprite = run_.climbed_out() ? picture::Sprite::Explorer
                                               : sprite_for(run_.game().ending().value().fate);
        if (run_.won()) {
            picture::draw_triumph(canvas, area, run_.depth(), sprite, run_.gems());
        } else {
            picture::draw_vignette(canvas, narrowed(area, 3 * area.height), run_.depth(), sprite);
        }
    }

    std::vector<Binding> bindings() override {
        return {{input::new_game, [this] { return Request{next_order(run_.order())}; }},
                {input::review,
                 [this] { return Push{review_screen(context(), run_, run_.location())}; }},
                {input::menu, [] { return Request{OpenMenu{}}; }}};
    }

private:
    bool died() const { return !run_.won() && !run_.climbed_out(); }

    /// The figure stands large beside the words, where the terminal and the width allow.
    void draw_score(Canvas& canvas, Rect area) const {
        const Ink ink = died() ? Ink::Danger : Ink::Gold;
        const bool scored = run_.kind().has_doors();
        Lines words = wrapped(
            {{text::run_summary(run_), bold(ink)}, {scored ? text::score_sum(run_) : "", plain()}},
            area.width);
        const int width = std::max(width_of(words.front()), width_of(words.back()));
        if (const auto most = run_.best_possible_score()) {
            Line bar;
            for (int cell = 0; cell < width; ++cell) {
                bar.push_back(cell * *most < run_.score() * width ? Span{"━", plain(ink)}
                                                                  : Span{"·", faint});
            }
            words.insert(words.end() - 1, bar);
        }
        const Lines figure = large_number(run_.score(), plain(ink));
        const int indent = width_of(figure[0]) + 2;
        const bool large = scored && canvas.look().unicode && indent + width <= area.width;
        area = narrowed(area, width + (large ? indent : 0));
        Rect left = cut_left(area, large ? indent : 0);
        write_lines(canvas, left, large ? figure : Lines{});
        write_lines(canvas, area, words, large ? Align::Left : Align::Centre);
    }

    Run& run_;
    std::string verdict_;
};

} // namespace

ScreenPtr summary_screen(Context& context, Run& run) {
    return std::make_unique<SummaryScreen>(context, run);
}

} // namespace lair::ui
