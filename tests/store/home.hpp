// An archive in a temporary home, and short games to fill it with.
#pragma once

#include "lair/store/archive.hpp"
#include "store/disk.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

namespace lair::test {

/// Two steps to the right win it.
inline Plan short_plan() {
    return plan_for_world(cave_of("P0G/000/M00"));
}

inline Plan daily_plan() {
    Plan plan = store::load_record(test_path("data/v1/daily.lair")).retry();
    plan.origin = Origin::Fresh;
    return plan;
}

/// As Notepad saves "Unicode".
inline std::string utf16(std::string_view ascii, bool big_endian = false) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

struct Home {
    Sandbox sandbox;
    Path state = sandbox.state();
    std::vector<std::string> notices;
    store::Archive archive = copy_at(state);

    Home() { disk() = {}; }

    store::Archive copy_at(const std::optional<Path>& folder) {
        return {folder, [this](const std::string& notice) { notices.push_back(notice); }};
    }

    void play(std::string_view moves, std::string_view time = "now") {
        Run run = archive.begin(short_plan(), time);
        for (const Action& action : actions_of(moves)) {
            run.act(action);
        }
    }

    int played() const { return archive.scores().of(GameId::Monsters, Mode::Custom).played; }
    bool told(std::string_view text) const { return !notices.empty() && has(notices.back(), text); }
};

} // namespace lair::test
