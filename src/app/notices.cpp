#include "app/notices.hpp"

#include <utility>

namespace lair::app {

void Notices::add(const std::string& notice) {
    if (ever_added_.contains(notice)) {
        return;
    }
    ever_added_.insert(notice);
    announce(notice);
}

void Notices::announce(const std::string& notice) {
    if (listener_) {
        listener_(notice);
    } else {
        waiting_.push_back(notice);
    }
}

std::vector<std::string> Notices::take() {
    return std::exchange(waiting_, {});
}

void Notices::tell_at_once(store::Notify listener) {
    listener_ = std::move(listener);
    for (const std::string& notice : take()) {
        listener_(notice);
    }
}

} // namespace lair::app
