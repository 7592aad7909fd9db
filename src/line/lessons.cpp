// The lessons by ear: choosing one, playing it, and going on to the next.
#include "lair/line/menu.hpp"
#include "lair/text/words.hpp"
#include "lair/turn/lesson.hpp"
#include "line/command.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

using turn::Lesson;
using Lessons = std::vector<const Lesson*>;

/// With null for the way out. A script knows the numbers of release 2, so newer lessons follow it.
Lessons lesson_list(const Console& console) {
    Lessons list{nullptr};
    for (const Lesson& lesson : turn::lessons()) {
        const bool last = lesson.added && console.scripted();
        list.insert(last ? list.end() : std::ranges::find(list, nullptr), &lesson);
    }
    return list;
}

const Lesson* ask_lesson(const Lessons& list, const Settings& settings, Console& console) {
    const auto is_done = [&](const Lesson* lesson) {
        return lesson != nullptr && settings.lessons_done.contains(lesson->name);
    };
    std::vector<std::string> items;
    std::ranges::transform(list, std::back_inserter(items), [&](const Lesson* lesson) {
        return lesson == nullptr ? "Leave the lessons"
                                 : lesson->title + (is_done(lesson) ? ", done" : "");
    });
    const auto usual = std::ranges::find_if_not(list, is_done) - list.begin();
    return list.at(choose(console, "Learn to play", items, static_cast<std::size_t>(usual)));
}

/// False if the player gives it up.
bool learn_by_ear(const Lesson& lesson, Console& console) {
    const Rules& rules = lesson.cave.rules();
    turn::Referee referee(
        lesson, listener(/*scored=*/false, nullptr, rules.has_wumpus() ? "wumpus" : "monster"));
    console.tell(
        fmt::format("{}. {}. Type help for the commands.", lesson.title, text::describe(rules)));
    console.tell(features(referee.known()) + whereabouts(referee.run().attempt()));
    console.tell(referee.task().value().text);
    while (!referee.over()) {
        if (!converse(referee, console)) {
            throw Quitting();
        }
    }
    return referee.run().won();
}

} // namespace

Request take_lessons(Settings& settings, Console& console, const Save& save) {
    const Lessons list = lesson_list(console);
    const Lesson* lesson = ask_lesson(list, settings, console);
    while (lesson != nullptr) {
        if (!learn_by_ear(*lesson, console)) {
            lesson = ask_lesson(list, settings, console);
            continue;
        }
        settings.lessons_done.insert(lesson->name);
        save();
        const auto next = std::next(std::ranges::find(list, lesson));
        lesson = next == list.end() ? nullptr : *next;
        if (lesson == nullptr && !console.scripted() &&
            ask_yes_or_no(console, "Go on to an Expedition", true)) {
            return Order::expedition();
        }
        if (lesson != nullptr && !ask_yes_or_no(console, "Go on to " + lesson->title, true)) {
            break;
        }
    }
    return OpenMenu{};
}

} // namespace lair::line
