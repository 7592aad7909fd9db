// Things that the player should know but that do not stop the game, such as a file that could not
// be written. They wait here until a front end can show them.
#pragma once

#include "lair/store/files.hpp"

#include <set>
#include <string>
#include <vector>

namespace lair::app {

class Notices {
public:
    /// Adds a notice, unless it has been added before.
    void add(const std::string& notice);
    /// Adds a notice of a change, which is news each time that it happens.
    void announce(const std::string& notice);

    /// Hands over the notices that are waiting. The full screen asks before each frame.
    std::vector<std::string> take();
    /// Tells `listener` of the waiting notices, and from then on of each as it is added.
    void tell_at_once(store::Notify listener);

private:
    store::Notify listener_;
    std::vector<std::string> waiting_;
    std::set<std::string> ever_added_;
};

} // namespace lair::app
