#include "ui/screens/screens.hpp"

#include "ui/parts/cards.hpp"
#include "ui/parts/menu.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

turn::Referee referee_for(const learn::Lesson& lesson, const Settings& settings) {
    const Rules& rules = lesson.cave.rules();
    return {lesson,
            audience_for(Letters::in_cave(settings.style.keys, rules.game, Mode::Custom), rules)};
}

class LessonScreen final : public CaveScreen {
public:
    LessonScreen(Context& context, std::size_t index)
        : CaveScreen(context, referee_for(learn::lessons()[index], context.settings)),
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
    const learn::Lesson& lesson() const { return learn::lessons()[index_]; }

    Reply after(const turn::Turn& /*turn*/) override {
        if (run().won()) {
            settings().lessons_done.insert(lesson().name);
        }
        return Stay{};
    }

    Binding way_out() override { return closes(input::back); }

    CaveView view() const override {
        CaveView view = CaveScreen::view();
        view.header = {lesson().title,
                       {fmt::format("Lesson {} of {}", index_ + 1, learn::lessons().size())}};
        view.panel.unranked.reset();
        if (run().won()) {
            view.panel.headings = {{" Well done! ", badge(Ink::Gold)}};
        }
        return view;
    }

    Reply next_lesson() {
        if (index_ + 1 == learn::lessons().size()) {
            return confirm(context(), "Go on to an Expedition? It has seven caves, and one life.",
                           [] { return Request(Order::expedition()); });
        }
        return Replace{std::make_unique<LessonScreen>(context(), index_ + 1)};
    }

    std::size_t index_;
};

std::vector<Entry> lesson_entries(Context& context) {
    std::vector<Entry> list;
    for (const learn::Lesson& lesson : learn::lessons()) {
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
    const auto lessons = learn::lessons();
    const auto next = std::ranges::find_if(lessons, [&](const learn::Lesson& lesson) {
        return !context.settings.lessons_done.contains(lesson.name);
    });
    return menu(context, "Learn to play", [&context] { return lesson_entries(context); },
                static_cast<std::size_t>(next - lessons.begin()) % lessons.size(),
                {closes(input::back), general_help(context)});
}

} // namespace lair::ui
