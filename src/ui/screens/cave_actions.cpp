// What the inputs of the cave's screen do.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/events.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

void add_to_motion(picture::Motion& motion, const Knowledge& before, const Action& action,
                   const Event& event) {
    if (const auto* shoot = std::get_if<Shoot>(&action)) {
        motion.shot = Shot{before.player, shoot->direction};
    }
    const auto* step = std::get_if<Step>(&action);
    if (step == nullptr || std::holds_alternative<Bumped>(event) ||
        std::holds_alternative<Spared>(event)) {
        return;
    }
    const Room next = next_to(before.player, step->direction);
    if (motion.path.empty()) {
        motion.path.push_back(before.player);
    }
    motion.path.push_back(next);
    motion.discovered |= RoomSet{next} - before.visited;
}

} // namespace

bool CaveScreen::perform(const Action& action) {
    const Knowledge before = known();
    const std::size_t decisions = run().attempt().decisions().size();
    const Outcome outcome = carry_out(action);
    if (const auto* taken_back = std::get_if<text::Remark>(&outcome)) {
        remark_ = *taken_back;
        return false;
    }
    const auto& event = std::get<Event>(outcome);
    auto& motion = context().motion;
    add_to_motion(motion ? *motion : motion.emplace(), before, action, event);
    just_bumped_ = std::holds_alternative<Bumped>(event);

    // On the way through visited rooms there is nothing to tell, and a hint stays up.
    const bool entered = std::holds_alternative<Entered>(event);
    const bool decided = run().attempt().decisions().size() > decisions;
    if (!entered || decided) {
        log_.note(before.rules, event, letters());
    }
    if (decided || interrupts() || std::holds_alternative<Sounded>(event)) {
        remark_.reset();
    }
    if (decided && !run().game().ending()) {
        if (const auto thought = text::afterthought(run().attempt().decisions().back())) {
            log_.say({*thought, plain(Ink::Safe)});
        }
    }
    return entered && !interrupts();
}

Reply CaveScreen::take_turn(const std::vector<Action>& actions) {
    if (const Objection objection =
            actions.empty() ? Objection{} : run().objection_to(actions[0])) {
        return say(text::capitalised(*objection) + '.');
    }
    state_ = Walking{};
    log_.begin_turn();
    const Knowledge before = known();
    const bool arrived =
        std::ranges::all_of(actions, [this](const Action& action) { return perform(action); });
    if (arrived && known().visited == before.visited) {
        log_.note(before.rules, text::standing(known()), letters());
    }
    return after_actions();
}

Reply CaveScreen::say(const std::string& message) {
    log_.begin_turn();
    log_.say({message, bold()});
    return Stay{};
}

Reply CaveScreen::step(const Press& press) {
    const Room next = next_to(known().player, press.direction);
    if (!known().rules.map.contains(next)) {
        return press.held && just_bumped_ ? say("A held key stops at the wall.")
                                          : take_turn({Step{press.direction}});
    }
    if (press.held && !(known().visited | plainly_safe(known())).contains(next)) {
        log_.say({fmt::format("A held key stops here: silence does not show {} safe. Press again "
                              "to enter it.",
                              name(next)),
                  bold()});
        return Stay{};
    }
    return walk_to(next);
}

Reply CaveScreen::walk_to(Room room) {
    if (!known().rules.map.contains(room)) {
        return say(name(room) + " is rock.");
    }
    const auto path = route(known(), room);
    if (!path) {
        return say(fmt::format("No way to {} is known yet. Pick a room next door to a visited one.",
                               name(room)));
    }
    std::vector<Action> steps;
    for (const Direction direction : *path) {
        steps.emplace_back(Step{direction});
    }
    const auto walk = [this, steps] { return take_turn(steps); };
    if (known().seen_deadly().contains(room)) {
        return confirm(context(), fmt::format("You know that {} is deadly. Enter it?", name(room)),
                       walk);
    }
    if (!known().visited.contains(room) && is_deadly(run().attempt().marks()[room])) {
        return confirm(context(), fmt::format("You marked {} as deadly. Enter it?", name(room)),
                       walk);
    }
    return walk();
}

Reply CaveScreen::explore() {
    state_ = Walking{};
    log_.begin_turn();
    for (auto path = next_exploration(known()); !path.empty(); path = next_exploration(known())) {
        if (!std::ranges::all_of(path, [this](Direction way) { return perform(Step{way}); })) {
            return after_actions();
        }
    }
    log_.say({"Silence shows no more safe rooms. The next step takes thought.", bold()});
    return after_actions();
}

Reply CaveScreen::point(Input purpose) {
    state_ = Pointing{known().player, purpose};
    log_.begin_turn();
    return Stay{};
}

Reply CaveScreen::use(const Pointing& pointing) {
    switch (pointing.purpose) {
    case Input::MarkThere: return cycle_mark(pointing.cursor);
    case Input::ThrowThere: return take_turn({Throw{pointing.cursor}});
    default: return walk_to(pointing.cursor);
    }
}

Reply CaveScreen::cycle_mark(Room room) {
    const Marked marked{room, next_mark(known().rules, run().attempt().marks()[room])};
    if (!run().allows(marked)) {
        return say("Marks are for unexplored rooms.");
    }
    const Outcome outcome = carry_out(marked);
    if (const auto* taken_back = std::get_if<text::Remark>(&outcome)) {
        remark_ = *taken_back;
    } else if (interrupts()) {
        remark_.reset();
    }
    return after_actions();
}

Reply CaveScreen::with_help(const std::function<void()>& show) {
    const auto accept = [this, show] {
        if (!run().attempt().helped()) {
            carry_out(Helped{});
        }
        show();
        return Stay{};
    };
    if (!run().ranked()) {
        return accept();
    }
    return confirm(context(),
                   "Hints and odds leave this game unranked: it will set no best score or streak. "
                   "Go ahead?",
                   accept);
}

Reply CaveScreen::hint(std::optional<Room> room) {
    return with_help([this, room] { remark_ = hinter_.next(known(), room); });
}

Reply CaveScreen::toggle_odds() {
    return with_help([this] { shows_odds_ = !shows_odds_; });
}

Reply CaveScreen::back_to_walking() {
    state_ = Walking{};
    remark_.reset();
    hinter_ = fresh_hinter();
    return Stay{};
}

} // namespace lair::ui
