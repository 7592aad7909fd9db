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

constexpr double milliseconds_a_search = 1000;

struct Position {
    Rules rules;
    Layout layout;
    RoomSet wished; ///< the player has visited as many of these as can be walked to

    Knowledge known() const {
        Knowledge seen = layout.told_at_first(rules);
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

/// The verdict on a win weighs every step, so this walks the position's rooms and then wins.
std::optional<double> cost_of_win(const Position& position) {
    const Cave cave(position.rules, position.layout);
    Run run = test::played(cave);
    const RoomSet visited = position.known().visited;
    const RoomSet passable = position.rules.rooms() - position.layout.hazards;
    while (!run.over()) {
        const Knowledge& known = run.known();
        RoomSet next = known.frontier() & visited;
        next = next.empty() ? known.frontier() & passable : next;
        if (next.empty()) {
            return std::nullopt;
        }
        const auto shots = sure_shots(known, {position.layout.goal});
        const bool shoots =
            position.rules.has_wumpus() && visited.within(known.visited) && !shots.empty();
        for (const Action& action :
             actions_for(known, shoots ? Move{shots.front()} : nearest(known, next))) {
            run.act(action);
        }
    }
    return milliseconds_for([&] { run.attempt().assess(Budget::for_help()); });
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
        step = std::max(step, cost_of_step(known));
        help = std::max(help, cost_of_help(known));
        win = std::max(win, cost_of_win(position).value_or(0));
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

/// From few hazards to as many as a world file can hold: all rooms but the start and the goal.
Worst worst_in(Size size, Twists twists) {
    Worst worst;
    const int rooms = size.area();
    for (const int hazards :
         {rooms / 7, most_hazards(size), rooms * 2 / 5, rooms * 3 / 5, rooms - 2}) {
        worst.climb_from(scattered({GameId::Wumpus, size, hazards, Arrow::Line, twists}));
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
