#include "app/progress.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <unistd.h>

namespace lair::app {

Progress::Progress(std::uint64_t total, std::string_view verb)
    : total_(total), verb_(verb), is_shown_(::isatty(STDERR_FILENO) != 0) {}

void Progress::count(bool won) {
    if (won) {
        ++won_;
    }
    advance();
}

void Progress::advance() {
    ++played_;
    if (is_shown_ && Clock::now() >= next_showing_) {
        // The number only grows, so the new line covers the old one.
        const std::string line = fmt::format("{} {} of {}", verb_, played_, total_);
        std::fputs(('\r' + line).c_str(), stderr);
        width_shown_ = line.size();
        next_showing_ = Clock::now() + interval;
    }
}

void Progress::erase() {
    if (width_shown_ > 0) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_shown_), "");
        width_shown_ = 0;
    }
}

std::string Progress::result() const {
    const double share = static_cast<double>(won_) / static_cast<double>(played_);
    return fmt::format("won {} of {} ({:.2f}%)", won_, played_, 100 * share);
}

} // namespace lair::app
