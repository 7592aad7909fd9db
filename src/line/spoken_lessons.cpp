// The lessons in the spoken dialogue: choosing one, playing it, and going on to the next.
#include "lair/line/menu.hpp"

#include "lair/text/names.hpp"
#include "lair/text/words.hpp"
#include "lair/turn/lesson.hpp"
#include "line/questions.hpp"
#include "line/spoken_answers.hpp"
#include "line/spoken_descriptions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

using turn::Lesson;

/// Lists the lessons, and returns the index of the chosen one, or nothing if the player leaves. The
/// default is the first lesson that is not done. When all are done, it is the entry after them,
/// which leaves.
std::optional<std::size_t> ask_lesson(const Settings& settings, Console& console) {
    const std::span<const Lesson> lessons = turn::lessons();
    const auto is_done = [&settings](const Lesson& lesson) {
        return settings.lessons_and_tips_done.contains(lesson.name);
    };
    std::vector<std::string> lines;
    for (const Lesson& lesson : lessons) {
        lines.push_back(is_done(lesson) ? lesson.title + ", done" : lesson.title);
    }
    lines.emplace_back("Leave the lessons");

    const auto first_undone = std::ranges::find_if_not(lessons, is_done);
    const auto usual = static_cast<std::size_t>(first_undone - lessons.begin());
    const std::size_t choice = choose(console, "Learn to play", lines, usual);
    if (choice == lessons.size()) {
        return std::nullopt;
    }
    return choice;
}

/// Plays one lesson. Returns true if the player wins it, and false if they give it up.
bool learn_by_ear(const Lesson& lesson, Console& console) {
    const Rules& rules = lesson.cave.rules();
    const std::string_view thing_to_mark = rules.has_wumpus() ? "wumpus" : "monster";
    turn::Audience pupil = spoken_audience(thing_to_mark);
    pupil.scored = false;
    turn::Referee referee(lesson, pupil);

    console.tell(
        fmt::format("{}. {}. Type help for the commands.", lesson.title, text::describe(rules)));
    console.tell(cave_features(referee.known()));
    console.tell(whereabouts(referee.run().attempt()));
    console.tell(referee.task().value().text);
    while (!referee.over()) {
        answer_one_command(referee, console);
    }
    return referee.run().won();
}

} // namespace

Request take_lessons(Settings& settings, Console& console, const Save& save) {
    const std::span<const Lesson> lessons = turn::lessons();
    std::optional<std::size_t> current = ask_lesson(settings, console);
    while (current) {
        const Lesson& lesson = lessons[*current];
        const bool won = learn_by_ear(lesson, console);
        if (!won) {
            current = ask_lesson(settings, console);
            continue;
        }
        settings.lessons_and_tips_done.insert(lesson.name);
        save();

        const std::size_t next = *current + 1;
        if (next == lessons.size()) {
            if (agrees(console, "Go on to an Expedition")) {
                return Order::expedition();
            }
            break;
        }
        if (!agrees(console, "Go on to " + lessons[next].title)) {
            break;
        }
        current = next;
    }
    return OpenMenu{};
}

} // namespace lair::line
