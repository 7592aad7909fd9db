#include "lair/ui/menus.hpp"

#include "lair/learn/lesson.hpp"
#include "lair/ui/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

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
            list.push_back({fmt::format("{}  {}", index + 1, lesson.title),
                            is_done(lesson) ? "✓ done" : "",
                            "A wrong step is taken back, and nothing is scored.",
                            [this, index] { return Push{lesson_screen(context(), index)}; }});
        }
        return list;
    }
};

} // namespace

ScreenPtr lessons_menu(Context& context) {
    return std::make_unique<LessonsMenu>(context);
}

} // namespace lair::ui
