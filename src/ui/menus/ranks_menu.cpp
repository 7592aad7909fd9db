// The Expedition's ranks, or levels of difficulty, as a list beside the card of the selected one.
// The card offers a new run and today's Daily, which is the same run for everyone.
#include "ui/screens/screens.hpp"

#include "lair/menu/items.hpp"
#include "lair/text/results.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "ui/menus/history_pages.hpp"
#include "ui/parts/dialog.hpp"
#include "ui/parts/door_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace lair::ui {
namespace {

/// The two runs that each rank offers.
enum class RankRun { New, Daily };

Order order_for(Rank rank, RankRun run) {
    if (run == RankRun::Daily) {
        return Order::expedition(Today{}, rank);
    }
    return Order::expedition(AnySeed{}, rank);
}

/// The run on which the menu opens, which is the Daily only if the last game was one.
RankRun usual_run(const Settings& settings) {
    if (settings.mode && traits_of(*settings.mode).is_daily()) {
        return RankRun::Daily;
    }
    return RankRun::New;
}

/// What stands in a rank's doorway. Ranks past the end of the list share its last sprite.
picture::Sprite sprite_of_rank(Rank rank) {
    using picture::Sprite;
    constexpr std::array sprites{Sprite::Explorer, Sprite::Gem, Sprite::Monster, Sprite::Wumpus,
                                 Sprite::Eyes};
    return sprites.at(std::min<std::size_t>(ordinal(rank), sprites.size() - 1));
}

/// The depth whose walls a rank's arch looks like: depth 1 for the easiest rank, and two depths
/// deeper for each harder one.
int stone_depth_of(Rank rank) {
    return std::min(1 + 2 * static_cast<int>(ordinal(rank)), static_cast<int>(run_depths));
}

/// Says how many knots a whole run at this rank has at least. A knot is a point at which no single
/// clue shows a safe room.
std::string knots_caption(Rank rank) {
    const auto& by_depth = traits_of(rank).knots;
    const int knots = std::accumulate(by_depth.begin(), by_depth.end(), 0);
    if (knots == 0) {
        return "Few knots";
    }
    return "At least " + text::counted_knots(knots, rank);
}

/// The player's best score at a rank, with a tick if the rank has been won.
Span standing_at(Rank rank, const Scores& scores) {
    const int best = scores.best_at(rank);
    if (best == 0) {
        return {"  No score", faint};
    }
    if (scores.has_won(rank)) {
        return {fmt::format("✓ Best {}", best), bold(Ink::Gold)};
    }
    return {fmt::format("  Best {}", best), bold(Ink::Gold)};
}

class RanksMenu : public Screen {
public:
    RanksMenu(Context& context, Lobby lobby)
        : Screen(context), lobby_(std::move(lobby)),
          rank_(menu::usual_rank(context.settings, lobby_.scores)),
          run_(usual_run(context.settings)) {}

    void draw(Frame& frame, Rect area) override {
        constexpr Size largest{76, 31};
        constexpr int list_columns = 24;
        area = picture::centred(largest, inset(area, 1, gap_in(area)));
        const Line heading{{"The Expedition", bold(Ink::Accent)},
                           {"   At a knot, no one clue shows a safe room.", faint}};
        write_lines(frame.canvas, area, {heading, blank_line()}, Align::Centre);
        write_at_foot(frame.canvas, area, selection_notes());
        draw_list(frame, cut_left(area, list_columns));
        draw_selected_card(frame, area);
    }

    std::vector<Binding> bindings() override {
        return {{input::change_rank, [this](const Press& press) { return change_rank(press); }},
                {input::select_side, [this] { return select_other_run(); }},
                {input::start, [this] { return start(order_for(rank_, run_)); }},
                closes(input::back),
                general_help(context(), the_expedition)};
    }

private:
    /// Says what the selected run is, and how the player has done at it.
    Lines selection_notes() const {
        const Mode mode = order_for(rank_, run_).mode;
        const std::string state = run_ == RankRun::Daily
                                      ? text::daily_state(lobby_, mode) + '.'
                                      : text::score_line(lobby_.scores.of(the_expedition, mode));
        return {blank_line(), line_of(std::string(traits_of(mode).pitch), plain()),
                line_of(state, faint)};
    }

    /// Lists the ranks with their best scores, in the middle of `area` and with a blank row
    /// between.
    void draw_list(Frame& frame, Rect area) {
        constexpr int name_columns = 10;
        const int rows = 2 * static_cast<int>(all_ranks.size()) - 1;
        area = picture::centred({area.width, rows}, area);
        for (const Rank rank : all_ranks) {
            const bool selected = rank == rank_;
            const std::string label = with_pointer(traits_of(rank).name, selected);
            const Line line{{padded(label, name_columns), selected ? badge(Ink::Accent) : bold()},
                            spaces(1),
                            standing_at(rank, lobby_.scores)};
            frame.on_click(area.row(0), [this, rank] { return select_rank(rank); });
            write_lines(frame.canvas, area, {line, blank_line()});
        }
    }

    void draw_selected_card(Frame& frame, Rect card) {
        // Every rank's thought gets the same rows, so that the arch keeps its size.
        constexpr int thought_rows = 2;
        constexpr int run_columns = 12;
        const Lines knots{line_of(knots_caption(rank_), faint), blank_line()};
        const DoorCard door{.title = std::string(traits_of(rank_).name),
                            .selected = true,
                            .depth = stone_depth_of(rank_),
                            .within = sprite_of_rank(rank_)};
        Rect inside = door.draw(frame.canvas, card, thought_rows + height_of(knots) + 1);

        const Span thought{std::string(text::thought_asked_by(rank_)), bold()};
        Rect thought_area = cut_top(inside, thought_rows);
        write_lines(frame.canvas, thought_area, evenly_wrapped({thought}, inside.width),
                    Align::Centre);
        write_lines(frame.canvas, inside, knots, Align::Centre);

        Rect runs = narrowed(cut_top(inside, 1), 2 * run_columns);
        draw_run(frame, cut_left(runs, run_columns), RankRun::New);
        draw_run(frame, runs, RankRun::Daily);
    }

    /// Draws the button that starts one of the selected rank's two runs.
    void draw_run(Frame& frame, Rect row, RankRun run) {
        const Order order = order_for(rank_, run);
        std::string label = run == RankRun::Daily ? "Daily" : "New run";
        const auto played =
            std::ranges::find(lobby_.todays_dailies, order.dated(lobby_.today), &PastRun::order);
        if (played != lobby_.todays_dailies.end()) {
            label += fmt::format(" {}", sign_of(*played));
        }
        const bool selected = run == run_;
        Pen pen = bold();
        if (selected) {
            pen = badge(Ink::Accent);
            frame.canvas.set_cursor(row.corner());
        }
        frame.canvas.write(row.corner(), with_pointer(label, selected) + ' ', pen);
        frame.on_click(row, [this, order] { return start(order); });
    }

    /// Whether the order is for a Daily that the player has already finished today.
    bool is_done_today(const Order& order) const {
        const auto& last = lobby_.scores.of(the_expedition, order.mode).last_daily;
        return last && last->date == lobby_.today;
    }

    Reply change_rank(const Press& press) {
        return select_rank(all_ranks.at(cycled(ordinal(rank_), press.offset(), all_ranks.size())));
    }

    Reply select_rank(Rank rank) {
        rank_ = rank;
        return Stay{};
    }

    Reply select_other_run() {
        run_ = run_ == RankRun::New ? RankRun::Daily : RankRun::New;
        return Stay{};
    }

    /// Requests the run, but asks first if it would be a second try at a Daily.
    Reply start(const Order& order) const {
        if (!is_done_today(order)) {
            return Request{order};
        }
        // The question names the date, since midnight may have passed while the menu was open.
        const std::string question = fmt::format(
            "The run of {} is done, and a second try is only practice. Play today's run?",
            name(lobby_.today));
        return confirm(context(), question, [order] { return Request{order}; });
    }

    Lobby lobby_;
    Rank rank_;   ///< the selected rank
    RankRun run_; ///< the selected run on its card
};

} // namespace

ScreenPtr ranks_menu(Context& context, const Lobby& lobby) {
    return std::make_unique<RanksMenu>(context, lobby);
}

} // namespace lair::ui
