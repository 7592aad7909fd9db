// Searches for the positions in which a hint or a verdict takes longest. Random play does not find
// them, so each search climbs from a position that is built to be tangled.
#include "bench/samples.hpp"
#include "generate/layouts.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"

#include <fmt/format.h>

namespace lair::bench {
namespace {

constexpr double milliseconds_a_search = 5000;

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
            if (random.below(2) == 0) {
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

/// The slower of a hint and the judgement of a step.
double cost_of(const Knowledge& known) {
    const double hint = milliseconds_for([&] { text::hint_steps(known, text::Voice::Screen); });
    if (known.frontier().empty()) {
        return hint;
    }
    return std::max(hint, milliseconds_for([&] {
                        text::explain(known, judge(known, known.frontier().front()),
                                      text::Voice::Screen);
                    }));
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
    return milliseconds_for([&] { text::summary(run); });
}

void climb(std::string_view label, Position position) {
    Random random(1);
    double worst = cost_of(position.known());
    for (const auto start = Clock::now(); milliseconds_since(start) < milliseconds_a_search;) {
        const Position next = position.changed(random);
        if (const double cost = cost_of(next.known()); cost > 0.97 * worst) {
            position = next;
            worst = cost;
        }
    }
    const Knowledge known = position.known();
    const auto win = cost_of_win(position);
    fmt::print("{:<46}{:>8.2f}{:>8.2f}{:>8}\n", label, milliseconds_for([&] { Odds{known}; }),
               worst, win ? fmt::format("{:.2f}", *win) : "-");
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
    fmt::print("{:<46}{:>8}{:>8}{:>8}\n", "the slowest found, in ms", "odds", "hint", "win");
    const Cave sample = test::sample("lattice.txt");
    climb("15x11 lattice", {sample.rules(), sample.layout(), test::lattice_position().visited});
    for (const GameId game : all_games) {
        climb(fmt::format("20x12 lattice, {}", spelling(game)), largest_lattice(game));
    }
    // A walk down the first column hears every row at once.
    for (const int hazards : {10, most_hazards(largest_twisted_cave)}) {
        for (const Twists twists : {Twists{Twist::Echo, Twist::Corners, Twist::Survey},
                                    {Twist::Tunnels, Twist::Survey},
                                    {Twist::Echo, Twist::Tunnels},
                                    {Twist::Echo, Twist::Tunnels, Twist::Survey}}) {
            const Rules rules{GameId::Wumpus, largest_twisted_cave, hazards, Arrow::Line, twists};
            Random random(2);
            climb(fmt::format("10x7, {} pits, {}", hazards, spelling(twists, ',')),
                  {rules, draw_layout(rules, random), rules.map.column(0)});
        }
    }
}

} // namespace lair::bench
