// Odds by plain enumeration: list every cave, and keep those that agree with what was seen.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/engine/cave.hpp"

#include <vector>

namespace lair::test {

struct Census {
    int caves = 0;
    PerRoom<int> deadly;
    PerRoom<int> wumpus;

    double risk(Room room) const { return static_cast<double>(deadly[room]) / caves; }
};

class Oracle {
public:
    explicit Oracle(const Rules& rules);

    const std::vector<Layout>& layouts() const { return layouts_; }
    Census count(const Knowledge& known) const;

private:
    std::vector<Layout> layouts_;
};

} // namespace lair::test
