#include "ui/player.hpp"

#include "lair/line/dialogues.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/text/words.hpp"

#include <doctest/doctest.h>

#include <cstdio>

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

std::string record_in_lines(const Plan& plan, const std::string& answers,
                            void (*dialogue)(Run&, line::Console&)) {
    using File = std::unique_ptr<std::FILE, void (*)(std::FILE*)>;
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const File input(std::tmpfile(), close);
    const File output(std::tmpfile(), close);
    std::fputs(answers.c_str(), input.get());
    REQUIRE(std::fseek(input.get(), 0, SEEK_SET) == 0);
    line::Console console(input.get(), output.get(), false);
    std::string record;
    Run run = store::run_recorded_in(record, plan);
    dialogue(run, console);
    return record;
}

std::string classic_answer(GameId game, const Action& action) {
    const std::string_view letters = text::words_of(game).letters;
    if (const auto* shot = std::get_if<Shoot>(&action)) {
        return {text::shoot_letter, '\n', letters[ordinal(shot->direction)]};
    }
    return {letters[ordinal(std::get<Step>(action).direction)]};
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
        CHECK(record_in_lines(plan, typed, line::play) == record);
        CHECK(record_in_lines(plan, spoken, line::play_by_ear) == record);
    }
}

} // namespace lair::test
