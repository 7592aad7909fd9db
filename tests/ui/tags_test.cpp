// Which clues are tagged, by the cursor, by pins and by remarks, and what is said of them.
#include "ui/player.hpp"

#include "lair/store/world_file.hpp"
#include "ui/parts/tagged_words.hpp"
#include "ui/parts/tagging.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace lair::test {
namespace {

/// A player who has explored the first two rows. The second shows the numbers 1 2 1 2 1.
struct Pinner : Player {
    Pinner() {
        start(store::parse_world("twists: echo corners survey veins\n"
                                 "vein: A3 B3 A4\n"
                                 "P 0 0 0 0\n"
                                 "0 0 0 0 0\n"
                                 "M 0 M 0 M\n"
                                 "0 0 0 0 G\n",
                                 GameId::Monsters, Arrow::Line));
        press("tab");
        click(room("A1"));
    }

    void right_click(std::string_view name) { click(room(name), ui::Button::Right); }

    /// The sign of the tag that has this shape, and then the words.
    std::string tagged(int shape, const std::string& words) {
        return picture::tag_sign(shape, canvas().look()).text + words;
    }
    text::Citation number_in(std::string_view name) const {
        return text::warning_in(known(), room(name)).value();
    }
};

std::string joined_text(const picture::Line& line) {
    std::string text;
    for (const picture::Span& span : line) {
        text += span.text;
    }
    return text;
}

} // namespace

TEST_CASE_FIXTURE(Pinner, "the number under the cursor is tagged, and stays so if it is pinned") {
    press("x down");
    CHECK(sees(tagged(0, " A2: 1 of 2 rooms")));
    press("right");
    CHECK_FALSE(sees("A2: "));
    press("m right");
    CHECK(sees(tagged(0, " B2: 2 of 3 rooms")));
    CHECK(sees(tagged(1, " C2: 1 of 3 rooms")));
    press("left m esc");
    CHECK_FALSE(sees("B2: "));
}

TEST_CASE_FIXTURE(Pinner, "three clues can be pinned, and each keeps its shape") {
    for (const char* name : {"A2", "B2", "C2", "D2"}) {
        right_click(name);
    }
    CHECK(sees("Three clues are pinned."));
    CHECK_FALSE(sees("D2: "));
    right_click("A2");
    right_click("D2");
    CHECK(sees(tagged(0, " D2: ")));
    CHECK(sees(tagged(1, " B2: ")));
    CHECK(sees(tagged(2, " C2: ")));
}

TEST_CASE_FIXTURE(Pinner, "a pin counts the marks, and goes when its number is solved") {
    right_click("B2");
    right_click("A3");
    CHECK(sees("B2: 1 of 2 rooms"));
    right_click("C3");
    CHECK_FALSE(sees("B2: "));

    SUBCASE("a mark on its way to unsure costs no pin") {
        right_click("C3");
        CHECK(sees("B2: 1 of 2 rooms"));
    }
    SUBCASE("a mark too many is told") {
        right_click("B3");
        CHECK(sees("B2: over-marked"));
    }
    SUBCASE("after a move it is gone for good") {
        press("right");
        right_click("C3");
        CHECK_FALSE(sees("B2: "));
    }
}

TEST_CASE_FIXTURE(Pinner, "a column, a vein and the total can be pinned") {
    SUBCASE("by keys") {
        press("x up m left m left m esc");
    }
    SUBCASE("by mouse") {
        const picture::Rect first_room = area_of(room("A1"));
        const picture::Point head{first_room.centre().x, first_room.y - 1};
        send(ui::Click{head, head, ui::Button::Left});
        click(" hidden");
        click("moss");
    }
    CHECK(sees(tagged(0, " column A: 1 of 2")));
    CHECK(sees(tagged(1, " cave: 3 of 10")));
    CHECK(sees(tagged(2, " moss: 1 of 3")));
}

TEST_CASE_FIXTURE(Pinner, "a remark's clues are all tagged, and pins give way only if they must") {
    ui::Pins pins;
    for (const char* name : {"A2", "B2", "C2"}) {
        pins.toggle(number_in(name), {}, known());
    }
    picture::Scene scene(known());
    const auto places_by_shape = [&] {
        std::string places;
        for (const picture::Tag& tag : ui::tags_for(scene, pins, number_in("E2"))) {
            places += name(tag.clue.place);
        }
        return places;
    };
    CHECK(places_by_shape() == "A2B2C2E2");
    scene.lit.clues = {number_in("D2"), number_in("B2")};
    CHECK(places_by_shape() == "A2B2C2D2");
    scene.lit.clues = {number_in("D2"), number_in("E2"), number_in("C2")};
    CHECK(places_by_shape() == "E2B2C2D2");
}

TEST_CASE_FIXTURE(Pinner, "a sentence shows a tag before each whole name of a tagged clue") {
    picture::Scene scene(known());
    const auto shown = [&](const std::string& sentence) {
        scene.tags = ui::tags_for(scene, {}, std::nullopt);
        return joined_text(ui::with_tags({sentence, picture::plain()}, scene, {.unicode = true}));
    };
    scene.lit.clues = {number_in("B2"), text::told_counts(known()).front()};
    CHECK(shown("Column A and B2, not B21 or AB2.") == "■Column A and ●B2, not B21 or AB2.");

    scene.lit.clues = {number_in("A2"), number_in("B2"), number_in("C2"), number_in("D2"),
                       number_in("E2")};
    CHECK(shown("A2 and E2, in groups #1 to #5.") == "#1 A2 and #5 E2, in groups #1 to #5.");
}

TEST_CASE_FIXTURE(Player, "a proof's sentence and the panel show the tags of its clues") {
    start(sample("count-the-monsters.txt"));
    press("tab i i i");
    const std::string second = picture::tag_sign(1, canvas().look()).text;
    CHECK(sees(second + "B2 and "));
    CHECK(sees(second + " B2: 1 of 1 room"));
}

} // namespace lair::test
