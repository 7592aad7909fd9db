// The choice at each depth of an Expedition: the safe door, the rich door, or climbing out.
#include "ui/screens/screens.hpp"

#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/door_card.hpp"
#include "ui/parts/panel.hpp"
#include "ui/screens/refereeing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::ui {
namespace {

// The doors' numbers, as the player types them.
constexpr int safe_door_number = 1;
constexpr int rich_door_number = 2;

/// How much a plaque, which is the text under a door, says about the twists of its cave.
enum class TwistWording { Full, Short };

std::string twists_caption(const Rules& rules, TwistWording wording) {
    if (wording == TwistWording::Full) {
        return fmt::to_string(fmt::join(text::rule_lines(rules), "\n"));
    }
    std::vector<std::string_view> short_rules;
    for (const Twist twist : all_twists) {
        if (rules.twists.contains(twist)) {
            short_rules.push_back(text::short_rule_of(twist));
        }
    }
    return fmt::to_string(fmt::join(short_rules, "\n"));
}

/// A door's plaque: its cave's name, size, knots, reward and twists. A knot is a point at which no
/// single clue shows a safe room.
Lines plaque_lines(const Offer& offer, Rank rank, int width, TwistWording wording) {
    const Rules& rules = offer.rules;
    const std::string hazards = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    const std::string_view goal = rules.has_wumpus() ? "Wumpus" : "gold";
    const std::string gems = gem_row(rules.gems.size(), 0); // All are drawn solid, as if taken.

    std::vector<Span> parts;
    parts.push_back({text::capitalised(offer.plaque.name), bold(Ink::Accent)});
    parts.push_back({fmt::format("{} · {} · {}", name(rules.size()), hazards, goal), faint});
    if (offer.plaque.knots > 0) {
        parts.push_back({text::counted_knots(offer.plaque.knots, rank), bold()});
    }
    parts.push_back({gems + ' ' + text::reward_of(offer), bold(Ink::Gem)});
    parts.push_back({twists_caption(rules, wording), plain(Ink::Breeze)});
    return wrapped(parts, width);
}

/// The rows that the longest of the plaques takes.
int plaque_rows(const std::vector<Offer>& offers, Rank rank, int width, TwistWording wording) {
    int rows = 0;
    for (const Offer& offer : offers) {
        rows = std::max(rows, height_of(plaque_lines(offer, rank, width, wording)));
    }
    return rows;
}

picture::Sprite sprite_behind(const Offer& offer) {
    if (offer.plaque.lair) {
        return picture::Sprite::Eyes;
    }
    return offer.rules.has_wumpus() ? picture::Sprite::Wumpus : picture::Sprite::Monster;
}

class DoorsScreen : public Screen {
public:
    DoorsScreen(Context& context, Run& run)
        : Screen(context), run_(run),
          referee_(run, turn::Audience{.met = &context.settings.lessons_and_tips_done}),
          introduction_(referee_.take_tip()) {}

    Letters letters() const override {
        // An Expedition has the same letters in both games, so it does not matter which is named.
        return Letters::in_cave(settings().style.keys, GameId::Monsters, run_.mode());
    }

    void draw(Frame& frame, Rect area) override {
        constexpr Size largest{150, 50};
        area = inset(area, 1);
        Header::of(run_).draw(frame.canvas, cut_top(area, 1));
        const int gap = gap_in(area);
        area = picture::centred(largest, inset(area, 0, gap));

        const Lines news = news_lines(area.width);
        if (!news.empty()) {
            write_lines(frame.canvas, area, news, Align::Centre);
            cut_top(area, gap);
        }
        write_at_foot(frame.canvas, area, {score_and_pack()});
        draw_doors(frame, area, gap);
    }

    std::vector<Binding> bindings() override {
        return {{input::select_side, [this](const Press& press) { return select(press); }},
                {input::choose, [this] { return open(selected_); }},
                {input::first_door, [this] { return open(safe_door_number); }},
                {input::second_door, [this] { return open(rich_door_number); }},
                {input::climb_out, [this] { return go(ClimbOut{}); }},
                {input::menu, [this] { return leave(context(), run_, OpenMenu{}); }},
                general_help(context(), the_expedition)};
    }

private:
    /// What the player should read before choosing: a tip on anything that is new to them, and the
    /// rule of the Lair if that comes next. The Lair is a last cave whose Wumpus is walled in.
    Lines news_lines(int width) const {
        Lines lines;
        if (run_.doors().front().plaque.lair) {
            const std::string rule = fmt::format("This is the Lair. {}", text::lair_rule);
            add_wrapped(lines, {rule, bold(Ink::Stench)}, width);
        }
        if (introduction_) {
            add_wrapped(lines, {*introduction_, bold()}, width);
        }
        return lines;
    }

    Line score_and_pack() const {
        return {{"Score ", faint},
                {std::to_string(run_.score()), bold(Ink::Gold)},
                {"    You carry ", faint},
                {text::describe(run_.pack()), bold()}};
    }

    /// Draws the doors side by side. The rules of their twists are given in full if that leaves
    /// half of the height for the arches, and otherwise in a few words.
    void draw_doors(Frame& frame, Rect area, int gap) {
        constexpr int columns_per_extra_gap = 50;
        const int between = 2 * gap + area.width / columns_per_extra_gap;
        const int card_width = (area.width - between) / 2;
        const int text_width = card_width - DoorCard::side_columns;

        const std::vector<Offer> offers = run_.doors();
        const Rank rank = run_.rank().rank;
        TwistWording wording = TwistWording::Full;
        if (plaque_rows(offers, rank, text_width, wording) > area.height / 2) {
            wording = TwistWording::Short;
        }
        const int text_rows = plaque_rows(offers, rank, text_width, wording);
        const Lines safe_plaque = plaque_lines(offers.front(), rank, text_width, wording);
        const Lines rich_plaque = plaque_lines(offers.back(), rank, text_width, wording);
        draw_door(frame, cut_left(area, card_width), safe_door_number, safe_plaque, text_rows);
        draw_door(frame, cut_right(area, card_width), rich_door_number, rich_plaque, text_rows);
    }

    void draw_door(Frame& frame, Rect card, int number, const Lines& plaque, int text_rows) {
        const DoorCard door = card_for(number);
        Rect inside = door.draw(frame.canvas, card, text_rows);
        if (door.selected) {
            frame.canvas.set_cursor(inside.corner());
        }
        write_lines(frame.canvas, inside, plaque, Align::Centre);
        frame.on_click(card, [this, number] { return open(number); });
    }

    DoorCard card_for(int number) const {
        const std::string_view kind = number == safe_door_number ? "safe" : "rich";
        std::string title = fmt::format("{}  The {} door", number, kind);
        if (number == selected_) {
            title.insert(0, "▸ ");
        }
        const Offer offer = run_.doors().at(static_cast<std::size_t>(number - 1));
        return {.title = title,
                .selected = number == selected_,
                .depth = run_.depth(),
                .within = sprite_behind(offer)};
    }

    Reply select(const Press& press) {
        selected_ = press.direction == Direction::Left ? safe_door_number : rich_door_number;
        return Stay{};
    }

    Reply open(int number) { return go(OpenDoor{number}); }

    /// Opens a door or climbs out, and then shows the screen that follows.
    Reply go(const Action& way) {
        const auto show_next = [this](const turn::Turn&) {
            return Replace{screen_for(context(), run_)};
        };
        return put_to(referee_, way, context(), show_next);
    }

    Run& run_;
    turn::Referee referee_;
    /// A line for a player who is new to doors. The referee gives it only once, so it is kept.
    std::optional<std::string> introduction_;
    int selected_ = safe_door_number;
};

} // namespace

ScreenPtr doors_screen(Context& context, Run& run) {
    return std::make_unique<DoorsScreen>(context, run);
}

} // namespace lair::ui
