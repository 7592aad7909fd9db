// The Expedition's ranks, as a row of doors. Behind each are a new run, and today's.
#include "ui/screens/screens.hpp"

#include "lair/menu/items.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace lair::ui {
namespace {

class RanksMenu : public Screen {
public:
    RanksMenu(Context& context, Lobby lobby)
        : Screen(context), lobby_(std::move(lobby)), rank_(lobby_.scores.next_rank()) {}

    void draw(Frame& frame, Rect area) override {
        area =
            picture::centred({140, 31}, inset(area, 0, area.height > least_window.height ? 1 : 0));
        write_lines(frame.canvas, area,
                    {{{"The Expedition", bold(Ink::Accent)},
                      {"   A knot takes more than one clue to untie.", faint}},
                     {}},
                    Align::Centre);
        const Mode mode = order_for(rank_, daily_).mode;
        const std::string state = daily_ ? text::daily_state(lobby_, mode) + '.'
                                         : text::score_line(lobby_.scores.of({}, mode));
        Rect foot = cut_bottom(area, 3);
        write_lines(frame.canvas, foot,
                    {{}, {{std::string(traits_of(mode).pitch), plain()}}, {{state, faint}}},
                    Align::Centre);
        const int width = area.width / static_cast<int>(all_ranks.size());
        for (const Rank rank : all_ranks) {
            draw_rank(frame, inset(cut_left(area, width), width / 30), rank);
        }
    }

    std::vector<Binding> bindings() override {
        return {{input::change_rank,
                 [this](const Press& press) {
                     rank_ = all_ranks.at(cycled(ordinal(rank_), press.by(), all_ranks.size()));
                     return Stay{};
                 }},
                {input::select,
                 [this] {
                     daily_ = !daily_;
                     return Stay{};
                 }},
                {input::start, [this] { return start(order_for(rank_, daily_)); }},
                closes(input::back),
                general_help(context(), {})};
    }

private:
    static Order order_for(Rank rank, bool daily) {
        return Order::expedition(daily ? SeedSource(Today{}) : AnySeed{}, rank);
    }

    bool is_done_today(const Order& order) const {
        const auto& last = lobby_.scores.of({}, order.mode).last_daily;
        return last && last->date == lobby_.today;
    }

    void draw_rank(Frame& frame, Rect card, Rank rank) {
        using enum picture::Sprite;
        const int best = lobby_.scores.best_at(rank);
        const DoorCard door{std::string(traits_of(rank).name), rank == rank_,
                            1 + 2 * static_cast<int>(ordinal(rank)),
                            std::array{Explorer, Gem, Monster, Wumpus}.at(ordinal(rank))};
        Rect inside = door.draw(frame.canvas, card, 5);
        const Span standing =
            best == 0
                ? Span{"No score", faint}
                : Span{fmt::format("{}Best {}", lobby_.scores.has_won(rank) ? "✓ " : "", best),
                       bold(Ink::Gold)};
        const int knots =
            std::accumulate(traits_of(rank).knots.begin(), traits_of(rank).knots.end(), 0);
        write_lines(frame.canvas, inside,
                    {{{knots > 0 ? fmt::format("{}+ knots", knots) : "Few knots", plain()}},
                     {standing},
                     {}},
                    Align::Centre);
        frame.targets.push_back({card, [this, rank](Button) {
                                     rank_ = rank;
                                     return Stay{};
                                 }});
        for (const bool daily : {false, true}) {
            const Order order = order_for(rank, daily);
            const bool chosen = rank == rank_ && daily == daily_;
            const Rect row = narrowed(cut_top(inside, 1), 11);
            const std::string label =
                fmt::format("{} {}{}", chosen ? "▸" : " ", daily ? "Daily" : "New run",
                            is_done_today(order) ? " ✓" : "");
            const Pen usual = rank == rank_ ? bold() : faint;
            frame.canvas.write(row.corner(), padded(label, row.width),
                               chosen ? badge(Ink::Accent) : usual);
            frame.targets.push_back({row, [this, order](Button) { return start(order); }});
            if (chosen) {
                frame.canvas.set_cursor(row.corner());
            }
        }
    }

    Reply start(const Order& order) const {
        // This is still true if midnight has passed since the menu opened.
        constexpr auto question =
            "The run of {} is done, and a second try is unranked. Play today's run?";
        const auto play = [order] { return Request{order}; };
        return is_done_today(order)
                   ? Reply(confirm(context(), fmt::format(question, name(lobby_.today)), play))
                   : play();
    }

    Lobby lobby_;
    Rank rank_;
    bool daily_ = false;
};

} // namespace

ScreenPtr ranks_menu(Context& context, const Lobby& lobby) {
    return std::make_unique<RanksMenu>(context, lobby);
}

} // namespace lair::ui
