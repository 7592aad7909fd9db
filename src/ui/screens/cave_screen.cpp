// What the cave's screen shows, and which inputs it takes. cave_turns.cpp has what they do.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/words.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

text::Remark aim_caption(const Knowledge& known, std::optional<Direction> direction,
                         const std::optional<Odds>& odds) {
    if (!direction) {
        return {"Shoot which way? You have one arrow."};
    }
    const Shot shot{known.player, *direction};
    const RoomSet flight = known.rules.flight(shot);
    return {fmt::format("Aiming {}, {}{}. {} shoots.", spelling(shot.direction),
                        flight.empty() ? "straight into the wall"
                                       : "through " + text::counted(flight.size(), "room"),
                        odds ? ": " + text::a_risk_of(odds->risk(shot)) + " of missing" : "",
                        key_name(input::loose)),
            {.shot = shot}};
}

std::string pointing_caption(const Input& purpose) {
    if (purpose == input::walk_there) {
        return fmt::format("Point at a room. {} walks there, and {} explains it.",
                           key_name(purpose), key_name(input::why));
    }
    return fmt::format("Point at an unexplored room, and press {} to {}.", key_name(purpose),
                       purpose == input::mark ? "mark it" : "throw");
}

std::string room_caption(const Knowledge& known, const Odds& odds, Room room) {
    if (!known.rules.map.contains(room)) {
        return name(room) + " is rock.";
    }
    return fmt::format("{}: {} {}{}.", name(room), text::words_of(known.rules.game).hazard,
                       text::percent(odds.hazard(room)),
                       known.wumpus_lives() ? ", Wumpus " + text::percent(odds.wumpus(room)) : "");
}

/// The risk of the unexplored rooms on which the map prints none.
std::string odds_caption(const Knowledge& known, const Odds& odds) {
    const RoomSet rest =
        known.rules.rooms() - known.visited - known.seen_safe() - picture::rooms_with_odds(known);
    if (rest.empty()) {
        return "Each figure is the risk of entering that room.";
    }
    std::vector<Chance> risks;
    for (const Room room : rest) {
        risks.push_back(odds.risk(room));
    }
    const std::string low = text::percent(std::ranges::min(risks));
    const std::string high = text::percent(std::ranges::max(risks));
    return fmt::format("The risk in each unexplored room with no figure: {}.",
                       low == high ? low : low + " to " + high);
}

} // namespace

Letters CaveScreen::letters() const {
    return Letters::in_cave(settings().style.keys, known().rules.game, run().mode());
}

CaveView CaveScreen::view() const {
    CaveView view = CaveView::of(run());
    if (const auto task = referee_.task()) {
        view.scene.lit = task->lit;
        view.remarks = {{task->text, bold(run().game().won() ? Ink::Gold : Ink::Accent)}};
    }
    return view;
}

void CaveScreen::draw(Frame& frame, Rect area) {
    CaveView shown = view();
    picture::Scene& scene = shown.scene;
    shown.log = events_;
    shown.log.insert(shown.log.end(), notes_.begin(), notes_.end());
    shown.on_click = [this](Room room, Button button) { return click(room, button); };
    if (shows_odds_) {
        scene.odds = referee_.odds();
    }
    std::optional<text::Remark> remark = remark_;
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        scene.cursor = pointing->cursor;
        shown.log.insert(shown.log.begin() + std::ssize(events_),
                         {pointing_caption(pointing->purpose), bold()});
    } else if (const auto* aiming = std::get_if<Aiming>(&state_)) {
        remark = aim_caption(known(), aiming->direction, scene.odds);
    }
    if (remark) {
        scene.lit = remark->lit;
        for (Span& entry : shown.log) {
            entry.pen = faint;
        }
        shown.remarks = {{remark->text, bold(Ink::Accent)}};
    }
    if (scene.odds && !std::holds_alternative<Aiming>(state_)) {
        shown.remarks.push_back({scene.cursor ? room_caption(known(), *scene.odds, *scene.cursor)
                                              : odds_caption(known(), *scene.odds),
                                 plain()});
    } else if (shows_odds_ && !scene.odds) {
        shown.remarks.push_back({std::string(text::too_tangled), plain()});
    }
    shown.draw(frame, area, context());
}

std::vector<Binding> CaveScreen::bindings() {
    std::vector<Binding> list = match(
        state_, [this](Walking) { return walking_bindings(); },
        [this](Pointing& pointing) { return pointing_bindings(pointing); },
        [this](Aiming& aiming) { return aiming_bindings(aiming); });
    list.push_back(cave_help(context(), known().rules, run().mode()));
    return list;
}

Binding CaveScreen::wishing(const Input& input, const turn::Wish& wanted) {
    return {input, [this, wanted] { return wish(wanted); }};
}

Binding CaveScreen::shooting() {
    return {input::shoot, [this] {
                state_ = Aiming{};
                return Stay{};
            }};
}

/// The key bar has room for few, so it names those that matter in this cave, just now.
std::vector<Binding> CaveScreen::walking_bindings() {
    const bool counts = warnings_count(known().rules.twists);
    const RoomSet cleared = chorded(run().attempt().marks(), known(), {}) & known().frontier();
    const bool can_chord = !(cleared - plainly_safe(known())).empty(); // where Tab would not go
    std::vector<Binding> list;
    const auto add = [&](const Binding& binding, bool listed = true) {
        list.push_back(listed ? binding : unlisted(binding));
    };
    add({input::walk, [this](const Press& press) { return step(press); }}, !can_chord);
    if (counts || !known().tallies.empty()) {
        add(wishing(input::chord, turn::Chord{}), can_chord);
    }
    add(wishing(input::explore, turn::Explore{}));
    add({input::look, [this] { return point(input::walk_there); }}, counts);
    add({input::mark, [this] { return point(input::mark); }});
    if (run().allows(Shoot{Direction::Up})) {
        add(shooting());
    }
    if (run().allows(Descend{})) {
        add(wishing(input::descend, Descend{}));
    }
    add(wishing(input::hint, turn::Hint{}));
    if (has_stone()) {
        add({input::throw_stone, [this] { return point(input::throw_stone); }});
    }
    add(wishing(input::odds, turn::SeeOdds{}),
        !known().rules.has_wumpus() && !run().kind().has_doors());
    add(remark_ ? Binding{input::back, [this] { return back_to_walking(); }} : way_out());
    if (run().allows(Fumble{})) {
        add(wishing(input::fumble, Fumble{}));
    }
    return list;
}

std::vector<Binding> CaveScreen::pointing_bindings(Pointing& pointing) {
    const auto move_cursor = [this, &pointing](const Press& press) {
        const Room next = next_to(pointing.cursor, press.direction);
        pointing.cursor = known().rules.size().contains(next) ? next : pointing.cursor;
        return Stay{};
    };
    Input enter = pointing.purpose == input::walk_there ? input::walk_there : input::use_cursor;
    if (enter == input::walk_there &&
        std::holds_alternative<turn::Chord>(referee_.pointed_at(pointing.cursor))) {
        enter.label = input::chord.label;
    }
    std::vector<Binding> list{{input::point, move_cursor},
                              {enter, [this, &pointing] { return use(pointing); }},
                              {input::close_cursor, [this] { return back_to_walking(); }}};
    if (has_stone()) {
        list.push_back(wishing(input::throw_stone, Throw{pointing.cursor}));
    }
    list.emplace_back(input::mark, [this, &pointing] {
        return use({pointing.cursor, input::mark});
    });
    list.push_back(wishing(input::why, turn::Hint{pointing.cursor}));
    list.push_back(wishing(input::odds, turn::SeeOdds{}));
    list.push_back(wishing(input::explore, turn::Explore{}));
    if (run().allows(Shoot{Direction::Up})) {
        list.push_back(shooting());
    }
    return list;
}

/// The shot takes a direction and then Enter, so that no habit of the fingers wastes it.
std::vector<Binding> CaveScreen::aiming_bindings(Aiming& aiming) {
    std::vector<Binding> list{{input::aim, [&aiming](const Press& press) {
                                   aiming.direction = press.direction;
                                   return Stay{};
                               }}};
    if (aiming.direction) {
        list.push_back(wishing(input::loose, Shoot{*aiming.direction}));
    }
    list.emplace_back(input::back, [this] { return back_to_walking(); });
    list.push_back(wishing(input::odds, turn::SeeOdds{}));
    return list;
}

Reply CaveScreen::click(Room room, Button button) {
    if (auto* aiming = std::get_if<Aiming>(&state_)) {
        for (const Direction way : all_directions) {
            if (known().rules.flight({known().player, way}).contains(room)) {
                aiming->direction = way;
            }
        }
        return Stay{};
    }
    if (button == Button::Right) {
        return use({room, input::mark});
    }
    const auto* pointing = std::get_if<Pointing>(&state_);
    return use({room, pointing != nullptr ? pointing->purpose : input::walk_there});
}

} // namespace lair::ui
