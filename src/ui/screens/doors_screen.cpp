#include "ui/screens/screens.hpp"

#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Sprite;

/// What stands under a door, after its name.
Lines plaque_lines(const Offer& offer, int width) {
    const Rules& rules = offer.rules;
    const text::GameWords& words = text::words_of(rules.game);
    Lines lines = wrapped({{text::describe(rules), plain()}}, width);
    if (height_of(lines) > 1) {
        lines = {{{std::string(words.title), plain()}},
                 {{name(rules.size()) + " with " + text::counted(rules.hazards, words.hazard),
                   plain()}}};
    }
    add_wrapped(lines,
                {gem_row(rules.gems.size(), 0) + ' ' + text::reward_of(offer), bold(Ink::Gem)},
                width);
    const std::string twists = text::listed(names_of(rules.twists), "and");
    add_wrapped(lines, {text::capitalised(twists), bold(Ink::Breeze)}, width);
    for (const std::string& rule : text::rule_lines(rules)) {
        add_wrapped(lines, {rule, plain(Ink::Breeze)}, width);
    }
    return lines;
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
        Header::of(text::title_of(run_.order()), run_.order(), run_.depth())
            .draw(frame.canvas, cut_top(area, 1));
        const int gap = area.height > least_window.height ? 1 : 0;
        area = picture::centred({150, 50}, inset(area, 0, gap));
        const Lines figures = standing();
        Rect foot = cut_bottom(area, height_of(figures));
        write_lines(frame.canvas, foot, figures, Align::Centre);
        cut_bottom(area, gap);

        const int width = (area.width - 2 * gap - area.width / 50) / 2;
        const std::array cards{cut_left(area, width), cut_right(area, width)};
        const std::vector<Offer> offers = run_.doors();
        const int plaque_rows = std::max(height_of(plaque_lines(offers.at(0), width - 4)),
                                         height_of(plaque_lines(offers.at(1), width - 4)));
        draw_door(frame, cards[0], 1, offers.at(0), plaque_rows);
        draw_door(frame, cards[1], 2, offers.at(1), plaque_rows);
    }

    std::vector<Binding> bindings() override {
        return {{input::first_door, [this] { return open(1); }},
                {input::second_door, [this] { return open(2); }},
                {input::climb_out, [this] { return go(ClimbOut{}); }},
                {input::select_side,
                 [this](const Press& press) {
                     chosen_ = press.direction == Direction::Left ? 1 : 2;
                     return Stay{};
                 }},
                {input::choose, [this] { return open(chosen_); }},
                {input::menu, [this] { return leave(context(), run_, OpenMenu{}); }},
                expedition_help(context())};
    }

private:
    Lines standing() const {
        Lines lines{{{"Score ", faint},
                     {std::to_string(run_.score()), bold(Ink::Gold)},
                     {"    Pack ", faint},
                     {text::describe(run_.pack()), bold()}}};
        if (introduction_) {
            lines.push_back({{*introduction_, bold()}});
        }
        if (const auto note = unranked_note(run_)) {
            lines.push_back({*note});
        }
        return lines;
    }

    void draw_door(Frame& frame, Rect card, int number, const Offer& offer, int plaque_rows) {
        Canvas& canvas = frame.canvas;
        const bool chosen = number == chosen_;
        frame.targets.push_back({card, [this, number](Button) { return open(number); }});
        canvas.frame(card, chosen ? plain(Ink::Accent) : faint);
        const std::string tab = fmt::format(" {}{}  {} ", chosen ? "▸ " : "", number,
                                            number == 1 ? "The safe door" : "The rich door");
        const Rect top = narrowed(card.row(0), text::width_of(tab));
        canvas.write(top.corner(), tab, chosen ? badge(Ink::Accent) : bold());
        if (chosen) {
            canvas.set_cursor(top.corner() + Point{1, 0});
        }

        Rect inside = inset(card, 2, 1);
        const int gap = inside.height > usual_window.height ? 1 : 0;
        const int arch_rows = inside.height - plaque_rows - 1 - 3 * gap;
        if (constexpr int least_arch = 5; arch_rows >= least_arch) {
            cut_top(inside, gap);
            picture::draw_doorway(canvas, narrowed(cut_top(inside, arch_rows), 3 * arch_rows),
                                  run_.depth(), chosen,
                                  offer.rules.has_wumpus() ? Sprite::Wumpus : Sprite::Monster);
            cut_top(inside, gap);
        }
        write_lines(canvas, inside, {{{text::capitalised(offer.plaque.name), bold(Ink::Accent)}}},
                    Align::Centre);
        write_lines(canvas, inside, plaque_lines(offer, inside.width), Align::Centre);
    }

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
