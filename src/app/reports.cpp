// The commands that print something and end.
#include "lair/app/commands.hpp"

#include "lair/app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/archive.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

#include <chrono>
#include <unistd.h>
#include <utility>

namespace lair::app {
namespace {

/// One line on standard error, if that is a terminal and the work turns out to be long.
class Progress {
public:
    explicit Progress(std::uint64_t total) : total_(total) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { show(""); }

    void reached(std::uint64_t done) {
        if (on_terminal_ && Clock::now() >= next_) {
            show(fmt::format("played {} of {}", done, total_));
            next_ = Clock::now() + interval;
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{250};

    void show(const std::string& line) {
        if (!line.empty() || shown_ > 0) {
            std::fputs(('\r' + std::string(shown_, ' ') + '\r' + line).c_str(), stderr);
        }
        shown_ = line.size();
    }

    std::uint64_t total_;
    bool on_terminal_ = ::isatty(STDERR_FILENO) != 0;
    Clock::time_point next_ = Clock::now() + interval;
    std::size_t shown_ = 0;
};

void play_moves(Game& game, std::string_view moves) {
    const Rules& rules = game.known().rules;
    const std::string_view letters = text::words_of(rules.game).letters;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto direction = text::direction_of(moves[i], letters);
        const bool shot = rules.traits().hunt && lower(moves[i]) == text::shoot_letter;
        if (!direction && !shot) {
            throw UsageError(fmt::format("--moves has the unknown key {}; use {}, {}, {} and {}",
                                         quote(moves.substr(i, 1)), letters[0], letters[1],
                                         letters[2], letters[3]));
        }
        if (shot || std::holds_alternative<Ending>(game.act(Step{*direction}))) {
            throw UsageError(fmt::format("--moves ends the game at key {}; stop before it", i + 1));
        }
    }
}

} // namespace

void print_scores(line::Console& console) {
    store::Archive archive(state_folder(), warn);
    archive.unfinished(); // counts any game that ended as Lair was killed
    console.print(text::score_table(archive.scores()));
}

void print_caves(const Arguments& arguments, line::Console& console) {
    Order order = arguments.order;
    const Seed first = order.seed ? *order.seed : fresh_seed();
    const Date date = today();
    std::string_view separator;
    for (std::uint64_t i = 0; i < arguments.count.value_or(1); ++i) {
        order.seed = first + i;
        for (const Cave& cave : make_plan(order, first, date).caves) {
            console.print(std::exchange(separator, "\n"));
            console.print(to_grid(cave));
        }
    }
}

void print_odds(const Arguments& arguments, line::Console& console) {
    const Rules& rules = arguments.order.rules;
    Game game(store::load_world(arguments.file.value(), rules.game, rules.arrow));
    play_moves(game, arguments.moves);
    console.say(text::odds_grid(game.known()));
    for (const text::Remark& step : text::hint_steps(game.known(), text::Lists::Whole)) {
        console.say(step.text);
    }
}

void autoplay(const Arguments& arguments, line::Console& console) {
    constexpr double most_caves = 2'000'000;
    constexpr std::uint64_t usual_count = 1000;
    const Order& order = arguments.order;
    const Rules& rules = order.rules;
    const double caves = count_caves(rules);
    if (arguments.all && caves > most_caves) {
        throw UsageError("--all plays at most 2,000,000 caves, and these rules have more; use "
                         "--count, or a smaller cave");
    }
    const auto total =
        arguments.all ? static_cast<std::uint64_t>(caves) : arguments.count.value_or(usual_count);
    const Seed first = order.seed ? *order.seed : fresh_seed();
    console.say(fmt::format("{}, {} with {}: {}", text::words_of(rules.game).title,
                            name(rules.size),
                            text::counted(rules.hazards, text::words_of(rules.game).hazard),
                            arguments.all ? "every cave" : fmt::format("from seed {}", first)));
    console.flush();

    std::uint64_t played = 0;
    std::uint64_t won = 0;
    {
        Progress progress(total);
        Autoplayer player;
        const auto play = [&](const Cave& cave) {
            won += player.wins(cave) ? 1U : 0U;
            progress.reached(++played);
        };
        if (arguments.all) {
            for_each_cave(rules, play);
        }
        while (played < total) {
            play(generate(rules, order.least_grade, first + played));
        }
    }
    console.say(fmt::format("won {} of {} ({:.2f}%)", won, played,
                            100 * static_cast<double>(won) / static_cast<double>(played)));
}

} // namespace lair::app
