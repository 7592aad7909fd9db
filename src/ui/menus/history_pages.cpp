#include "ui/menus/history_pages.hpp"

#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"
#include "ui/parts/menu.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

Ink ink_of(const PastRun& run) {
    if (run.won) {
        return Ink::Gold;
    }
    return run.climbed_out ? Ink::Safe : Ink::Danger;
}

/// Something on a page that can be selected: a finished run, or a day that was missed.
struct PageEntry {
    std::optional<Date> day;
    std::optional<PastRun> run{};
};

std::vector<PageEntry> entries_for(const std::vector<PastRun>& runs) {
    std::vector<PageEntry> entries;
    entries.reserve(runs.size());
    for (const PastRun& run : runs) {
        entries.push_back({.day = run.day, .run = run});
    }
    return entries;
}

/// The Dailies and the missed days, with the latest day first.
std::vector<PageEntry> calendar_entries(const History& history, Date today) {
    std::vector<PageEntry> entries = entries_for(history.dailies);
    for (const Date day : history.missed_days(today)) {
        const auto first_earlier = std::ranges::find_if(
            entries, [day](const PageEntry& entry) { return entry.day < day; });
        entries.insert(first_earlier, {.day = day});
    }
    return entries;
}

std::vector<Entry> ranks_to_practise(Date day) {
    std::vector<Entry> entries;
    for (const Rank rank : all_ranks) {
        const Order order = Order::expedition(day, rank);
        entries.push_back({.label = std::string(traits_of(rank).name),
                           .note = "A Daily of another day is only practice.",
                           .choose = [order] { return Request{order}; }});
    }
    return entries;
}

/// The menu that asks at which rank to play the Daily of a missed day.
ScreenPtr practice_menu(Context& context, Date day) {
    return menu_screen(context, {.heading = "Practise " + text::day_and_month(day),
                                 .entries = [day] { return ranks_to_practise(day); }});
}

/// What both pages share: one entry is selected, and the foot of the page tells its story, which
/// for a run is its share line and summary. Enter opens a run's review, or offers a missed day for
/// practice. The pages differ in how they draw the entries.
class RunsPage : public Screen {
public:
    /// Selects the first run or, if there is none, the first entry.
    RunsPage(Context& context, std::vector<PageEntry> entries)
        : Screen(context), entries_(std::move(entries)) {
        const auto first_run = std::ranges::find_if(
            entries_, [](const PageEntry& entry) { return entry.run.has_value(); });
        if (first_run != entries_.end()) {
            select(static_cast<std::size_t>(first_run - entries_.begin()));
        } else if (!entries_.empty()) {
            select(0);
        }
    }

    void draw(Frame& frame, Rect area) override {
        // On a narrow page, the story wraps onto one more row.
        constexpr int narrow_below = 70;
        const int story_rows = area.width < narrow_below ? 4 : 3;
        Rect foot = cut_bottom(area, story_rows);
        write_lines(frame.canvas, foot, evenly_wrapped(story_, foot.width), Align::Centre);
        draw_entries(frame, area);
    }

    std::vector<Binding> bindings() override {
        if (entries_.empty()) {
            return {};
        }
        constexpr Input practise{.key = Special::Enter, .label = "practise"};
        const Input opening = entries_[selected_].run ? input::open_review : practise;
        return {{input::select, [this](const Press& press) { return move_selection(press); }},
                {opening, [this] { return open(); }}};
    }

protected:
    virtual void draw_entries(Frame& frame, Rect area) = 0;

    const std::vector<PageEntry>& entries() const { return entries_; }
    std::size_t selected() const { return selected_; }

    /// Makes a click on `area` go to an entry. If that entry is selected, the terminal's cursor
    /// rests there.
    void place_entry(Frame& frame, Rect area, std::size_t index) {
        frame.on_click(area, [this, index] { return click(index); });
        if (index == selected_) {
            frame.canvas.set_cursor(area.corner());
        }
    }

private:
    Reply select(std::size_t index) {
        selected_ = index;
        const PageEntry& entry = entries_[index];
        if (!entry.run) {
            story_ = {{fmt::format("No Daily on {}.", text::day_and_month(entry.day.value())),
                       bold(Ink::Accent)},
                      {"You can play it for practice.", plain()}};
            return Stay{};
        }
        const Run& run = replayed_.emplace(entry.run->replay());
        story_ = {{text::share_line_on_screen(run), plain(Ink::Accent)},
                  {text::summary(run), plain()}};
        return Stay{};
    }

    Reply move_selection(const Press& press) {
        return select(cycled(selected_, press.offset(), entries_.size()));
    }

    /// A first click selects an entry, and a second one opens it.
    Reply click(std::size_t index) { return index == selected_ ? open() : select(index); }

    Reply open() {
        const PageEntry& entry = entries_[selected_];
        if (!entry.run) {
            return Push{practice_menu(context(), entry.day.value())};
        }
        return Push{review_screen(context(), replayed_.value(), entry.run->path)};
    }

    std::vector<PageEntry> entries_;
    std::size_t selected_ = 0;
    std::optional<Run> replayed_; ///< the selected run, in full
    std::vector<Span> story_{{"Nothing here yet. The caves are waiting.", faint}};
};

class LatestPage final : public RunsPage {
public:
    using RunsPage::RunsPage;

private:
    /// Draws the runs a screenful at a time, showing the screenful that has the selected one.
    void draw_entries(Frame& frame, Rect area) override {
        constexpr int list_width = 58;
        cut_bottom(area, 1); // A blank row parts the list from the story.
        area = narrowed(area, list_width);
        const auto rows = static_cast<std::size_t>(area.height);
        const std::size_t first = selected() - selected() % rows;
        for (std::size_t index = first; index < entries().size() && area.height > 0; ++index) {
            place_entry(frame, area.row(0), index);
            write_lines(frame.canvas, area, {run_line(index, area.width)});
        }
    }

    /// A run's row: its day, its game and mode, how it ended, and its score.
    Line run_line(std::size_t index, int width) const {
        constexpr int day_width = 7;
        constexpr int result_width = 17;
        constexpr int score_width = 3;
        const int title_width = width - day_width - result_width - score_width;

        const PastRun& run = entries()[index].run.value();
        const bool is_selected = index == selected();
        const std::string day = run.day ? text::day_and_month(*run.day) + ' ' : std::string();
        const std::string title = with_pointer(text::title_and_mode(run.order), is_selected);
        Line line{
            {fmt::format("{:>{}}", day, day_width), faint},
            {padded(title, title_width), is_selected ? badge(Ink::Accent) : bold()},
            {padded(fmt::format(" {}", text::result_of(run)), result_width), plain(ink_of(run))}};
        if (run.score > 0) {
            line.push_back({fmt::format("{:>{}}", run.score, score_width), bold(ink_of(run))});
        }
        return line;
    }
};

class CalendarPage final : public RunsPage {
public:
    CalendarPage(Context& context, const History& history, Date today)
        : RunsPage(context, calendar_entries(history, today)), today_(today) {}

private:
    static constexpr int days_in_week = 7;

    /// Draws a column for each day of the week, with its name over a tile for each week.
    void draw_entries(Frame& frame, Rect area) override {
        constexpr WordList<days_in_week> weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
        // Each day has a slot, which holds its tile, a gap to the right and a gap below.
        const Size slot{(area.width + 1) / days_in_week, (area.height - 1) / History::weeks};
        area = narrowed(area, days_in_week * slot.width - 1);
        const Rect names = cut_top(area, 1);
        for (int column = 0; column < days_in_week; ++column) {
            const Rect head{area.x + column * slot.width, names.y, slot.width - 1, 1};
            frame.canvas.write(within_margins(head).corner(),
                               weekdays.at(static_cast<std::size_t>(column)), faint);
        }

        const std::chrono::sys_days first = History::first_day(today_);
        for (int day = 0; day < days_in_week * History::weeks; ++day) {
            const Date date = first + std::chrono::days(day);
            if (date > today_) {
                break;
            }
            const int column = day % days_in_week;
            const int week = day / days_in_week;
            const Rect tile{area.x + column * slot.width, area.y + week * slot.height,
                            slot.width - 1, slot.height - 1};
            draw_day(frame, tile, date);
        }
    }

    bool is_selected_day(Date date) const {
        return !entries().empty() && entries()[selected()].day == date;
    }

    /// The index of the entry that a day's tile shows. A day can have a Daily for each rank. Its
    /// tile then shows the selected one, or else the hardest, which comes first in the list.
    std::optional<std::size_t> entry_on(Date date) const {
        if (is_selected_day(date)) {
            return selected();
        }
        for (std::size_t index = 0; index < entries().size(); ++index) {
            if (entries()[index].day == date) {
                return index;
            }
        }
        return std::nullopt;
    }

    void draw_day(Frame& frame, Rect tile, Date date) {
        frame.canvas.clear(tile);
        Pen date_pen = date == today_ ? bold(Ink::Accent) : faint;
        const auto index = entry_on(date);
        if (!index) {
            write_date(frame.canvas, tile, date, date_pen);
            return;
        }

        // The selected day and the days that were won are filled with colour.
        const std::optional<PastRun>& run = entries()[*index].run;
        const bool is_selected = *index == selected();
        Pen result_pen = run ? bold(ink_of(*run)) : faint;
        if (is_selected || (run && run->won)) {
            const Pen filled = badge(is_selected ? Ink::Plain : Ink::Gold);
            frame.canvas.fill(tile, U' ', filled);
            date_pen = filled;
            result_pen = filled;
        }
        write_date(frame.canvas, tile, date, date_pen);
        if (run) {
            write_result(frame.canvas, tile, *run, result_pen);
        }
        place_entry(frame, tile, *index);
    }

    /// Writes how a Daily ended and what it scored, such as "✓ 31". A score of 0 is left out.
    static void write_result(Canvas& canvas, Rect tile, const PastRun& run, Pen pen) {
        std::string result(sign_of(run));
        if (run.score > 0) {
            // A tile of one row shares it with the date, and has no column to spare.
            if (tile.height > 1) {
                result += ' ';
            }
            result += std::to_string(run.score);
        }
        const Rect inside = within_margins(tile);
        canvas.write({inside.right() - text::width_of(result), inside.bottom() - 1}, result, pen);
    }

    /// Writes the day's number. The first tile of each month names the month too, if the tile is
    /// more than one row high. The selected day has a pointer, which shows without colour.
    void write_date(Canvas& canvas, Rect tile, Date date, Pen pen) const {
        const bool begins_month =
            date.day() == std::chrono::day(1) || date == History::first_day(today_);
        std::string label = begins_month && tile.height > 1 ? text::day_and_month(date)
                                                            : std::to_string(unsigned{date.day()});
        if (is_selected_day(date)) {
            label = "▸" + label;
        }
        canvas.write(within_margins(tile).corner(), label, pen);
    }

    static Rect within_margins(Rect tile) {
        constexpr int widest_without_margins = 7;
        return tile.width > widest_without_margins ? inset(tile, 1) : tile;
    }

    Date today_;
};

} // namespace

std::string_view sign_of(const PastRun& run) {
    if (run.won) {
        return "✓";
    }
    return run.climbed_out ? "↑" : "×";
}

Page latest_page(Context& context, const std::vector<PastRun>& runs) {
    return {"Latest", std::make_shared<LatestPage>(context, entries_for(runs))};
}

Page calendar_page(Context& context, const History& history, Date today) {
    return {"Dailies", std::make_shared<CalendarPage>(context, history, today)};
}

} // namespace lair::ui
