#include "support/oracle.hpp"

#include "lair/generate/generate.hpp"

namespace lair::test {
namespace {

bool agrees(const Layout& layout, const Knowledge& known) {
    if (known.visited.meets(layout.hazards) || known.visited.contains(layout.goal)) {
        return false;
    }
    bool same = true;
    for (auto room = known.visited.begin(); same && room != RoomSet::end(); ++room) {
        const RoomSet& beside = RoomSet::beside(*room);
        const Warnings felt{beside.meets(layout.hazards),
                            known.rules.traits().hunt && beside.contains(layout.goal)};
        same = felt == known.warnings_in(*room);
    }
    return same;
}

} // namespace

Oracle::Oracle(const Rules& rules) {
    for_each_cave(rules, [this](const Cave& cave) { layouts_.push_back(cave.layout()); });
}

Census Oracle::count(const Knowledge& known) const {
    Census census;
    for (const Layout& layout : layouts_) {
        if (!agrees(layout, known)) {
            continue;
        }
        ++census.caves;
        for (const Room room : layout.hazards) {
            ++census.deadly[room];
        }
        if (known.rules.traits().hunt) {
            ++census.deadly[layout.goal];
            ++census.wumpus[layout.goal];
        }
    }
    return census;
}

} // namespace lair::test
