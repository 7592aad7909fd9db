// Lair beside NetHack and nudoku on a pseudo-terminal, taking turns in one run. Debian's
// nethack-console and nudoku are left out if they are not installed. See docs/performance.md.
#include "bench/samples.hpp"
#include "lair/store/archive.hpp"
#include "lair/text/words.hpp"
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <fmt/core.h>

#include <list>

namespace lair::bench {
namespace {

using namespace std::chrono_literals;
using test::Path;
using test::Words;

constexpr int rounds = 40;
constexpr std::size_t keys_per_round = 30;

struct Contestant {
    std::string name;
    Words command;
    Words keys;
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
    test::Pty pty(contestant.sandbox, contestant.command);
    contestant.first_screen.add(frame_time(pty, start, 2000ms).value());
    pty.send(contestant.opening);
    frame_time(pty, start, 30ms);
    for (const std::string& key : contestant.keys) {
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

/// The last moves that the advisor makes in the first fair cave that is long enough.
Contestant& add_real_play(std::list<Contestant>& all, std::string name, const Rules& rules,
                          std::size_t least_moves) {
    for (Seed seed = 0;; ++seed) {
        Run run = test::played(generate(rules, 0, seed));
        const std::vector<Action> actions = test::play_by_advice(run);
        if (actions.size() <= least_moves) {
            continue;
        }
        Contestant& lair = all.emplace_back();
        lair.name = std::move(name);
        lair.command = {test::lair_program(),
                        std::string(spelling(rules.game)),
                        "--fair",
                        "--size",
                        lair::name(rules.size),
                        "--seed",
                        std::to_string(seed)};
        for (std::size_t i = 0; i + 1 < actions.size(); ++i) {
            const char letter =
                text::words_of(rules.game).letters[ordinal(std::get<Step>(actions[i]).direction)];
            if (i + 1 + keys_per_round < actions.size()) {
                lair.opening += letter;
            } else {
                lair.keys.push_back({letter});
            }
        }
        return lair;
    }
}

Contestant& add(std::list<Contestant>& all, std::string name, Words command, Words keys) {
    Contestant& contestant = all.emplace_back();
    contestant.name = std::move(name);
    contestant.command = std::move(command);
    contestant.keys = std::move(keys);
    return contestant;
}

void add_lair(std::list<Contestant>& all) {
    const std::string lair = test::lair_program();
    add(all, "lair, menu", {lair}, cycling({"\033[B"}));
    add_real_play(all, "lair, Monsters' World", test::classic_monsters, 14);
    add_real_play(all, "lair, Hunt the Wumpus", test::classic_wumpus, 20);
    add_real_play(all, "lair, 20x12 with odds", Rules::sized(GameId::Wumpus, largest_cave), 150)
        .opening += 'o';

    Contestant& veteran = add(all, "lair, menu, 10,000 games", {lair}, cycling({"\033[B"}));
    for (int game = 0; game < 10'000; ++game) {
        veteran.sandbox.write(veteran.sandbox.state() / fmt::format("finished/{}.lair", game),
                              test::test_file("data/v1/lost.lair"));
    }
    veteran.sandbox.shell("lair scores");

    Contestant& marathon =
        add(all, "lair, after 100,000 steps", {lair, "resume"}, cycling({"w", "s"}));
    marathon.sandbox.write(marathon.sandbox.state() / "playing/a.lair",
                           test::test_file("data/v1/unfinished.lair"));
    marathon.sandbox.shell("yes a | head -n 100000 | lair resume >/dev/null");
}

/// NetHack is started without its shell wrapper, and in a playground of its own.
void add_nethack(std::list<Contestant>& all, std::string name, const std::string& options,
                 Words keys) {
    const Path installed = "/usr/lib/games/nethack";
    if (!store::is_there(installed / "nethack-console")) {
        return;
    }
    Contestant& nethack = add(all, std::move(name), {}, std::move(keys));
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

void compare() {
    std::list<Contestant> all;
    add_lair(all);
    add_nethack(all, "nethack, first question", "color", {});
    add_nethack(all, "nethack, in the dungeon",
                "color,role:val,race:hum,gender:fem,align:law,!legacy", cycling({"h", "l"}));
    if (store::is_there("/usr/games/nudoku")) {
        add(all, "nudoku", {"/usr/games/nudoku"}, cycling({"l", "h"}));
    }
    for (int round = 0; round < rounds; ++round) {
        for (Contestant& contestant : all) {
            play_round(contestant);
        }
    }
    fmt::print("{:<28}{:>14}{:>10}{:>10}{:>8}{:>10}{:>8}\n", "medians, unless named",
               "first screen", "key", "key, p99", "bytes", "peak MB", "keys");
    for (const Contestant& each : all) {
        fmt::print("{:<28}{:>11.2f} ms{:>7.3f} ms{:>7.2f} ms{:>8}{:>10.2f}{:>8}\n", each.name,
                   each.first_screen.median(), each.key.median(), each.key.percentile(99),
                   each.bytes.median(), each.memory.median(), each.key.count());
    }
}

} // namespace
} // namespace lair::bench

int main() {
    const std::string error = lair::test::error_of(lair::bench::compare);
    std::fputs(error.c_str(), stderr);
    return error.empty() ? 0 : 1;
}
