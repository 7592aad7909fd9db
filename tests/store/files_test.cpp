#include "store/home.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Home, "a file is replaced whole, keeps its permissions, and is synced") {
    using std::filesystem::perms;
    const Path path = sandbox.write("folder/file", "old");
    permissions(path, perms::owner_read | perms::owner_write);
    create_hard_link(path, sandbox.home() / "still-open");

    store::replace_file(path, "new");
    CHECK(sandbox.read(path) == "new");
    CHECK(sandbox.read("still-open") == "old");
    CHECK(status(path).permissions() == (perms::owner_read | perms::owner_write));
    CHECK(disk().has_synced(path));
    CHECK(disk().has_synced(path.parent_path()));
    CHECK(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}) == 1);
}

TEST_CASE_FIXTURE(Home, "links are followed to their end, and a loop is an error") {
    const Path home = sandbox.home();
    create_symlink("second", home / "first");
    create_symlink("missing", home / "second");
    CHECK(store::follow_links(home / "first") == home / "missing");

    create_symlink("loop", home / "loop");
    CHECK_THROWS_AS(store::read_file(store::follow_links(home / "loop"), 1), store::FileError);
}

TEST_CASE_FIXTURE(Home, "a record saved into a folder overwrites nothing") {
    std::string text;
    Run run = store::run_recorded_in(text, short_plan());
    play_by_advice(run);
    const Path folder = sandbox.home() / "class/records";
    CHECK(store::save_record(folder, "7", text) == folder / "7.lair");
    CHECK(store::save_record(folder, "7", "other") == folder / "7-2.lair");
    CHECK(store::load_record(folder / "7.lair").won());
}

} // namespace lair::test
