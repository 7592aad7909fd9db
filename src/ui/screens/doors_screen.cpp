#include "ui/screens/screens.hpp"

#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/cards.hpp"
#include "ui/parts/panel.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Sprite;

/// What stands under a door. The twists are explained, or else only named.
Lines plaque_lines(const Offer& offer, int width, bool explained) {
    const Rules& rules = offer.rules;
    const std::string hazards = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    const int knots = offer.plaque.knots;
    std::vector<Span> parts{
        {text::capitalised(offer.plaque.name), bold(Ink::Accent)},
        {fmt::format("{} · {} · {}", name(rules.size()), hazards,
                     rules.has_wumpus() ? "Wumpus" : "gold"),
         faint},
        {knots > 0 ? text::counted(knots, "knot") : "", bold()},
        {gem_row(rules.gems.size(), 0) + ' ' + text::reward_of(offer), bold(Ink::Gem)}};
    const std::string twists = text::capitalised(text::listed(names_of(rules.twists), "and"));
    parts.push_back({explained ? fmt::to_string(fmt::join(text::rule_lines(rules), "\n")) : twists,
                     plain(Ink::Breeze)});
    return wrapped(parts, width);
}

class DoorsScreen : public Screen {
public:
    DoorsScreen(Context& context, Run& run)
        : Screen(context), run_(run), referee_(run, {.met = &context.settings.lessons_done}) {}

    Letters letters() const override {
        return Letters::in_cave(settings().style.keys, GameId::Monsters, run_.mode());
    }

    void draw(Frame& frame, Rect area) override {
        area = inset(area, 1);
        Header::of(run_).draw(frame.canvas, cut_top(area, 1));
        const int gap = area.height > least_window.height ? 1 : 0;
        area = picture::centred({150, 50}, inset(area, 0, gap));
        const std::vector<Offer> offers = run_.doors();
        const Lines news = wrapped(
            {{offers.front().plaque.lair ? fmt::format("This is the Lair. {}", text::lair_rule)
                                         : "",
              bold(Ink::Stench)},
             {introduction_.value_or(""), bold()}},
            area.width);
        write_lines(frame.canvas, area, news, Align::Centre);
        cut_top(area, news.empty() ? 0 : gap);
        Rect foot = cut_bottom(area, 1);
        write_lines(frame.canvas, foot,
                    {{{"Score ", faint},
                      {std::to_string(run_.score()), bold(Ink::Gold)},
                      {"    You carry ", faint},
                      {text::describe(run_.pack()), bold()}}},
                    Align::Centre);

        const int width = (area.width - 2 * gap - area.width / 50) / 2;
        const auto rows_for = [&](bool explained) {
            return std::max(height_of(plaque_lines(offers.at(0), width - 4, explained)),
                            height_of(plaque_lines(offers.at(1), width - 4, explained)));
        };
        const bool explained = rows_for(true) <= area.height / 2;
        const std::array cards{cut_left(area, width), cut_right(area, width)};
        for (const int number : {1, 2}) {
            const auto index = static_cast<std::size_t>(number - 1);
            const bool chosen = number == chosen_;
            const Sprite beast =
                offers[index].rules.has_wumpus() ? Sprite::Wumpus : Sprite::Monster;
            const DoorCard door{fmt::format("{}{}  The {} door", chosen ? "▸ " : "", number,
                                            number == 1 ? "safe" : "rich"),
                                chosen, run_.depth(),
                                offers[index].plaque.lair ? Sprite::Eyes : beast};
            Rect plaque = door.draw(frame.canvas, cards.at(index), rows_for(explained));
            if (chosen) {
                frame.canvas.set_cursor(plaque.corner());
            }
            write_lines(frame.canvas, plaque, plaque_lines(offers[index], plaque.width, explained),
                        Align::Centre);
            frame.targets.push_back(
                {cards.at(index), [this, number](Button) { return open(number); }});
        }
    }

    std::vector<Binding> bindings() override {
        return {{input::select_side,
                 [this](const Press& press) {
                     chosen_ = press.direction == Direction::Left ? 1 : 2;
                     return Stay{};
                 }},
                {input::choose, [this] { return open(chosen_); }},
                {input::first_door, [this] { return open(1); }},
                {input::second_door, [this] { return open(2); }},
                {input::climb_out, [this] { return go(ClimbOut{}); }},
                {input::menu, [this] { return leave(context(), run_, OpenMenu{}); }},
                general_help(context(), {})};
    }

private:
    Reply open(int number) { return go(OpenDoor{number}); }

    Reply go(const Action& way) {
        return put_to(referee_, way, context(),
                      [this](const turn::Turn&) { return Replace{screen_for(context(), run_)}; });
    }

    Run& run_;
    turn::Referee referee_;
    std::optional<std::string> introduction_ = referee_.first_met();
    int chosen_ = 1;
};

} // namespace

ScreenPtr doors_screen(Context& context, Run& run) {
    return std::make_unique<DoorsScreen>(context, run);
}

} // namespace lair::ui
