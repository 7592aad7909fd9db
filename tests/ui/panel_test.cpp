// The panel says what is left to find, and none of its parts moves in the course of a cave.
#include "ui/player.hpp"

#include "lair/core/strings.hpp"
#include "ui/parts/cave_view.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace lair::test {
namespace {

/// The most that a panel has to hold: four veins, a Wumpus, a gem and many twists.
constexpr std::string_view crowded_grid =
    "twists: echo corners tunnels veins/vein: A1 B1/vein: C1 D1/vein: E1 F1/vein: F2 F3 F4/"
    "0 p 0 p 0 w/0 0 0 0 0 p/0 0 0 X 0 0/0 0 * 0 0 0";

/// An Expedition with the crowded cave at every depth. The player enters with both tools.
Plan crowded_expedition() {
    const Door door{cave_of(crowded_grid), {"the Crowded Hall"}};
    return {Order::expedition(Seed{7}), Origin::Fresh,
            std::vector<Depth>(run_depths, Depth{door, door})};
}

/// The row of each label, such as "Gems", that a panel shows.
using LabelRows = std::map<std::string, int>;

struct PanelReader : Player {
    PanelReader() { settings.style.own_background = true; }

    /// The panel's rows, each with single spaces between its words.
    std::vector<std::string> rows() {
        const picture::Canvas drawn = canvas();
        picture::Rect window = drawn.area();
        ui::cut_bottom(window, 1);
        const picture::Rect area = ui::CaveAreas::of(known().rules, window).panel;
        picture::Canvas panel({window.right() - area.x, area.height}, drawn.look());
        for (const picture::Point point : points_of(panel.area())) {
            panel.set(point, drawn.at(point + area.corner()));
        }
        const std::string text = panel.text();
        std::vector<std::string> squeezed;
        for (const std::string_view line : split_lines(text)) {
            squeezed.push_back(fmt::to_string(fmt::join(split_words(line), " ")));
        }
        return squeezed;
    }

    bool has_row(std::string_view row) { return std::ranges::count(rows(), row) == 1; }

    LabelRows rows_of(const std::vector<std::string>& labels) {
        LabelRows found;
        int index = 0;
        for (const std::string& row : rows()) {
            for (const std::string& label : labels) {
                if (has(row, label)) {
                    found.emplace(label, index);
                }
            }
            ++index;
        }
        return found;
    }

    /// Presses each group of keys in turn, and checks that every label stays where it was.
    void check_unmoved(const std::vector<std::string>& labels,
                       const std::vector<std::string>& presses) {
        const LabelRows at_first = rows_of(labels);
        REQUIRE_MESSAGE(at_first.size() == labels.size(), screen());
        for (const std::string& keys : presses) {
            press(keys);
            CHECK_MESSAGE(rows_of(labels) == at_first, keys, "\n", screen());
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(PanelReader, "the panel counts what is left, and a mark counts as found") {
    start(crowded_expedition());
    press("1");
    CHECK(has_row("Pits hidden 3"));
    CHECK(has_row("in \"moss\" 1"));
    CHECK(has_row("in :salt: 0"));
    click(room("B1"), ui::Button::Right);
    CHECK(has_row("Pits hidden 2"));
    CHECK(has_row("in \"moss\" 0"));
    click(room("A1"), ui::Button::Right);
    CHECK(has_row("in \"moss\" -1"));
}

TEST_CASE_FIXTURE(PanelReader, "no part of the fullest panel moves, in play or in the review") {
    for (const Size window : {ui::least_window, ui::usual_window, Size{160, 48}}) {
        interface.resize(window);
        start(crowded_expedition());
        press("1");
        std::vector<std::string> labels{"Pits", "moss", "ice", "salt", "clay"};
        if (window != ui::least_window) {
            labels.emplace_back("A number counts");
        }
        std::vector<std::string> in_play = labels;
        in_play.insert(in_play.end(), {"alive", "Gems", "Stones", "Charms"});

        // The player takes the gem, tags a number, spends the stone, and loses the charm in B1.
        check_unmoved(in_play, {"right right", "left up up", "x", "esc", "t up enter", "up y"});
        REQUIRE(run->pack() == Pack{});
        check_unmoved(labels, {"up y", "v", "home", "end"});
        CHECK(run->over());
    }
}

TEST_CASE_FIXTURE(PanelReader, "the fullest panel has space for a line for every tag") {
    start(crowded_expedition());
    press("1");
    const ui::CaveView view = ui::CaveView::of(*run);
    ui::Panel panel = view.panel;
    panel.tag_lines.assign(picture::tag_shapes, ui::line_of("tagged", picture::plain()));
    for (const Size window : {ui::least_window, ui::usual_window}) {
        ui::Frame frame{picture::Canvas(window, {})};
        const auto areas =
            ui::CaveAreas::of(known().rules, {0, 0, window.width, window.height - 1});
        panel.draw(frame, areas.panel, view.scene, areas.board);
        CHECK(occurrences(frame.canvas.text(), "tagged") == picture::tag_shapes);
        CHECK(has(frame.canvas.text(), "Charms"));
    }
}

TEST_CASE_FIXTURE(PanelReader, "a revealed cave has nothing left to find") {
    start(sample("count-the-monsters.txt"));
    press("right");
    CHECK(has_row("Monsters hidden 3"));
    press("right");
    REQUIRE(sees("Game Over!"));
    CHECK(has_row("Monsters 3"));
}

TEST_CASE_FIXTURE(PanelReader, "a classic cave's legend is whole and stays put, even at 60x20") {
    for (const Size window : {ui::least_window, ui::usual_window}) {
        interface.resize(window);
        start(sample("wumpusworld.txt"));
        check_unmoved({"Shoot the", "Pits", "Steps", "pit next", "S safe", "? unexplored"},
                      {"tab", "o y"});
        start(sample("count-the-monsters.txt"));
        check_unmoved({"Find the", "Monsters", "H howl", "S safe", "? unexplored"}, {"tab", "o y"});
    }
}

} // namespace lair::test
