#include "ui/screens/screens.hpp"

#include "lair/learn/coach.hpp"
#include "ui/parts/menu.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

learn::Controls controls_for(const Settings& settings, const learn::Lesson& lesson) {
    const Letters letters =
        Letters::in_cave(settings.style.keys, lesson.cave.rules().game, Mode::Custom);
    const auto press = [&](Input input) { return "press " + key_name(input, letters); };
    return {.walk = "press an arrow key",
            .explore = press(Input::Explore),
            .mark = fmt::format("{}, point at it, {} {}, then Esc", press(Input::Mark),
                                key_name(Input::Mark, letters),
                                lesson.cave.rules().has_wumpus() ? "twice for (W)" : "again"),
            .shoot = press(Input::Shoot) + ", an arrow key, then Enter",
            .hint = press(Input::Hint)};
}

class LessonScreen final : public CaveScreen {
public:
    LessonScreen(Context& context, std::size_t index)
        : CaveScreen(context), index_(index),
          coach_(learn::lessons()[index], controls_for(context.settings, learn::lessons()[index]),
                 text::Voice::Screen) {}

    void draw(Frame& frame, Rect area) override {
        if (coach_.done()) {
            view().draw(frame, area, context());
        } else {
            CaveScreen::draw(frame, area);
        }
    }

    std::vector<Binding> bindings() override {
        if (!coach_.done()) {
            return CaveScreen::bindings();
        }
        return {{Input::GoOn, [this] { return next_lesson(); }}, way_out()};
    }

private:
    const Run& run() const override { return coach_.run(); }

    Outcome carry_out(const Action& action) override {
        stage_before_ = coach_.stage();
        return coach_.act(action);
    }

    bool interrupts() const override { return coach_.stage() != stage_before_; }

    Reply after_actions() override {
        if (coach_.done()) {
            settings().lessons_done.insert(coach_.lesson().name);
        }
        return Stay{};
    }

    Binding way_out() override { return closes(Input::Back); }

    CaveView view() const override {
        CaveView view = CaveView::of(run());
        view.header = {coach_.lesson().title,
                       {fmt::format("Lesson {} of {}", index_ + 1, learn::lessons().size())}};
        view.panel.unranked.reset();
        std::erase_if(view.panel.cave, [](const Fact& fact) { return fact.label == "Score"; });
        const text::Remark remark = coach_.remark();
        view.scene.lit = remark.lit;
        view.remarks = {{remark.text, bold(coach_.done() ? Ink::Gold : Ink::Accent)}};
        if (coach_.done()) {
            view.panel.headings = {{" Well done! ", badge(Ink::Gold)}};
        }
        return view;
    }

    Reply next_lesson() {
        if (index_ + 1 == learn::lessons().size()) {
            return Close{};
        }
        return Replace{std::make_unique<LessonScreen>(context(), index_ + 1)};
    }

    std::size_t index_;
    learn::Coach coach_;
    std::size_t stage_before_ = 0; ///< the last action
};

class LessonsMenu : public Menu {
public:
    explicit LessonsMenu(Context& context) : Menu(context, "Learn to play") {
        const auto lessons = learn::lessons();
        const auto next = std::ranges::find_if_not(
            lessons, [this](const learn::Lesson& lesson) { return is_done(lesson); });
        select(static_cast<std::size_t>(next - lessons.begin()) % lessons.size());
    }

private:
    bool is_done(const learn::Lesson& lesson) const {
        return settings().lessons_done.contains(lesson.name);
    }

    std::vector<Entry> entries() override {
        std::vector<Entry> list;
        for (const learn::Lesson& lesson : learn::lessons()) {
            const std::size_t index = list.size();
            list.push_back({lesson.title, is_done(lesson) ? "✓ done" : "",
                            "A wrong step is taken back, and nothing is scored.", [this, index] {
                                return Push{std::make_unique<LessonScreen>(context(), index)};
                            }});
        }
        return list;
    }
};

} // namespace

ScreenPtr lessons_menu(Context& context) {
    return std::make_unique<LessonsMenu>(context);
}

} // namespace lair::ui
