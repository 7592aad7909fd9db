// Hands the cave's inputs to the referee, and shows what came of them.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/events.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::ui {
namespace {

Pen pen_for(const Rules& rules, const Event& event) {
    const auto* entered = std::get_if<Entered>(&event);
    if (entered == nullptr) {
        const Ink other = std::holds_alternative<Spared>(event) ? Ink::Danger : Ink::Plain;
        return bold(std::holds_alternative<Won>(event) ? Ink::Gold : other);
    }
    if (entered->warnings.stench) {
        return bold(Ink::Stench);
    }
    if (entered->warnings.hazard > 0) {
        return bold(rules.traits().hazard == Tile::Pit ? Ink::Breeze : Ink::Howl);
    }
    return entered->gem ? bold(Ink::Gem) : plain();
}

void add_to_motion(picture::Motion& motion, const turn::Deed& deed) {
    if (const auto* shoot = std::get_if<Shoot>(&deed.action)) {
        motion.shot = Shot{deed.from, shoot->direction};
    }
    const auto* step = std::get_if<Step>(&deed.action);
    if (step == nullptr || std::holds_alternative<Bumped>(deed.event) ||
        std::holds_alternative<Spared>(deed.event)) {
        return;
    }
    if (motion.path.empty()) {
        motion.path.push_back(deed.from);
    }
    motion.path.push_back(next_to(deed.from, step->direction));
    if (deed.ventured) {
        motion.discovered.insert(motion.path.back());
    }
}

} // namespace

turn::Audience audience_for(const Rules& rules, Names* met) {
    const auto press = [&](const Input& input) { return "press " + key_name(input); };
    return {
        text::Voice::Screen,
        {.walk = "press an arrow key",
         .explore = press(input::explore),
         .mark = fmt::format("{}, point at it, {} {}, then Esc", press(input::mark),
                             key_name(input::mark), rules.has_wumpus() ? "twice for (W)" : "again"),
         .shoot = press(input::shoot) + ", an arrow key, then Enter",
         .hint = press(input::hint),
         .descend = press(input::descend),
         .chord = press(input::chord),
         .stone = press(input::throw_stone)},
        "Press i again",
        /*scored=*/true,
        met};
}

Reply put_to(turn::Referee& referee, const turn::Wish& wish, Context& context,
             const std::function<Reply(const turn::Turn&)>& show) {
    const turn::Turn turn = referee.take(wish);
    if (!turn.question) {
        return show(turn);
    }
    return confirm(context, *turn.question,
                   [&referee, wish, show] { return show(referee.insist(wish)); });
}

Reply CaveScreen::wish(const turn::Wish& wish) {
    return put_to(referee_, wish, context(), [this, wish](const turn::Turn& turn) {
        shows_odds_ = shows_odds_ != std::holds_alternative<turn::SeeOdds>(wish);
        show(turn);
        return after(turn);
    });
}

void CaveScreen::tell(const Event& event) {
    const auto* entered = std::get_if<Entered>(&event);
    const auto messages =
        text::messages_for(known().rules, event, text::Voice::Screen, letters().text());
    tell(Span{fmt::format("{}{}", entered != nullptr ? name(entered->room) + "  " : "",
                          fmt::join(messages, " ")),
              pen_for(known().rules, event)});
}

void CaveScreen::show(const turn::Turn& turn) {
    const bool moved = !turn.deeds.empty() && !std::holds_alternative<Marked>(turn.deeds[0].action);
    if (moved) {
        state_ = Walking{};
        events_.clear();
    }
    if (moved || turn.result) {
        picture::Motion& motion = context().motion.emplace();
        for (const turn::Deed& deed : turn.deeds) {
            add_to_motion(motion, deed);
            // The map tells of the rooms on the way, all but their finds.
            const auto* entered = std::get_if<Entered>(&deed.event);
            if (entered == nullptr || entered->gem || &deed == &turn.deeds.back()) {
                tell(deed.event);
            }
        }
    }
    notes_.clear();
    for (const turn::Note& note : turn.notes) {
        notes_.push_back({note.text, note.tone == turn::Tone::Thought ? plain(Ink::Safe) : bold()});
    }
    // Where space is short the newest stays, and a win matters more than the praise for it.
    if (moved && std::holds_alternative<Won>(turn.deeds.back().event)) {
        notes_.push_back(events_.back());
        events_.pop_back();
    }
    if (turn.remark || turn.news) {
        remark_ = turn.remark;
    }
}

Reply CaveScreen::step(const Press& press) {
    if (press.hold == Hold::Yes) {
        return wish(turn::Drift{press.direction});
    }
    if (press.hold == Hold::Perhaps && referee_.is_risky(press.direction)) {
        return Wait{};
    }
    return wish(Step{press.direction});
}

Reply CaveScreen::point(const Input& purpose) {
    state_ = Pointing{known().player, purpose};
    notes_.clear();
    return Stay{};
}

Reply CaveScreen::use(const Pointing& pointing) {
    const Room room = pointing.cursor;
    if (pointing.purpose == input::mark) {
        return wish(Marked{room, next_mark(known().rules, run().attempt().marks()[room])});
    }
    return pointing.purpose == input::throw_stone ? wish(Throw{room})
                                                  : wish(referee_.pointed_at(room));
}

Reply CaveScreen::back_to_walking() {
    state_ = Walking{};
    remark_.reset();
    referee_.forget_hint();
    return Stay{};
}

} // namespace lair::ui
