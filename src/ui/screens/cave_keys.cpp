// Which inputs the cave's screen takes in each of its states. The key bar has room for few of them,
// so each list has the most useful first, and leaves off the bar those that matter little just now.
#include "ui/screens/cave_screen.hpp"

#include "ui/screens/screens.hpp"

namespace lair::ui {

Letters CaveScreen::letters() const {
    return Letters::in_cave(settings().style.keys, known().rules.game, run().mode());
}

std::vector<Binding> CaveScreen::bindings() {
    std::vector<Binding> list = state_bindings();
    list.push_back(cave_help(context(), known(), run().mode()));
    return list;
}

std::vector<Binding> CaveScreen::state_bindings() {
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        return pointing_bindings(*pointing);
    }
    if (std::holds_alternative<AboveMap>(state_)) {
        return above_map_bindings();
    }
    if (const auto* aiming = std::get_if<Aiming>(&state_)) {
        return aiming_bindings(*aiming);
    }
    return walking_bindings();
}

std::vector<Binding> CaveScreen::walking_bindings() {
    const bool has_counts = warnings_count(known().rules.twists);
    const bool offers_chord = chord_is_useful();
    // The key for shooting, or an Expedition's own keys, take the place of the odds on the key bar.
    const bool bar_has_room_for_odds = !known().rules.has_wumpus() && !run().kind().has_doors();
    const Binding walk{input::walk, [this](const Press& press) { return step(press); }};

    // A chord enters the other rooms of each count whose hazards are all found or marked. When that
    // would be useful, it takes the place of the arrows on the key bar.
    std::vector<Binding> list{listed_if(!offers_chord, walk)};
    if (can_chord()) {
        list.push_back(listed_if(offers_chord, wishes(input::chord, turn::Chord{})));
    }
    list.push_back(wishes(input::explore, turn::Explore{}));
    list.push_back(listed_if(has_counts, opens_cursor(input::look, Purpose::Walk)));
    list.push_back(opens_cursor(input::mark, Purpose::Mark));
    if (can_shoot()) {
        list.push_back(draws_bow());
    }
    if (run().allows(Descend{})) {
        list.push_back(wishes(input::descend, Descend{}));
    }
    list.push_back(wishes(input::hint, turn::Hint{}));
    if (has_stone()) {
        list.push_back(opens_cursor(input::throw_stone, Purpose::Throw));
    }
    list.push_back(listed_if(bar_has_room_for_odds, wishes(input::odds, turn::SeeOdds{})));
    // Esc puts away a remark, if one is shown, before it offers to leave.
    list.push_back(remark_ ? goes_back_to_walking(input::back) : way_out());
    // A fumble is a letter that means nothing, and it costs a step. Its binding takes any letter,
    // so it must come after the others.
    if (run().allows(Fumble{})) {
        list.push_back(wishes(input::fumble, Fumble{}));
    }
    return list;
}

std::vector<Binding> CaveScreen::pointing_bindings(Pointing pointing) {
    const Room room = pointing.cursor;
    std::vector<Binding> list;
    list.emplace_back(input::point, [this](const Press& press) { return move_cursor(press); });
    list.push_back(uses_cursor(enter_input(pointing), room, pointing.purpose));
    list.push_back(goes_back_to_walking(input::close_cursor));
    if (has_stone()) {
        list.push_back(uses_cursor(input::throw_stone, room, Purpose::Throw));
    }
    const std::optional<text::Citation> clue = clue_under_cursor();
    list.push_back(uses_cursor(clue ? pin_input(*clue) : input::mark, room, Purpose::Mark));
    list.push_back(wishes(input::why, turn::Hint{.room = room}));
    list.push_back(wishes(input::odds, turn::SeeOdds{}));
    list.push_back(wishes(input::explore, turn::Explore{}));
    if (can_chord()) {
        list.push_back(wishes(input::chord, turn::Chord{}));
    }
    if (can_shoot()) {
        list.push_back(draws_bow());
    }
    if (run().allows(Descend{})) {
        list.push_back(wishes(input::descend, Descend{}));
    }
    return list;
}

/// A shot takes a direction and then Enter, so that a key pressed from habit cannot waste the
/// player's one arrow.
std::vector<Binding> CaveScreen::aiming_bindings(Aiming aiming) {
    std::vector<Binding> list;
    list.emplace_back(input::aim, [this](const Press& press) { return aim(press.direction); });
    if (aiming.direction) {
        list.push_back(wishes(input::release_arrow, Shoot{*aiming.direction}));
    }
    list.push_back(goes_back_to_walking(input::back));
    list.push_back(wishes(input::odds, turn::SeeOdds{}));
    return list;
}

Binding CaveScreen::wishes(const Input& input, const turn::Wish& wanted) {
    return {input, [this, wanted] { return wish(wanted); }};
}

Binding CaveScreen::opens_cursor(const Input& input, Purpose purpose) {
    return {input, [this, purpose] { return open_cursor(purpose); }};
}

Binding CaveScreen::uses_cursor(const Input& input, Room room, Purpose purpose) {
    return {input, [this, room, purpose] { return use_cursor(room, purpose); }};
}

Binding CaveScreen::draws_bow() {
    return {input::shoot, [this] { return aim(std::nullopt); }};
}

Binding CaveScreen::goes_back_to_walking(const Input& input) {
    return {input, [this] { return back_to_walking(); }};
}

/// The input for Enter, labelled with what it would do at the cursor. While marking or throwing it
/// has no label, since the key bar already shows the key for that.
Input CaveScreen::enter_input(Pointing pointing) const {
    if (pointing.purpose != Purpose::Walk) {
        return input::use_cursor;
    }
    const turn::Wish meant = referee_.pointed_at(pointing.cursor);
    if (std::holds_alternative<turn::Aim>(meant)) {
        return input::aim_there;
    }
    return std::holds_alternative<turn::Chord>(meant) ? input::chord_there : input::walk_there;
}

/// Whether the cave has counts or tallies, which a chord needs.
bool CaveScreen::can_chord() const {
    return warnings_count(known().rules.twists) || !known().tallies.empty();
}

/// Whether a chord would enter any room that is not plainly safe anyway.
bool CaveScreen::chord_is_useful() const {
    const RoomSet would_enter = referee_.rooms_opened_by(turn::Chord{});
    return !(would_enter - plainly_safe(known())).empty();
}

} // namespace lair::ui
