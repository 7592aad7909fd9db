// The settings file on the disk, as Lair saves it.
#include "app/preferences.hpp"
#include "lair/store/settings_file.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace lair::test {

TEST_CASE_FIXTURE(Sandbox, "a note in the settings file is there after a first Expedition") {
    const std::string written = "lair settings 4\n\n# my note\nmouse no\n";
    const store::Path file = write(config() / "settings", written);
    app::Preferences preferences(config(), {}, [](const std::string& notice) { FAIL(notice); });
    preferences.settings().lessons_and_tips_done.insert("met-doors");
    preferences.save();
    CHECK(read(file).starts_with(written));
    CHECK(read(file).ends_with("lesson met-doors\n"));
}

TEST_CASE_FIXTURE(Sandbox, "a setting that could not be saved is saved once it can be") {
    const store::Path folder = home() / "folder";
    int notices = 0;
    app::Preferences preferences(folder, {}, [&](const std::string& /*notice*/) { ++notices; });
    write(folder, "a file in the folder's place");
    preferences.settings().style.keys = KeyScheme::Vi;
    preferences.save();
    CHECK(notices == 1);

    std::filesystem::remove(folder);
    preferences.save();
    CHECK(store::parse_settings(read(folder / "settings")).style.keys == KeyScheme::Vi);
}

} // namespace lair::test
