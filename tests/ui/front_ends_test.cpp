#include "ui/player.hpp"

#include "lair/core/strings.hpp"
#include "lair/line/dialogues.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/text/words.hpp"

#include <doctest/doctest.h>

#include <cstdio>
#include <fmt/ranges.h>

namespace lair::test {
namespace {

std::vector<Action> advised_game(const Plan& plan) {
    Run run(plan);
    std::vector<Action> actions;
    while (!run.over()) {
        for (const Action& action : advised_actions(run)) {
            run.act(action);
            actions.push_back(action);
        }
    }
    return actions;
}

std::string record_on_screen(const Plan& plan, const std::vector<Action>& actions) {
    std::string record;
    Player player;
    player.interface.show_run(player.run.emplace(store::run_recorded_in(record, plan)));
    for (const Action& action : actions) {
        player.act(action);
    }
    return record;
}

struct Dialogue {
    std::string record;
    std::string said;
};

Dialogue in_lines(const Plan& plan, const std::string& answers,
                  void (*play)(Run&, line::Console&)) {
    using File = std::unique_ptr<std::FILE, void (*)(std::FILE*)>;
    const auto close = [](std::FILE* file) { std::fclose(file); };
    Dialogue dialogue{"", std::string(100'000, '\0')};
    const File input(std::tmpfile(), close);
    const File output(::fmemopen(dialogue.said.data(), dialogue.said.size(), "w"), close);
    std::fputs(answers.c_str(), input.get());
    REQUIRE(std::fseek(input.get(), 0, SEEK_SET) == 0);
    line::Console console(input.get(), output.get(), false);
    Run run = store::run_recorded_in(dialogue.record, plan);
    play(run, console);
    console.flush();
    return {dialogue.record, dialogue.said.substr(0, dialogue.said.find('\0'))};
}

std::string in_one_line(std::string_view text) {
    return fmt::format("{}", fmt::join(split_words(text), " "));
}

std::string classic_answer(GameId game, const Action& action) {
    const std::string_view letters = text::words_of(game).letters;
    if (const auto* shot = std::get_if<Shoot>(&action)) {
        return {text::shoot_letter, '\n', letters[ordinal(shot->direction)]};
    }
    return {letters[ordinal(std::get<Step>(action).direction)]};
}

void by_ear(Run& run, line::Console& console) {
    line::play_by_ear(run, console);
}

} // namespace

TEST_CASE("the same game gives the same record on screen, in the classic dialogue and by ear") {
    for (Seed seed = 0; seed < 10; ++seed) {
        const GameId game = all_games.at(seed % all_games.size());
        const Plan plan = make_plan(Order::standard(game, Mode::Classic), seed, {});
        const std::vector<Action> actions = advised_game(plan);
        std::string typed;
        std::string spoken;
        for (const Action& action : actions) {
            typed += classic_answer(game, action) + '\n';
            spoken += spelling(action) + '\n';
        }
        const std::string record = record_on_screen(plan, actions);
        CHECK(store::parse_record(record).run.over());
        CHECK(in_lines(plan, typed, line::play_classic).record == record);
        CHECK(in_lines(plan, spoken, by_ear).record == record);
    }
}

TEST_CASE("an Expedition leaves the same record and tells the same facts, by eye and by ear") {
    struct Beat {
        std::string_view keys;
        std::string_view words;
        std::string_view fact;
    };
    const std::vector<Beat> story{
        {"1", "door 1", "Depth 1 of 7: the Porch"},
        {"m down m esc", "mark a2", ""},
        {"tab", "explore", "Your mark on A2 was wrong."},
        {"n", "descend", "The gold is found, and you have 0 gems. You earn a stone."},
        {"n 1 down down", "door 1\ndown\ndown", ""},
        {"t right enter", "throw b3", "a monster is in B3"},
        {"right", "right", "You know that B3 is deadly. Enter it?"},
        {"y", "yes", "Your charm shatters"},
        {"x up up right enter", "go b1", ""},
        {"tab", "explore", "The way down is open"},
        {"tab", "explore", "Won with luck: a charm saved your life."},
        {"n 2 i", "door 2\nhint", "Hints and odds make this game"},
        {"y", "yes", " again to "},
        {"esc esc g", "give up", "Give up? The cave is revealed"},
        {"y n", "yes", "Your Expedition ends at depth 3 of 7, with a score of 1."}};

    std::string record;
    Player player;
    player.interface.resize({200, 60});
    player.interface.show_run(
        player.run.emplace(store::run_recorded_in(record, tiny_expedition())));
    std::string answers;
    for (const Beat& beat : story) {
        player.press(beat.keys);
        CHECK_MESSAGE(player.sees(beat.fact), beat.fact);
        answers += fmt::format("{}\n", beat.words);
    }
    const Dialogue spoken = in_lines(tiny_expedition(), answers, by_ear);
    CHECK(spoken.record == record);
    for (const Beat& beat : story) {
        CHECK_MESSAGE(has(in_one_line(spoken.said), beat.fact), beat.fact);
    }
}

} // namespace lair::test
