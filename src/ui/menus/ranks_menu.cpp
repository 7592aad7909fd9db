// The Expedition's ranks, or levels of difficulty, as a row of doors. Under each door are a new run
// and today's Daily, which is the same run for everyone.
#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "ui/menus/history_pages.hpp"
#include "ui/parts/dialog.hpp"
#include "ui/parts/door_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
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

/// What stands in a rank's doorway. Ranks past the end of the list share its last sprite.
picture::Sprite sprite_of_rank(Rank rank) {
    using picture::Sprite;
    constexpr std::array sprites{Sprite::Explorer, Sprite::Gem, Sprite::Monster, Sprite::Wumpus};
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
    return fmt::format("{}+ knots", knots);
}

/// The player's best score at a rank, with a tick if the rank has been won.
Line standing_at(Rank rank, const Scores& scores) {
    const int best = scores.best_at(rank);
    if (best == 0) {
        return line_of("No score", faint);
    }
    if (scores.has_won(rank)) {
        return line_of(fmt::format("✓ Best {}", best), bold(Ink::Gold));
    }
    return line_of(fmt::format("Best {}", best), bold(Ink::Gold));
}

/// The ranks whose cards are shown in a row that is `columns` wide. If not all fit, they are those
/// around the selected one.
std::span<const Rank> ranks_in_view(Rank selected, int columns) {
    constexpr int least_card_width = 15;
    const int all = static_cast<int>(all_ranks.size());
    const int count = std::min(all, columns / least_card_width);
    const int first = std::clamp(static_cast<int>(ordinal(selected)) - count / 2, 0, all - count);
    return std::span(all_ranks).subspan(static_cast<std::size_t>(first),
                                        static_cast<std::size_t>(count));
}

class RanksMenu : public Screen {
public:
    RanksMenu(Context& context, Lobby lobby)
        : Screen(context), lobby_(std::move(lobby)), rank_(lobby_.scores.next_rank()) {}

    void draw(Frame& frame, Rect area) override {
        constexpr Size largest{140, 31};
        area = picture::centred(largest, inset(area, 0, gap_in(area)));
        const Line heading{{"The Expedition", bold(Ink::Accent)},
                           {"   A knot takes more than one clue to untie.", faint}};
        write_lines(frame.canvas, area, {heading, blank_line()}, Align::Centre);
        write_at_foot(frame.canvas, area, selection_notes());
        draw_cards(frame, area);
    }

    std::vector<Binding> bindings() override {
        return {{input::change_rank, [this](const Press& press) { return change_rank(press); }},
                {input::select, [this] { return select_other_run(); }},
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

    void draw_cards(Frame& frame, Rect area) {
        // For every 30 columns of its width, a card gets one column of margin on each side.
        constexpr int columns_per_margin = 30;
        const std::span<const Rank> ranks = ranks_in_view(rank_, area.width);
        const int width = area.width / static_cast<int>(ranks.size());
        for (const Rank rank : ranks) {
            draw_rank(frame, inset(cut_left(area, width), width / columns_per_margin), rank);
        }
    }

    void draw_rank(Frame& frame, Rect card, Rank rank) {
        constexpr std::array runs{RankRun::New, RankRun::Daily};
        const Lines facts{line_of(knots_caption(rank), plain()), standing_at(rank, lobby_.scores),
                          blank_line()};
        const DoorCard door{.title = std::string(traits_of(rank).name),
                            .selected = rank == rank_,
                            .depth = stone_depth_of(rank),
                            .within = sprite_of_rank(rank)};
        const int text_rows = height_of(facts) + static_cast<int>(runs.size());
        Rect inside = door.draw(frame.canvas, card, text_rows);
        write_lines(frame.canvas, inside, facts, Align::Centre);
        // The rows of the runs are added after the card, so they get the clicks that fall on them.
        frame.on_click(card, [this, rank] { return select_rank(rank); });
        for (const RankRun run : runs) {
            draw_run(frame, cut_top(inside, 1), rank, run);
        }
    }

    /// Draws the row that starts one of a rank's two runs.
    void draw_run(Frame& frame, Rect row, Rank rank, RankRun run) {
        constexpr int label_columns = 11;
        row = narrowed(row, label_columns);
        const Order order = order_for(rank, run);
        std::string label = run == RankRun::Daily ? "Daily" : "New run";
        const auto played =
            std::ranges::find(lobby_.todays_dailies, order.dated(lobby_.today), &PastRun::order);
        if (played != lobby_.todays_dailies.end()) {
            label += fmt::format(" {}", sign_of(*played));
        }
        const bool selected = rank == rank_ && run == run_;
        Pen pen = rank == rank_ ? bold() : faint;
        if (selected) {
            pen = badge(Ink::Accent);
            frame.canvas.set_cursor(row.corner());
        }
        frame.canvas.write(row.corner(), padded(with_pointer(label, selected), row.width), pen);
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
        const std::string question =
            fmt::format("The run of {} is done, and a second try is unranked. Play today's run?",
                        name(lobby_.today));
        return confirm(context(), question, [order] { return Request{order}; });
    }

    Lobby lobby_;
    Rank rank_;                  ///< the selected card
    RankRun run_ = RankRun::New; ///< the selected row of that card
};

} // namespace

ScreenPtr ranks_menu(Context& context, const Lobby& lobby) {
    return std::make_unique<RanksMenu>(context, lobby);
}

} // namespace lair::ui
