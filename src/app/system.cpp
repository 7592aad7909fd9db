#include "lair/app/system.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <unistd.h>

namespace lair::app {
namespace {

std::optional<store::Path> xdg_folder(const char* variable, std::string_view under_home) {
    // The XDG specification has a relative path ignored.
    if (const char* base = std::getenv(variable);
        base != nullptr && store::Path(base).is_absolute()) {
        return store::Path(base) / "lair";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return store::Path(home) / under_home / "lair";
    }
    return std::nullopt;
}

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    return parts;
}

Date date_of(const std::tm& time) {
    return std::chrono::year(time.tm_year + 1900) / (time.tm_mon + 1) / time.tm_mday;
}

} // namespace

std::optional<store::Path> state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::optional<store::Path> config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

Date today() {
    return date_of(local_time());
}

std::string time_stamp() {
    const std::tm now = local_time();
    return fmt::format("{}-{:02}{:02}{:02}", digits_of(date_of(now)), now.tm_hour, now.tm_min,
                       now.tm_sec);
}

Seed fresh_seed() {
    // The clock stands in where the kernel gives no entropy.
    auto bits = static_cast<Seed>(std::chrono::steady_clock::now().time_since_epoch().count());
    [[maybe_unused]] const int failed = ::getentropy(&bits, sizeof bits);
    return static_cast<Seed>(Random(bits).below(1'000'000'000));
}

void warn(std::string_view message) {
    std::fputs(fmt::format("lair: {}\n", message).c_str(), stderr);
}

} // namespace lair::app
