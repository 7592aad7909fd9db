// The menu of lessons, and the screen on which one is played.
#include "ui/screens/screens.hpp"

#include "ui/parts/menu.hpp"
#include "ui/screens/cave_screen.hpp"
#include "ui/screens/refereeing.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

turn::Referee referee_of(const turn::Lesson& lesson) {
    return {lesson, audience_for(lesson.cave.rules())};
}

/// Plays one lesson. Once it is won, the screen shows no message but the lesson's closing words,
/// and leads to the next lesson.
class LessonScreen final : public CaveScreen {
public:
    LessonScreen(Context& context, std::size_t index)
        : CaveScreen(context, referee_of(turn::lessons()[index])), index_(index) {}

    bool has_own_run() const override { return true; }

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
        if (!run().won()) {
            return Stay{};
        }
        settings().lessons_and_tips_done.insert(lesson().name);
        return Renew{};
    }

    Binding way_out() override { return closes(input::back); }

    CaveView view() const override {
        CaveView shown = CaveScreen::view();
        shown.header = {.title = lesson().title,
                        .mode = fmt::format("Lesson {} of {}", index_ + 1, turn::lessons().size())};
        if (run().won()) {
            shown.panel.banner = {"Well done!", badge(Ink::Gold)};
            shown.panel.portrait = sprite_for(run().game().ending().value().fate);
        }
        return shown;
    }

    /// The last lesson leads into an Expedition.
    Reply next_lesson() {
        const std::size_t next = index_ + 1;
        if (next == turn::lessons().size()) {
            return Request(Order::expedition());
        }
        return Replace{std::make_unique<LessonScreen>(context(), next)};
    }

    std::size_t index_;
};

bool is_lesson_done(const turn::Lesson& lesson, const Settings& settings) {
    return settings.lessons_and_tips_done.contains(lesson.name);
}

std::vector<Entry> lesson_entries(Context& context) {
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < turn::lessons().size(); ++index) {
        const turn::Lesson& lesson = turn::lessons()[index];
        const auto begin = [&context, index] {
            return Push{std::make_unique<LessonScreen>(context, index)};
        };
        Entry entry{.label = lesson.title,
                    .note = "A wrong step is taken back, and nothing is scored.",
                    .choose = begin};
        if (is_lesson_done(lesson, context.settings)) {
            entry.detail = "✓ done";
        }
        entries.push_back(entry);
    }
    return entries;
}

/// The index of the first lesson that is not done or, if all are, of the first lesson.
std::size_t lesson_to_offer(const Settings& settings) {
    for (std::size_t index = 0; index < turn::lessons().size(); ++index) {
        if (!is_lesson_done(turn::lessons()[index], settings)) {
            return index;
        }
    }
    return 0;
}

} // namespace

ScreenPtr lessons_menu(Context& context) {
    const Binding help = general_help(context, context.settings.game);
    return menu_screen(context, {.heading = "Learn to play",
                                 .entries = [&context] { return lesson_entries(context); },
                                 .first_selected = lesson_to_offer(context.settings),
                                 .keys = {closes(input::back), help}});
}

} // namespace lair::ui
