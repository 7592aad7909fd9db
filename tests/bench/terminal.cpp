// Lair beside NetHack and nudoku on a pseudo-terminal, taking turns in one run. Debian's
// nethack-console and nudoku are left out if they are not installed. See docs/performance.md.
#include "bench/samples.hpp"
#include "lair/generate/generate.hpp"
#include "lair/text/words.hpp"
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <list>
#include <thread>
#include <utility>

namespace lair::bench {
namespace {

using namespace std::chrono_literals;
using test::Path;
using test::Words;

constexpr int rounds = 20;
constexpr std::size_t keys_per_round = 30;
constexpr Size usual_window{80, 24};
constexpr Size large_window{230, 62};
constexpr std::string_view yardstick = "nethack, in the dungeon";

struct Contestant {
    std::string name;
    Words command;
    Words keys;
    Size window = usual_window;
    bool taps = false;             ///< waits before it repeats a key, which would count as held
    std::string opening{};         ///< keys that are not timed
    std::function<void()> reset{}; ///< before each round
    test::Sandbox sandbox{};
    Samples first_screen{};
    Samples key{};
    Samples bytes{};
    Samples memory{};
};

/// The time from `start` to the last byte before the program falls silent, if it sends any.
std::optional<double> frame_time(test::Pty& pty, Clock::time_point start,
                                 std::chrono::milliseconds first_byte) {
    std::optional<double> last;
    while (pty.receive(last ? 8ms : first_byte)) {
        last = milliseconds_since(start);
    }
    return last;
}

void play_round(Contestant& contestant) {
    if (contestant.reset) {
        contestant.reset();
    }
    const auto start = Clock::now();
    test::Pty pty(contestant.sandbox, contestant.command, contestant.window);
    contestant.first_screen.add(frame_time(pty, start, 2000ms).value());
    pty.send(contestant.opening);
    while (pty.receive(100ms)) {
    }
    std::string previous;
    for (const std::string& key : contestant.keys) {
        if (std::exchange(previous, key) == key && contestant.taps) {
            std::this_thread::sleep_for(110ms);
        }
        const std::size_t before = pty.output().size();
        const auto pressed = Clock::now();
        pty.send(key);
        if (const auto time = frame_time(pty, pressed, 30ms)) {
            contestant.key.add(*time);
            contestant.bytes.add(static_cast<double>(pty.output().size() - before));
        }
    }
    contestant.memory.add(static_cast<double>(pty.process_status("VmHWM")) / 1024);
}

Words cycling(const Words& keys) {
    Words all;
    while (all.size() < keys_per_round) {
        all.push_back(keys[all.size() % keys.size()]);
    }
    return all;
}

Contestant& add(std::list<Contestant>& all, std::string_view name, Words command, Words keys) {
    Contestant& contestant = all.emplace_back();
    contestant.name = name;
    contestant.command = std::move(command);
    contestant.keys = std::move(keys);
    return contestant;
}

Words lair_with(Words arguments) {
    arguments.insert(arguments.begin(), test::lair_program());
    arguments.emplace_back("--no-animation");
    return arguments;
}

struct Walk {
    Words arguments; ///< that begin its cave
    Words keys;      ///< the advisor's steps, short of the move that ends the game
};

/// In the first fair cave where it has enough steps.
Walk advised_walk(const Rules& rules, std::size_t least_steps) {
    for (Seed seed = 0;; ++seed) {
        Run run = test::played(generate(rules, 0, seed));
        std::vector<Action> actions = test::play_by_advice(run);
        actions.pop_back();
        Walk walk{{std::string(spelling(rules.game)), "--fair", "--size", name(rules.size()),
                   "--seed", std::to_string(seed)},
                  {}};
        for (const Action& action : actions) {
            const Direction way = std::get<Step>(action).direction;
            walk.keys.emplace_back(1, text::words_of(rules.game).letters[ordinal(way)]);
        }
        if (walk.keys.size() >= least_steps) {
            return walk;
        }
    }
}

Contestant& add_walk(std::list<Contestant>& all, std::string_view name, const Walk& walk) {
    Contestant& lair = add(all, name, lair_with(walk.arguments), walk.keys);
    lair.taps = true;
    return lair;
}

/// Times only its last steps. A key that does nothing keeps the others from counting as held.
Contestant& add_end_of_walk(std::list<Contestant>& all, std::string_view name, const Walk& walk) {
    const auto split = walk.keys.end() - keys_per_round;
    Contestant& lair = add_walk(all, name, {walk.arguments, {split, walk.keys.end()}});
    lair.opening = fmt::format("{}", fmt::join(walk.keys.begin(), split, "z"));
    return lair;
}

/// The same games in 256 colours and in 24 bits.
void add_games(std::list<Contestant>& all, bool direct) {
    const auto first = std::ssize(all);
    const Walk hunt = advised_walk(Rules::classic(GameId::Wumpus), 20);
    const Walk long_hunt = advised_walk(Rules::sized(GameId::Wumpus, largest_cave), 150);
    add(all, "lair, menu", lair_with({}), cycling({"\033[B"}));
    add_walk(all, "lair, Monsters' World", advised_walk(Rules::classic(GameId::Monsters), 14));
    add_walk(all, "lair, Hunt the Wumpus", hunt);
    add_end_of_walk(all, "lair, 20x12 with odds", long_hunt).opening += 'o';
    add_walk(all, "lair, 230x62, a move", hunt).window = large_window;
    add(all, "lair, 230x62, all redrawn", lair_with(hunt.arguments), cycling({"\f"})).window =
        large_window;
    for (auto game = std::next(all.begin(), first); direct && game != all.end(); ++game) {
        game->name += ", 24-bit";
        game->sandbox.environment["COLORTERM"] = "truecolor";
    }
}

void add_long_histories(std::list<Contestant>& all) {
    const Contestant& veteran =
        add(all, "lair, menu, 10,000 games", lair_with({}), cycling({"\033[B"}));
    for (int game = 0; game < 10'000; ++game) {
        veteran.sandbox.write(veteran.sandbox.state() / fmt::format("finished/{}.lair", game),
                              test::test_file("data/v1/lost.lair"));
    }
    veteran.sandbox.shell("lair scores");

    const Contestant& marathon =
        add(all, "lair, after 100,000 steps", lair_with({"resume"}), cycling({"w", "s"}));
    marathon.sandbox.write(marathon.sandbox.state() / "playing/a.lair",
                           test::test_file("data/v1/unfinished.lair"));
    marathon.sandbox.shell("yes a | head -n 100000 | lair resume >/dev/null");
}

/// NetHack is started without its shell wrapper, and in a playground of its own.
void add_nethack(std::list<Contestant>& all, std::string_view name, const std::string& options,
                 Words keys) {
    const Path installed = "/usr/lib/games/nethack";
    if (!store::is_there(installed / "nethack-console")) {
        return;
    }
    Contestant& nethack = add(all, name, {}, std::move(keys));
    const Path playground = nethack.sandbox.home() / "playground";
    nethack.command = {installed / "nethack-console", "-d", playground, "-u", "bench"};
    nethack.sandbox.environment["NETHACKOPTIONS"] = options;
    nethack.opening = nethack.keys.empty() ? "" : "\033\033";
    nethack.reset = [&sandbox = nethack.sandbox, installed, playground] {
        std::filesystem::remove_all(playground);
        for (const char* file : {"perm", "record", "logfile", "xlogfile", "save/none"}) {
            sandbox.write(playground / file, "");
        }
        for (const char* file : {"nhdat", "symbols"}) {
            std::filesystem::create_symlink(installed / file, playground / file);
        }
    };
}

void print_figures(const std::list<Contestant>& all) {
    fmt::print("{:<36}{:>14}{:>10}{:>10}{:>8}{:>12}{:>10}{:>8}\n", "medians, unless named",
               "first screen", "key", "key, p99", "bytes", "most bytes", "peak MB", "keys");
    for (const Contestant& each : all) {
        fmt::print("{:<36}{:>11.2f} ms{:>7.3f} ms{:>7.2f} ms{:>8}{:>12}{:>10.2f}{:>8}\n", each.name,
                   each.first_screen.median(), each.key.median(), each.key.percentile(99),
                   each.bytes.median(), each.bytes.worst(), each.memory.median(), each.key.count());
    }
}

void print_ratios(const std::list<Contestant>& all, const Contestant& nethack) {
    fmt::print("\n{:<36}{:>14}{:>10}{:>10}\n", "as ratios to NetHack", "first screen", "key",
               "memory");
    for (const Contestant& each : all) {
        if (each.name.starts_with("lair") && each.window == usual_window) {
            fmt::print("{:<36}{:>14.2f}{:>10.2f}{:>10.2f}\n", each.name,
                       each.first_screen.median() / nethack.first_screen.median(),
                       each.key.median() / nethack.key.median(),
                       each.memory.median() / nethack.memory.median());
        }
    }
}

} // namespace

void measure() {
    std::list<Contestant> all;
    add_games(all, false);
    add_games(all, true);
    add_long_histories(all);
    add_nethack(all, "nethack, first question", "color", {});
    add_nethack(all, yardstick, "color,role:val,race:hum,gender:fem,align:law,!legacy",
                cycling({"h", "l"}));
    if (store::is_there("/usr/games/nudoku")) {
        add(all, "nudoku", {"/usr/games/nudoku"}, cycling({"l", "h"}));
    }
    for (int round = 0; round < rounds; ++round) {
        for (Contestant& contestant : all) {
            play_round(contestant);
        }
    }
    print_figures(all);
    if (const auto nethack = std::ranges::find(all, yardstick, &Contestant::name);
        nethack != all.end()) {
        print_ratios(all, *nethack);
    }
}

} // namespace lair::bench
