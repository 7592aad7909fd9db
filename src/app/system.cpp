#include "app/system.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <cstdio>
#include <ctime>
#include <random>

namespace lair::app {
namespace {

/// Lair's folder within the one that the variable `name` gives, or else within $HOME/`under_home`.
std::optional<store::Path> xdg_folder(const char* name, std::string_view under_home) {
    // The XDG specification says to ignore a relative path.
    if (const store::Path base = environment_variable(name); base.is_absolute()) {
        return base / "lair";
    }
    if (const store::Path home = environment_variable("HOME"); !home.empty()) {
        return home / under_home / "lair";
    }
    return std::nullopt;
}

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    return parts;
}

} // namespace

std::optional<store::Path> state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::optional<store::Path> config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

bool no_color_is_set() {
    return !environment_variable("NO_COLOR").empty();
}

Date today() {
    const std::tm now = local_time();
    return std::chrono::year(now.tm_year + 1900) / (now.tm_mon + 1) / now.tm_mday;
}

std::string time_stamp() {
    return fmt::format("{:%Y%m%d-%H%M%S}", local_time());
}

Seed fresh_seed() {
    std::random_device device;
    return std::uniform_int_distribution<Seed>(0, 999'999'999)(device);
}

void warn(std::string_view message) {
    std::fputs(fmt::format("lair: {}\n", message).c_str(), stderr);
}

} // namespace lair::app
