// What the cave's screen shows, and which inputs it takes. cave_actions.cpp has what they do.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/words.hpp"
#include "ui/screens/screens.hpp"

namespace lair::ui {

Letters CaveScreen::letters() const {
    return Letters::in_cave(settings().style.keys, known().rules.game, run().mode());
}

void CaveScreen::draw(Frame& frame, Rect area) {
    CaveView shown = view();
    picture::Scene& scene = shown.scene;
    shown.log = log_.entries();
    shown.panel.reminder = text::rules_of(known().rules, run().mode());
    shown.on_click = [this](Room room, Button button) { return click(room, button); };
    if (shows_odds_) {
        scene.odds.emplace(known());
    }
    std::optional<text::Remark> remark = remark_;
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        scene.cursor = pointing->cursor;
        shown.log.push_back({std::string(pointing_caption(pointing->purpose)), bold()});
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
    }
    shown.draw(frame, area, context());
}

std::vector<Binding> CaveScreen::bindings() {
    std::vector<Binding> list;
    if (auto* pointing = std::get_if<Pointing>(&state_)) {
        list = pointing_bindings(*pointing);
    } else if (auto* aiming = std::get_if<Aiming>(&state_)) {
        list = aiming_bindings(*aiming);
    } else {
        list = walking_bindings();
    }
    list.emplace_back(Input::Help,
                      [this] { return Push{cave_help(context(), known().rules, run().mode())}; });
    return list;
}

void CaveScreen::add_shoot(std::vector<Binding>& list) {
    if (run().allows(Shoot{Direction::Up})) {
        list.emplace_back(Input::Shoot, [this] {
            state_ = Aiming{};
            return Stay{};
        });
    }
}

std::vector<Binding> CaveScreen::walking_bindings() {
    std::vector<Binding> list{{Input::Walk, [this](const Press& press) { return step(press); }},
                              {Input::Explore, [this] { return explore(); }}};
    add_shoot(list);
    if (run().allows(Descend{})) {
        list.emplace_back(Input::Descend, [this] { return take_turn({Descend{}}); });
    }
    if (has_stone()) {
        list.emplace_back(Input::Throw, [this] { return point(Input::ThrowThere); });
    }
    list.emplace_back(Input::Hint, [this] { return hint(std::nullopt); });
    if (remark_) {
        list.emplace_back(Input::ClearHint, [this] { return back_to_walking(); });
    }
    list.emplace_back(Input::Mark, [this] { return point(Input::MarkThere); });
    list.emplace_back(Input::Odds, [this] { return toggle_odds(); });
    list.emplace_back(Input::Look, [this] { return point(Input::WalkThere); });
    if (!remark_) {
        list.push_back(way_out());
    }
    if (run().allows(Fumble{})) {
        list.emplace_back(Input::Fumble, [this] { return take_turn({Fumble{}}); });
    }
    return list;
}

std::vector<Binding> CaveScreen::pointing_bindings(Pointing& pointing) {
    const auto move_cursor = [this, &pointing](const Press& press) {
        const Room next = next_to(pointing.cursor, press.direction);
        pointing.cursor = known().rules.size().contains(next) ? next : pointing.cursor;
        return Stay{};
    };
    std::vector<Binding> list{{Input::Point, move_cursor},
                              {pointing.purpose, [this, &pointing] { return use(pointing); }},
                              {Input::CloseCursor, [this] { return back_to_walking(); }}};
    if (has_stone()) {
        list.emplace_back(Input::Throw,
                          [this, &pointing] { return take_turn({Throw{pointing.cursor}}); });
    }
    list.emplace_back(Input::Mark, [this, &pointing] { return cycle_mark(pointing.cursor); });
    list.emplace_back(Input::Why, [this, &pointing] { return hint(pointing.cursor); });
    list.emplace_back(Input::Odds, [this] { return toggle_odds(); });
    list.emplace_back(Input::Explore, [this] { return explore(); });
    add_shoot(list);
    return list;
}

/// The shot takes a direction and then Enter, so that no habit of the fingers wastes it.
std::vector<Binding> CaveScreen::aiming_bindings(Aiming& aiming) {
    std::vector<Binding> list{{Input::Aim, [&aiming](const Press& press) {
                                   aiming.direction = press.direction;
                                   return Stay{};
                               }}};
    if (aiming.direction) {
        list.emplace_back(Input::Loose,
                          [this, way = *aiming.direction] { return take_turn({Shoot{way}}); });
    }
    list.emplace_back(Input::Back, [this] { return back_to_walking(); });
    list.emplace_back(Input::Odds, [this] { return toggle_odds(); });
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
        return cycle_mark(room);
    }
    const auto* pointing = std::get_if<Pointing>(&state_);
    return use({room, pointing != nullptr ? pointing->purpose : Input::WalkThere});
}

} // namespace lair::ui
