// Saving a setting in a file that the user has edited.
#include "lair/store/settings_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("saving a setting keeps the user's comments, blank lines, spacing and order") {
    const std::string written = "# my note\n"
                                "lair settings 2\n"
                                "\n"
                                "  mouse   no\n"
                                "custom wumpus 6x4 4 line any\n"
                                "# keys wasd\n"
                                "keys own\n"
                                "lesson howl\n"
                                "keys vi\n"
                                "# the end";
    Settings settings = store::parse_settings(written);
    settings.style.keys = KeyScheme::Wasd;
    settings.style.color_depth = ColorDepth::Palette;
    settings.custom[ordinal(GameId::Wumpus)].rules.hazards = 2;
    settings.lessons_and_tips_done.insert("marks");

    const std::string saved = store::update_settings(written, settings);
    CHECK(saved.starts_with("# my note\n"
                            "lair settings 4\n"
                            "\n"
                            "  mouse   no\n"
                            "custom wumpus 6x4 2 line any\n"
                            "# keys wasd\n"
                            "keys own\n"
                            "lesson howl\n"
                            "keys wasd\n"
                            "# the end\n"
                            "color-depth 256\n"));
    CHECK(store::parse_settings(saved) == settings);
    CHECK(store::update_settings(saved, settings) == saved);
}

TEST_CASE("a settings file that was saved on Windows keeps its notes and its line ends") {
    const std::string written = "\xef\xbb\xbflair settings 4\r\n# café\r\nkeys vi\r\n";
    CHECK(store::update_settings(written, Settings{})
              .starts_with("lair settings 4\r\n# café\r\nkeys own\r\ncolor-depth automatic\r\n"));
}

TEST_CASE("the settings of every version can be changed in place") {
    for (const char* file :
         {"data/v1/settings", "data/v2/settings", "data/v3/settings", "data/v4/settings"}) {
        const std::string written = test_file(file);
        Settings wanted;
        wanted.mode = Mode::Fair; // a mode that was once stored is changed, but never removed
        wanted.lessons_and_tips_done = store::parse_settings(written).lessons_and_tips_done;
        CHECK(store::parse_settings(store::update_settings(written, wanted)) == wanted);
    }
}

} // namespace lair::test
