// Searches for the positions in which a step, a hint or a verdict takes longest. Random play does
// not find them, so each search climbs from a position that is built to be tangled.
#include "bench/samples.hpp"
#include "generate/layouts.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/text/afterthought.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

namespace lair::bench {
namespace {

constexpr double milliseconds_a_search = 500;

struct Position {
    Rules rules;
    Layout layout;
    RoomSet wished; ///< the player has visited as many of these as can be walked to
    Assist assist = Assist::Silence;

    Knowledge known() const {
        Knowledge seen = layout.told_at_first(rules);
        seen.assist = assist;
        const RoomSet open = wished - layout.hazards - RoomSet{layout.goal};
        for (const Room room : rules.map.joined(rules.start(), open)) {
            seen.learn({room, layout.warnings_in(rules, room)});
        }
        return seen;
    }

    Position changed(Random& random) const {
        Position next = *this;
        for (int changes = 1 + random.below(3); changes > 0; --changes) {
            const RoomSet room{random.one_of(rules.rooms())};
            if (random.below(2) == 0 && rules.hazards < rules.rooms().size() - 2) {
                next.layout = move_one_thing(rules, next.layout, random);
            } else {
                next.wished = next.wished.meets(room) ? next.wished - room : next.wished | room;
            }
        }
        return next;
    }
};

/// The least of two timings, so that a hiccup of the machine is not taken for a slow position.
template <typename Work>
double milliseconds_for(Work work) {
    Samples samples;
    samples.time(work);
    samples.time(work);
    return samples.percentile(0);
}

/// The slowest of a hint, and of why and the judgement of a step.
double cost_of_help(const Knowledge& known) {
    const double hint = milliseconds_for([&] { text::hint_steps(known, text::Voice::Screen); });
    if (known.frontier().empty()) {
        return hint;
    }
    const Room room = known.frontier().front();
    return std::max(
        {hint, milliseconds_for([&] { text::why(known, room, text::Voice::Screen); }),
         milliseconds_for([&] { text::explain(known, judge(known, room), text::Voice::Screen); })});
}

/// The slowest afterthought on any step, with or without a charm.
double cost_of_step(const Knowledge& known) {
    double worst = 0;
    for (const Room room : known.frontier()) {
        for (const bool spared : {false, true}) {
            if (!spared || room == known.frontier().front()) {
                worst = std::max(worst, milliseconds_for([&] {
                                     text::afterthought({known, room, 1, spared});
                                 }));
            }
        }
    }
    return worst;
}

/// What it costs to play a cave to its end, in milliseconds.
struct CostOfWin {
    double slowest_step = 0; ///< The slowest action before the last, with its afterthought.
    double winning_step = 0; ///< The last action, with the verdict.
};

/// Takes the action, and returns how long that takes with all that is then said of it.
double time_action(Attempt& attempt, const Action& action) {
    Samples samples;
    const Attempt before = attempt;
    for (int timing = 0; timing < 2; ++timing) {
        attempt = before;
        samples.time([&] {
            attempt.act(action);
            if (attempt.game().ending()) {
                attempt.verdict();
            } else if (attempt.decisions().size() > before.decisions().size()) {
                text::afterthought(attempt.decisions().back());
            }
        });
    }
    return samples.percentile(0);
}

/// Walks the position's rooms and then wins, if the cave can be won.
CostOfWin cost_of_win(const Position& position) {
    const Door door{.cave = Cave(position.rules, position.layout)};
    Attempt attempt(door, 1, Exit::AtGoal, Pack{}, position.assist);
    const RoomSet visited = position.known().visited;
    const RoomSet passable = position.rules.rooms() - position.layout.hazards;
    CostOfWin cost;
    while (!attempt.game().ending()) {
        const Knowledge& known = attempt.known();
        RoomSet next = known.frontier() & visited;
        next = next.empty() ? known.frontier() & passable : next;
        if (next.empty()) {
            break;
        }
        const auto shots = sure_shots(known, {position.layout.goal});
        const bool shoots =
            position.rules.has_wumpus() && visited.within(known.visited) && !shots.empty();
        for (const Action& action :
             actions_for(known, shoots ? Move{shots.front()} : nearest(known, next))) {
            const double milliseconds = time_action(attempt, action);
            if (attempt.game().won()) {
                cost.winning_step = milliseconds;
            } else if (!attempt.game().ending()) {
                cost.slowest_step = std::max(cost.slowest_step, milliseconds);
            }
        }
    }
    return cost;
}

/// The slowest found for some caves, in milliseconds.
struct Worst {
    double step = 0;
    double help = 0;
    double win = 0;
    bool tangled = false;

    void climb_from(Position position) {
        Random random(1);
        double cost = cost_of_help(position.known());
        for (const auto start = Clock::now(); milliseconds_since(start) < milliseconds_a_search;) {
            const Position next = position.changed(random);
            if (const double next_cost = cost_of_help(next.known()); next_cost > 0.97 * cost) {
                position = next;
                cost = next_cost;
            }
        }
        take(position);
    }

    void take(const Position& position) {
        const Knowledge known = position.known();
        const CostOfWin played = cost_of_win(position);
        step = std::max({step, cost_of_step(known), played.slowest_step});
        help = std::max(help, cost_of_help(known));
        win = std::max(win, played.winning_step);
        tangled = tangled || !Odds::within_budget(known);
    }

    void report(std::string_view label) const {
        fmt::print("{:<40}{:>8.2f}{:>8.2f}{:>8.2f}{}\n", label, step, help, win,
                   tangled ? "  too tangled" : "");
        std::fflush(stdout);
    }
};

/// A walk down the first column hears every row at once, and a walk along a row every column.
Position scattered(const Rules& rules) {
    Random random(2);
    const RoomSet wished = rules.map.column(0) | rules.map.line(rules.start(), Direction::Right);
    Position position{rules, draw_layout(rules, random), wished};
    // Any hazard that can moves out of the way, or a crowded cave would end the walk at once.
    RoomSet& hazards = position.layout.hazards;
    for (const Room room : hazards& wished) {
        if (const RoomSet open = rules.rooms() - wished - hazards - RoomSet{position.layout.goal};
            !open.empty()) {
            hazards.erase(room);
            hazards.insert(random.one_of(open));
        }
    }
    return position;
}

/// From few hazards to as many as a world file can hold: all rooms but the start and the goal. Each
/// is searched with every kind of assistance.
Worst worst_in(Size size, Twists twists) {
    Worst worst;
    const int rooms = size.area();
    for (const int hazards :
         {rooms / 7, most_hazards(size), rooms * 2 / 5, rooms * 3 / 5, rooms - 2}) {
        Position position = scattered({GameId::Wumpus, size, hazards, Arrow::Line, twists});
        for (const Assist assist : {Assist::Silence, Assist::Routine, Assist::Pairs}) {
            position.assist = assist;
            worst.climb_from(position);
        }
    }
    return worst;
}

std::vector<Twists> every_mix() {
    std::vector<Twists> mixes{{}};
    for (const Twist twist : all_twists) {
        for (Twists mix : std::vector(mixes)) {
            mix.insert(twist);
            mixes.push_back(mix);
        }
    }
    return mixes;
}

/// The pattern of tests/data/lattice.txt, in the largest cave.
Position largest_lattice(GameId game) {
    Position lattice{{game, largest_cave}, {{}, {19, 11}}, {}};
    for (const Room room : lattice.rules.rooms()) {
        const bool even = room.row % 2 == 0 && room.column % 2 == 0;
        if (even && (room.column + room.row) % 4 == 2) {
            lattice.layout.hazards.insert(room);
        } else if (!even || room.column == 0) {
            lattice.wished.insert(room);
        }
    }
    lattice.rules.hazards = lattice.layout.hazards.size();
    return lattice;
}

} // namespace

void measure() {
    fmt::print("{:<40}{:>8}{:>8}{:>8}\n", "the slowest found, in ms", "step", "help", "win");
    Worst lattices;
    const Cave lattice = test::sample("lattice.txt");
    lattices.climb_from({lattice.rules(), lattice.layout(), test::lattice_position().visited});
    for (const GameId game : all_games) {
        lattices.climb_from(largest_lattice(game));
    }
    lattices.report("lattices, up to 20x12");

    Worst tangles;
    const Cave tangle = test::sample("tangle.txt");
    for (std::string_view moves = "rrururururururr"; !moves.empty(); moves.remove_suffix(1)) {
        tangles.take(
            {tangle.rules(), tangle.layout(), test::played(tangle, moves).known().visited});
    }
    tangles.report("tangle.txt");

    for (const Twists twists : every_mix()) {
        const Size size = twists.empty() ? largest_cave : largest_twisted_cave;
        worst_in(size, twists).report(fmt::format("{} {}", name(size), spelling(twists, ',')));
    }
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory: {} MB\n", usage.ru_maxrss / 1024);
}

} // namespace lair::bench
