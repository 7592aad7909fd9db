// The totals, the latest runs, and the Dailies as a calendar.
#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Sprite;

Article totals_article(const Scores& scores) {
    constexpr std::string_view layout = "{:<8}{:>6}{:>5}{:>10}{:>10}{:>9}{:>6}";
    Article article{"Scores", {{{text::ScoreRow::heading(layout), faint}}}};
    std::vector<Paragraph>& lines = article.paragraphs;
    for (const auto& [game, title, rows] : text::score_tables(scores, text::Rows::Played)) {
        lines.resize(lines.size() + (article.figures.empty() ? 0 : 1));
        lines.push_back({{std::string(title), bold(Ink::Accent)}});
        int wins = 0;
        for (const text::ScoreRow& row : rows) {
            wins += row.totals.won;
            lines.push_back({{row.figures(layout, "·"), plain()}});
            if (row.totals.deepest > 1) {
                lines.push_back({{"  Deepest: " + text::deepest(row.totals), faint}});
            }
        }
        const Sprite trophy = game == GameId::Wumpus ? Sprite::SlainWumpus : Sprite::Gold;
        article.figures.push_back({game ? trophy : Sprite::Gem, text::counted(wins, "win")});
    }
    if (article.figures.empty()) {
        return {"Scores", {}, {{Sprite::Explorer, "No game is finished yet."}}};
    }
    lines.insert(lines.end(),
                 {{}, {{std::string(text::score_key) + "\nOnly ranked games set these.", faint}}});
    return article;
}

Ink ink_of(const PastRun& run) {
    if (run.won) {
        return Ink::Gold;
    }
    return run.climbed_out ? Ink::Safe : Ink::Danger;
}

/// A list of runs, of which the selected one is told in full, and opens its review.
class RunsPage : public Screen {
public:
    RunsPage(Context& context, std::vector<PastRun> runs)
        : Screen(context), runs_(std::move(runs)) {
        select(0);
    }

    void draw(Frame& frame, Rect area) override {
        Rect foot = cut_bottom(area, area.width < usual_window.width - 10 ? 4 : 3);
        write_lines(frame.canvas, foot, wrapped(story_, foot.width), Align::Centre);
        draw_runs(frame, area);
    }

    std::vector<Binding> bindings() override {
        if (runs_.empty()) {
            return {};
        }
        return {{input::select,
                 [this](const Press& press) {
                     return select(cycled(selected_, press.by(), runs_.size()));
                 }},
                {input::open_review, [this] { return review(); }}};
    }

protected:
    virtual void draw_runs(Frame& frame, Rect area) = 0;

    const std::vector<PastRun>& runs() const { return runs_; }
    std::size_t selected() const { return selected_; }

    /// A click selects the run, and a second one opens it.
    void add_target(Frame& frame, Rect area, std::size_t index) {
        frame.targets.push_back({area, [this, index](Button) {
                                     return index == selected_ ? review() : select(index);
                                 }});
        if (index == selected_) {
            frame.canvas.set_cursor(area.corner());
        }
    }

private:
    Reply select(std::size_t index) {
        selected_ = index;
        if (index < runs_.size()) {
            const Run& run = replayed_.emplace(runs_[index].replay());
            story_ = {{text::share_line(run).value_or(""), bold(Ink::Accent)},
                      {text::summary(run), plain()}};
        }
        return Stay{};
    }

    Reply review() {
        return Push{review_screen(context(), replayed_.value(), runs_[selected_].path)};
    }

    std::vector<PastRun> runs_;
    std::size_t selected_ = 0;
    std::optional<Run> replayed_;
    std::vector<Span> story_{{"Nothing here yet. The caves are waiting.", faint}};
};

class LatestPage final : public RunsPage {
    using RunsPage::RunsPage;

    void draw_runs(Frame& frame, Rect area) override {
        cut_bottom(area, 1);
        area = narrowed(area, 58);
        const auto rows = static_cast<std::size_t>(area.height);
        for (std::size_t index = selected() / rows * rows; index < runs().size() && area.height > 0;
             ++index) {
            const PastRun& run = runs()[index];
            const bool chosen = index == selected();
            const std::string day = run.day ? text::day_and_month(*run.day) : "";
            add_target(frame, area.row(0), index);
            write_lines(
                frame.canvas, area,
                {{{fmt::format("{:>6} ", day), faint},
                  {padded((chosen ? "▸ " : "  ") + text::title_and_mode(run.order),
                          area.width - 27),
                   chosen ? badge(Ink::Accent) : bold()},
                  {' ' + padded(text::result_of(run), 16), plain(ink_of(run))},
                  {run.score > 0 ? fmt::format("{:>3}", run.score) : "", bold(ink_of(run))}}});
        }
    }
};

class CalendarPage final : public RunsPage {
public:
    CalendarPage(Context& context, std::vector<PastRun> dailies, Date today)
        : RunsPage(context, std::move(dailies)), today_(today) {}

private:
    void draw_runs(Frame& frame, Rect area) override {
        constexpr WordList<7> weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
        const Size cell{(area.width + 1) / 7, (area.height - 1) / History::weeks};
        area = narrowed(area, 7 * cell.width - 1);
        const Rect names = cut_top(area, 1);
        const std::chrono::sys_days first = History::first_day(today_);
        for (int day = 0; day < 7 * History::weeks; ++day) {
            const Rect tile{area.x + day % 7 * cell.width, area.y + day / 7 * cell.height,
                            cell.width - 1, cell.height - 1};
            frame.canvas.write({tile.x + 1, names.y},
                               weekdays.at(static_cast<std::size_t>(day % 7)), faint);
            if (const Date date = first + std::chrono::days(day); date <= today_) {
                draw_day(frame, tile, date);
            }
        }
    }

    /// Of several Dailies on one day, it shows the selected one, or else the highest rank.
    void draw_day(Frame& frame, Rect tile, Date date) {
        Canvas& canvas = frame.canvas;
        const bool chosen = !runs().empty() && runs()[selected()].day == date;
        const auto run =
            std::ranges::find(runs().begin() + static_cast<std::ptrdiff_t>(chosen ? selected() : 0),
                              runs().end(), std::optional(date), &PastRun::day);
        const bool played = run != runs().end();
        // Wins shine, and the selected day most of all.
        const bool lit = played && (chosen || run->won);
        const Pen ground = badge(chosen ? Ink::Plain : Ink::Gold);
        canvas.clear(tile);
        if (lit) {
            canvas.fill(tile, U' ', ground);
        }
        const Rect inside = inset(tile, tile.width > 7 ? 1 : 0);
        const bool names_month = tile.height > 1 && (date.day() == std::chrono::day(1) ||
                                                     date == History::first_day(today_));
        const Pen number = date == today_ ? bold(Ink::Accent) : faint;
        canvas.write(inside.corner(),
                     names_month ? text::day_and_month(date) : std::to_string(unsigned{date.day()}),
                     lit ? ground : number);
        if (played) {
            const std::string_view sign = run->climbed_out ? "↑" : "×";
            const std::string result =
                fmt::format("{}{}{}", chosen ? "▸" : "", run->won ? "✓" : sign, run->score);
            canvas.write({inside.right() - text::width_of(result), inside.bottom() - 1}, result,
                         lit ? ground : bold(ink_of(*run)));
            add_target(frame, tile, static_cast<std::size_t>(run - runs().begin()));
        }
    }

    Date today_;
};

} // namespace

ScreenPtr scores_page(Context& context, const Lobby& lobby) {
    const History history = lobby.history();
    return book(context, {page_of(context, totals_article(lobby.scores)),
                          {"Latest", std::make_shared<LatestPage>(context, history.latest)},
                          {"Dailies",
                           std::make_shared<CalendarPage>(context, history.dailies, lobby.today)}});
}

} // namespace lair::ui
