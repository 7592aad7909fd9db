#include "ui/screens/screens.hpp"

#include "lair/text/events.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// A row for each cave that was entered.
Lines cave_table(const Run& run) {
    Lines rows;
    for (const Attempt& attempt : run.attempts()) {
        const int depth = height_of(rows) + 1;
        const std::string cave = text::capitalised(text::cave_name(run, depth));
        rows.push_back(
            {{fmt::format("{}  ", depth), faint},
             {padded(cave, 24), plain()},
             {padded(gem_row(attempt.gems(), attempt.known().gems_left().size()), 4),
              bold(Ink::Gem)},
             {fmt::format("{:>9}  ", text::counted(attempt.game().steps(), "step")), faint},
             {padded(text::name(attempt.verdict()), 16),
              plain(attempt.game().lost() ? Ink::Danger : Ink::Safe)}});
    }
    return rows;
}

class SummaryScreen : public Screen {
public:
    SummaryScreen(Context& context, Run& run)
        : Screen(context), run_(run), caves_(cave_table(run)), verdict_(text::summary(run)) {}

    void draw(Frame& frame, Rect area) override {
        area = inset(area, 1);
        Header::of(text::title_of(run_.order()), run_.order(), run_.depth())
            .draw(frame.canvas, cut_top(area, 1));
        Lines lines = story(std::min(area.width, 96));
        if (height_of(lines) > area.height) {
            std::erase(lines, Line{});
        }
        const int spare = std::min(area.height - height_of(lines) - 3, 18);
        const int picture_rows = spare >= 5 ? spare : 0;
        const int gap = picture_rows > 0 ? 1 : 0;
        area = picture::centred({area.width, picture_rows + gap + height_of(lines)}, area);
        if (picture_rows > 0) {
            picture::draw_vignette(frame.canvas,
                                   narrowed(cut_top(area, picture_rows), 3 * picture_rows),
                                   run_.depth(), sprite());
        }
        cut_top(area, gap);
        frame.canvas.set_cursor(narrowed(area, width_of(lines.front())).corner());
        write_lines(frame.canvas, area, lines, Align::Centre);
    }

    std::vector<Binding> bindings() override {
        return {{input::new_game, [this] { return Request{next_order(run_.order())}; }},
                {input::review,
                 [this] { return Push{review_screen(context(), run_, run_.location())}; }},
                {input::menu, [] { return Request{OpenMenu{}}; }}};
    }

private:
    bool died() const { return !run_.won() && !run_.climbed_out(); }

    picture::Sprite sprite() const {
        if (died()) {
            return sprite_for(run_.game().ending().value().fate);
        }
        return run_.won() ? picture::Sprite::Gold : picture::Sprite::Explorer;
    }

    Lines story(int width) const {
        Lines lines =
            wrapped({{text::run_summary(run_), bold(died() ? Ink::Danger : Ink::Gold)}}, width);
        if (run_.kind().has_doors()) {
            add_wrapped(lines, {text::score_sum(run_), plain()}, width);
        }
        lines.emplace_back();
        lines.insert(lines.end(), caves_.begin(), caves_.end());
        lines.emplace_back();
        add_wrapped(lines, {verdict_, plain()}, width);
        if (const auto note = unranked_note(run_)) {
            lines.push_back({*note});
        }
        add_wrapped(lines, {text::share_line(run_).value_or(""), plain(Ink::Accent)}, width);
        return lines;
    }

    Run& run_;
    Lines caves_;
    std::string verdict_;
};

} // namespace

ScreenPtr summary_screen(Context& context, Run& run) {
    return std::make_unique<SummaryScreen>(context, run);
}

} // namespace lair::ui
