// What the cave's screen shows, and which inputs it takes. cave_turns.cpp has what they do.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/words.hpp"
#include "ui/screens/screens.hpp"

namespace lair::ui {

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
    shown.log = log_.entries();
    shown.panel.reminder = text::rules_of(known().rules, run().mode());
    shown.on_click = [this](Room room, Button button) { return click(room, button); };
    if (shows_odds_) {
        scene.odds = referee_.odds();
    }
    std::optional<text::Remark> remark = remark_;
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        scene.cursor = pointing->cursor;
        shown.log.push_back({pointing_caption(pointing->purpose, letters()), bold()});
    } else if (const auto* aiming = std::get_if<Aiming>(&state_)) {
        remark = aim_caption(known(), aiming->direction, scene.odds, letters());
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
    list.emplace_back(Input::Help,
                      [this] { return Push{cave_help(context(), known().rules, run().mode())}; });
    return list;
}

Binding CaveScreen::wishing(Input input, const turn::Wish& wanted) {
    return {input, [this, wanted] { return wish(wanted); }};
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
                              wishing(Input::Explore, turn::Explore{})};
    add_shoot(list);
    if (run().allows(Descend{})) {
        list.push_back(wishing(Input::Descend, Descend{}));
    }
    if (has_stone()) {
        list.emplace_back(Input::Throw, [this] { return point(Input::ThrowThere); });
    }
    list.push_back(wishing(Input::Hint, turn::Hint{}));
    if (remark_) {
        list.emplace_back(Input::ClearHint, [this] { return back_to_walking(); });
    }
    list.emplace_back(Input::Mark, [this] { return point(Input::MarkThere); });
    list.push_back(wishing(Input::Odds, turn::SeeOdds{}));
    list.emplace_back(Input::Look, [this] { return point(Input::WalkThere); });
    if (!remark_) {
        list.push_back(way_out());
    }
    if (run().allows(Fumble{})) {
        list.push_back(wishing(Input::Fumble, Fumble{}));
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
        list.push_back(wishing(Input::Throw, Throw{pointing.cursor}));
    }
    list.emplace_back(Input::Mark, [this, &pointing] {
        return use({pointing.cursor, Input::MarkThere});
    });
    list.push_back(wishing(Input::Why, turn::Hint{pointing.cursor}));
    list.push_back(wishing(Input::Odds, turn::SeeOdds{}));
    list.push_back(wishing(Input::Explore, turn::Explore{}));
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
        list.push_back(wishing(Input::Loose, Shoot{*aiming.direction}));
    }
    list.emplace_back(Input::Back, [this] { return back_to_walking(); });
    list.push_back(wishing(Input::Odds, turn::SeeOdds{}));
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
        return use({room, Input::MarkThere});
    }
    const auto* pointing = std::get_if<Pointing>(&state_);
    return use({room, pointing != nullptr ? pointing->purpose : Input::WalkThere});
}

} // namespace lair::ui
