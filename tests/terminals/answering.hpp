// How a test gives the first input to a screen that has only just come.
#pragma once

#include "support/sandbox.hpp"

#include <chrono>
#include <functional>
#include <thread>

namespace lair::test {

/// Lair drops input that comes sooner than a player could have seen the screen. So this looks at
/// the screen for a moment before it calls `give`, and gives the input again if it does not take.
/// Returns false if it never does.
inline bool answer(const std::function<void()>& give, const std::function<bool()>& has_taken) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    constexpr auto look = 200ms;
    constexpr auto patience = 3s;
    return eventually([&] {
        std::this_thread::sleep_for(look);
        give();
        const auto deadline = Clock::now() + patience;
        eventually([&] { return has_taken() || Clock::now() > deadline; });
        return has_taken();
    });
}

} // namespace lair::test
