#include "ui/screens/screens.hpp"

#include "ui/parts/menu.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

class LessonScreen final : public CaveScreen {
public:
    LessonScreen(Context& context, std::size_t index)
        : CaveScreen(context,
                     {turn::lessons()[index], audience_for(turn::lessons()[index].cave.rules())}),
          index_(index) {}

    void draw(Frame& frame, Rect area) override {
        if (run().won()) {
            view().draw(frame, area, context());
        } else {
            CaveScreen::draw(frame, area);
        }
    }

    std::vector<Binding> bindings() override {
        if (!run().won()) {
            return CaveScreen::bindings();
        }
        return {{input::go_on, [this] { return next_lesson(); }}, way_out()};
    }

private:
    const turn::Lesson& lesson() const { return turn::lessons()[index_]; }

    Reply after(const turn::Turn& /*turn*/) override {
        if (run().won()) {
            settings().lessons_done.insert(lesson().name);
        }
        return Stay{};
    }

    Binding way_out() override { return closes(input::back); }

    CaveView view() const override {
        CaveView view = CaveScreen::view();
        view.header = {.title = lesson().title,
                       .mode = fmt::format("Lesson {} of {}", index_ + 1, turn::lessons().size())};
        if (run().won()) {
            view.panel.banner = {"Well done!", badge(Ink::Gold)};
            view.panel.trophy = sprite_for(run().game().ending().value().fate);
        }
        return view;
    }

    Reply next_lesson() {
        if (index_ + 1 == turn::lessons().size()) {
            return Request(Order::expedition());
        }
        return Replace{std::make_unique<LessonScreen>(context(), index_ + 1)};
    }

    std::size_t index_;
};

std::vector<Entry> lesson_entries(Context& context) {
    std::vector<Entry> list;
    for (const turn::Lesson& lesson : turn::lessons()) {
        list.push_back(
            {lesson.title, context.settings.lessons_done.contains(lesson.name) ? "✓ done" : "",
             "A wrong step is taken back, and nothing is scored.", [&context, index = list.size()] {
                 return Push{std::make_unique<LessonScreen>(context, index)};
             }});
    }
    return list;
}

} // namespace

ScreenPtr lessons_menu(Context& context) {
    const auto lessons = turn::lessons();
    const auto next = std::ranges::find_if(lessons, [&](const turn::Lesson& lesson) {
        return !context.settings.lessons_done.contains(lesson.name);
    });
    return menu(context, "Learn to play", [&context] { return lesson_entries(context); },
                static_cast<std::size_t>(next - lessons.begin()) % lessons.size(),
                {closes(input::back), general_help(context, context.settings.game)});
}

} // namespace lair::ui
