// What the cave's inputs do. An input that affects the game goes to the referee, and what comes of
// it is kept as messages and as an animation.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/events.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/needs.hpp"
#include "ui/screens/refereeing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::ui {
namespace {

/// Gives each thing that was found in a room the colour that it has on the map.
void stress_findings(Message& message, const Rules& rules) {
    const Ink warning_ink = rules.traits().hazard == Tile::Pit ? Ink::Breeze : Ink::Howl;
    message.stress(text::words_of(rules.game).warning, bold(warning_ink));
    message.stress("smell", bold(Ink::Stench));
    message.stress("gem", bold(Ink::Gem));
    message.stress("flooded", bold(Ink::Water));
}

/// Picks out the word or two that matter in the message about an event.
void stress_event(Message& message, const Rules& rules, const Event& event) {
    if (std::holds_alternative<Entered>(event)) {
        stress_findings(message, rules);
    } else if (std::holds_alternative<Won>(event)) {
        message.stress(rules.has_wumpus() ? "slain" : "gold", bold(Ink::Gold));
    } else if (std::holds_alternative<Spared>(event)) {
        message.stress("charm shatters", bold(Ink::Danger));
    }
}

/// A comment on the player's reasoning may open with praise, which is picked out.
Message message_of(const turn::Note& note) {
    Message message(note.text, plain());
    if (note.tone == turn::Tone::Thought) {
        message.stress("Insight!", bold(Ink::Safe));
        message.stress("Well reasoned.", bold(Ink::Safe));
    }
    return message;
}

/// Adds a deed (an action and its result) to the animation. Only shots and steps are animated, and
/// not a step that hit a wall or that a charm undid.
void add_to_motion(picture::Motion& motion, const turn::Deed& deed) {
    if (const auto* shoot = std::get_if<Shoot>(&deed.action)) {
        motion.shot = Shot{deed.from, shoot->direction};
        return;
    }
    const auto* step = std::get_if<Step>(&deed.action);
    const bool stayed_put =
        std::holds_alternative<Bumped>(deed.event) || std::holds_alternative<Spared>(deed.event);
    if (step == nullptr || stayed_put) {
        return;
    }
    if (motion.path.empty()) {
        motion.path.push_back(deed.from);
    }
    const Room reached = next_to(deed.from, step->direction);
    motion.path.push_back(reached);
    if (deed.ventured) {
        motion.discovered.insert(reached);
    }
}

/// Whether the player did something in the cave. Marking a room does not count.
bool is_move(const turn::Turn& turn) {
    return !turn.deeds.empty() && !std::holds_alternative<Marked>(turn.deeds.front().action);
}

/// Whether the map shows all that there is to tell: a room was entered, and it held no gem.
bool map_tells_all(const Event& event) {
    const auto* entered = std::get_if<Entered>(&event);
    return entered != nullptr && !entered->gem;
}

} // namespace

Reply CaveScreen::wish(const turn::Wish& wanted) {
    const auto on_turn = [this, wanted](const turn::Turn& turn) -> Reply {
        if (std::holds_alternative<turn::SeeOdds>(wanted)) {
            shows_odds_ = !shows_odds_;
        }
        show(turn);
        if (turn.aim) {
            return aim_at(std::get<turn::Aim>(wanted).room);
        }
        return after(turn);
    };
    return put_to(referee_, wanted, context(), on_turn, [this] { return whole_view(); });
}

void CaveScreen::tell(const Event& event) {
    const auto sentences =
        text::messages_for(known().rules, event, text::Voice::Screen, letters().text());
    Message message(fmt::to_string(fmt::join(sentences, " ")), plain());
    stress_event(message, known().rules, event);
    if (const auto* entered = std::get_if<Entered>(&event)) {
        message.spans.insert(message.spans.begin(), {name(entered->room) + "  ", faint});
    }
    tell(message);
}

/// Brings the messages up to date with a turn.
void CaveScreen::show(const turn::Turn& turn) {
    // 1. A move puts away the cursor or the bow, the old messages, and the pins of solved clues.
    const bool moved = is_move(turn);
    if (moved) {
        state_ = Walking{};
        events_.clear();
        pins_.drop_solved(marks(), known());
    }
    if (moved || turn.result) {
        show_deeds(turn.deeds);
    }

    // 2. Every turn replaces the notes, and the tags that came with them.
    notes_.clear();
    praised_clues_.clear();
    for (const turn::Note& note : turn.notes) {
        notes_.push_back(message_of(note));
        if (!note.clues.empty()) {
            praised_clues_ = note.clues;
        }
    }

    // 3. Where space is short, only the log's last entries are shown. The message about a win is
    // moved after the notes, so that it is never the one left out.
    if (moved && std::holds_alternative<Won>(turn.deeds.back().event)) {
        notes_.push_back(events_.back());
        events_.pop_back();
    }

    // 4. A remark stays until there is a new one, or until news puts it out of date.
    if (turn.remark || turn.news) {
        remark_ = turn.remark;
    }
}

/// Animates the deeds, and tells of them. A room that a walk only passed through needs no message.
void CaveScreen::show_deeds(const std::vector<turn::Deed>& deeds) {
    picture::Motion motion{};
    for (const turn::Deed& deed : deeds) {
        add_to_motion(motion, deed);
        const bool is_last = &deed == &deeds.back();
        if (is_last || !map_tells_all(deed.event)) {
            tell(deed.event);
        }
    }
    context().motion = motion;
}

/// Takes a step, but never lets a held key walk into a risk. A key that is surely held asks for a
/// Drift, which the referee refuses if it is risky. If the key is only perhaps held, a risky step
/// is put off until that is clear.
Reply CaveScreen::step(const Press& press) {
    if (press.hold == Hold::Yes) {
        return wish(turn::Drift{press.direction});
    }
    if (press.hold == Hold::Perhaps && referee_.is_risky(press.direction)) {
        return Wait{};
    }
    return wish(Step{press.direction});
}

Reply CaveScreen::open_cursor(Purpose purpose) {
    state_ = Pointing{.cursor = known().player, .purpose = purpose};
    notes_.clear();
    return Stay{};
}

Reply CaveScreen::move_cursor(const Press& press) {
    auto& pointing = std::get<Pointing>(state_);
    const Room next = next_to(pointing.cursor, press.direction);
    // Only a cave that can be chorded in has counts to set against each other. A held key stops at
    // the edge of the map.
    if (next.row < 0 && can_chord() && press.hold != Hold::Yes) {
        return go_above_map(pointing);
    }
    if (known().rules.size().contains(next)) {
        pointing.cursor = next;
    }
    return Stay{};
}

Reply CaveScreen::use_cursor(Room room, Purpose purpose) {
    switch (purpose) {
    case Purpose::Mark:
        if (const std::optional<text::Citation> clue = clue_at(room, marks(), known())) {
            return toggle_pin(*clue);
        }
        return wish(Marked{room, next_mark(known().rules, marks()[room])});
    case Purpose::Throw: return wish(Throw{room});
    case Purpose::Walk: break;
    }
    return wish(referee_.pointed_at(room));
}

Reply CaveScreen::aim(std::optional<Direction> direction) {
    state_ = Aiming{direction};
    return Stay{};
}

/// Turns the bow towards a room, if an arrow can reach it. The input that aimed would shoot if it
/// came again, so the screen is renewed: the InputGate then drops the rest of a double click.
Reply CaveScreen::aim_at(Room room) {
    for (const Direction direction : all_directions) {
        if (known().rules.flight({known().player, direction}).contains(room)) {
            state_ = Aiming{.direction = direction, .target = room};
            return Renew{};
        }
    }
    return Stay{};
}

Reply CaveScreen::click_while_aiming(Aiming aiming, Room room, Button button) {
    if (button == Button::Left && aiming.target == room) {
        return wish(Shoot{aiming.direction.value()});
    }
    return aim_at(room);
}

Reply CaveScreen::back_to_walking() {
    state_ = Walking{};
    remark_.reset();
    referee_.forget_hint();
    return Stay{};
}

Reply CaveScreen::click(Room room, Button button) {
    if (button == Button::Middle) {
        return clear_around(room);
    }
    if (const auto* aiming = std::get_if<Aiming>(&state_)) {
        return click_while_aiming(*aiming, room, button);
    }
    if (button == Button::Right) {
        return use_cursor(room, Purpose::Mark);
    }
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        return use_cursor(room, pointing->purpose);
    }
    return use_cursor(room, Purpose::Walk);
}

/// Chords on a room that shows a count. On any other room it does nothing.
Reply CaveScreen::clear_around(Room room) {
    const bool shows_count = warnings_count(known().rules.twists) && known().warned.contains(room);
    if (!shows_count) {
        return Stay{};
    }
    return wish(turn::Chord{room});
}

} // namespace lair::ui
