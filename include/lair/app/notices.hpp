// Faults that Lair goes on despite, on their way to the player.
#pragma once

#include "lair/store/files.hpp"

#include <set>
#include <string>
#include <vector>

namespace lair::app {

/// Nothing is told twice.
class Notices {
public:
    void add(const std::string& notice);

    /// Notices wait to be taken, until there is a listener to tell at once.
    std::vector<std::string> take();
    void tell_at_once(store::Notify listener);

private:
    store::Notify listener_;
    std::vector<std::string> waiting_;
    std::set<std::string> added_;
};

} // namespace lair::app
