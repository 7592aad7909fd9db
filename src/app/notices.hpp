// Things that the player should know but that do not stop the game, such as a file that could not
// be written. They wait here until a front end can show them, and none is told twice.
#pragma once

#include "lair/store/files.hpp"

#include <set>
#include <string>
#include <vector>

namespace lair::app {

class Notices {
public:
    void add(const std::string& notice);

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
