#include "ui/parts/panel.hpp"

#include "lair/picture/legend.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"
#include "lair/ui/inputs.hpp"
#include "ui/parts/legend.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

// What the panel says

/// Says which rooms a warning is about.
std::string_view reach_in_words(Twists twists) {
    const bool has_corners = twists.contains(Twist::Corners);
    const bool has_tunnels = twists.contains(Twist::Tunnels);
    if (has_corners && has_tunnels) {
        return "in its row, column and corners";
    }
    if (has_tunnels) {
        return "in its row and column";
    }
    return has_corners ? "in the eight rooms around it" : "next door";
}

static_assert(all_twists.size() == 5,
              "a twist that widens a warning's reach needs its words in reach_in_words()");

/// The cave's rule in a sentence. In a classic cave the legend explains the warnings, so this gives
/// the aim of the game.
std::string rule_sentence(const Rules& rules) {
    const text::GameWords& words = text::words_of(rules.game);
    const std::string hazards = text::plural(words.hazard);
    const std::string_view reach = reach_in_words(rules.twists);
    if (warnings_count(rules.twists)) {
        return fmt::format("A number counts the {} {}.", hazards, reach);
    }
    if (rules.twisted()) {
        return fmt::format("A {} means a {} {}.", words.warning, words.hazard, reach);
    }
    const std::string_view aim = rules.has_wumpus() ? "Shoot the Wumpus" : "Find the gold";
    return fmt::format("{}. Avoid the {}.", aim, hazards);
}

/// How many hazards are left to find. It is below zero if the player has marked too many.
Span number_left(int left) {
    if (left < 0) {
        return {std::to_string(left), badge(Ink::Howl)};
    }
    return {std::to_string(left), left == 0 ? faint : bold()};
}

/// The label for the count of all the hazards. A narrow panel gets a shorter one.
std::string hazards_label(const picture::Scene& scene, int width) {
    constexpr int columns_for_number = 3;
    std::string hazards =
        text::capitalised(text::plural(text::words_of(scene.known.rules.game).hazard));
    if (scene.reveal) {
        return hazards;
    }
    for (const std::string& label : {hazards + " hidden", hazards + " left"}) {
        if (text::width_of(label) + columns_for_number <= width) {
            return label;
        }
    }
    return hazards;
}

Fact goal_fact(const Knowledge& known) {
    const Pen pen = known.won ? bold(Ink::Gold) : plain();
    if (known.rules.has_wumpus()) {
        return {.label = "Wumpus", .value = known.won ? "slain" : "alive", .pen = pen};
    }
    return {.label = "Gold", .value = known.won ? "found" : "hidden", .pen = pen};
}

Fact gems_fact(const Knowledge& known) {
    const int left = known.gems_left().size();
    const int taken = known.rules.gems.size() - left;
    return {.label = "Gems", .value = gem_row(taken, left), .pen = bold(Ink::Gem)};
}

Fact tool_fact(std::string label, int count) {
    return {.label = std::move(label),
            .value = std::to_string(count),
            .pen = count == 0 ? faint : bold()};
}

/// The tools with which the player entered the cave at this depth.
Pack pack_on_entering(const Run& run, int depth) {
    if (depth == 1) {
        return run.order().traits().first_pack;
    }
    const Attempt& above = run.attempts().at(static_cast<std::size_t>(depth - 2));
    return above.game().pack() + above.plaque().gift;
}

/// An Expedition's figures are its tools. A tool that was brought into the cave keeps
/// its row when it is used up.
std::vector<Fact> expedition_figures(const Game& game, Pack brought) {
    std::vector<Fact> figures;
    if (brought.stones > 0) {
        // The key bar seldom has space for the key that throws a stone.
        const std::string label = fmt::format("Stones ({})", key_name(input::throw_stone));
        figures.push_back(tool_fact(label, game.pack().stones));
    }
    if (brought.charms > 0) {
        figures.push_back(tool_fact("Charms", game.pack().charms));
    }
    return figures;
}

/// Any other run's figures are its steps, and then its arrow or its score.
std::vector<Fact> classic_figures(const Run& run, const Game& game) {
    const Rules& rules = game.known().rules;
    std::vector<Fact> figures{{.label = "Steps", .value = std::to_string(game.steps())}};
    if (rules.traits().has_arrow && !game.ending()) {
        const bool is_short = rules.arrow == Arrow::Adjacent;
        figures.push_back({.label = is_short ? "Short arrow" : "Arrow", .value = "1"});
    }
    // A single cave's score is shown only at its end, by the ending's screen.
    if (rules.traits().scored && run.kind().is_deep()) {
        figures.push_back(score_fact(run));
    }
    return figures;
}

// Where it goes

/// The places of the panel's parts.
struct PanelAreas {
    Rect banner;
    Rect rule;
    Rect hazards;
    Rect facts;
    Rect foot; ///< for the tags' lines, the picture and the legend
};

/// How many rows each part needs. None of these changes in the course of a cave.
struct PanelRows {
    int rule;
    int hazards;
    int facts;
    int foot; ///< the least that will do
};

/// Stacks the parts, with a blank row between each and the next. A panel that is too short for that
/// loses its gaps, from the bottom up, and after them its rule.
PanelAreas stack_parts(Rect area, PanelRows rows) {
    PanelAreas areas;
    areas.banner = cut_top(area, 1);
    int spare_rows = area.height - rows.hazards - rows.facts - rows.foot;
    if (spare_rows >= rows.rule) {
        areas.rule = cut_top(area, rows.rule);
        spare_rows -= rows.rule;
    }
    const auto leave_gap_if = [&area](bool has_space) { cut_top(area, has_space ? 1 : 0); };
    leave_gap_if(spare_rows > 0 && areas.rule.height > 0);
    areas.hazards = cut_top(area, rows.hazards);
    leave_gap_if(spare_rows > 1);
    areas.facts = cut_top(area, rows.facts);
    leave_gap_if(spare_rows > 2);
    areas.foot = area;
    return areas;
}

/// The rows that the foot must have. It always holds the tags' lines. A classic cave is where a
/// newcomer starts, so there it also holds the legend, down to the sign for the player.
int rows_for_foot(const Rules& rules, const std::vector<picture::SignEntry>& signs, int width) {
    if (rules.twisted()) {
        return picture::tag_shapes;
    }
    constexpr int most_rows = 7;
    const Lines legend = legend_lines(signs, {width, most_rows});
    return std::max(picture::tag_shapes, height_of(legend));
}

// Drawing it

/// Writes a label and a value at the two ends of the top row of `area`. It cuts that row off, and
/// returns it.
Rect write_row(Canvas& canvas, Rect& area, const Line& label, const Span& value) {
    const Rect row = cut_top(area, 1);
    Rect left = row;
    Rect right = cut_right(left, text::width_of(value.text));
    write_lines(canvas, left, {label});
    write_lines(canvas, right, {{value}});
    return row;
}

/// The sign of the tag that the tally with this index wears, or else a space.
Span tag_on_tally(const picture::Scene& scene, std::size_t index, picture::Look look) {
    for (const picture::Tag& tag : scene.tags) {
        if (tag.clue.source != Source::Tally || tag.clue.tally != index) {
            continue;
        }
        const bool are_numbered = std::ssize(scene.tags) > picture::tag_shapes;
        if (are_numbered) {
            return {std::to_string(tag.shape + 1), picture::group_pen(tag.shape)};
        }
        return picture::tag_sign(tag.shape, look);
    }
    return spaces(1);
}

/// Writes how many hazards are left to find, in all and in each vein. As for the numbers on the
/// map, a hazard is found if the map shows it or the player has marked it. A revealed cave has
/// nothing left to find, so its counts are of all that it holds.
void draw_hazards(Frame& frame, Rect area, const picture::Scene& scene, const Panel& panel) {
    const auto write_count = [&](const Line& label, int left, std::optional<std::size_t> tally) {
        const Rect row = write_row(frame.canvas, area, label, number_left(left));
        if (panel.on_count_click) {
            frame.targets.push_back({row, std::bind_front(panel.on_count_click, tally)});
        }
    };
    const Knowledge& known = scene.known;
    RoomSet found;
    if (!scene.reveal) {
        found = placed_hazards(scene.marks, known);
    }
    write_count(line_of(hazards_label(scene, area.width), faint),
                known.rules.hazards - found.size(), std::nullopt);

    for (std::size_t index = 0; index < known.tallies.size(); ++index) {
        const Tally& tally = known.tallies[index];
        if (tally.vein) {
            const Span tag = tag_on_tally(scene, index, frame.canvas.look());
            const Line label{tag, {" in ", faint}, picture::vein_sign(*tally.vein)};
            write_count(label, tally.hazards - (found & tally.rooms).size(), index);
        }
    }
}

void draw_facts(Canvas& canvas, Rect area, const std::vector<Fact>& facts) {
    for (const Fact& fact : facts) {
        write_row(canvas, area, line_of(fact.label, faint), {fact.value, fact.pen});
    }
}

/// Draws the picture of an ending at the top of the foot, and cuts its rows off. Where the foot is
/// too short for a picture, it covers the facts as well, and the hazards alone keep their place.
void draw_portrait(Canvas& canvas, PanelAreas& areas, picture::Sprite sprite, int depth) {
    constexpr int least_rows = 6;
    constexpr int columns_per_row = 2;
    Rect& foot = areas.foot;
    if (foot.height < least_rows) {
        foot.height = foot.bottom() - areas.facts.y;
        foot.y = areas.facts.y;
        canvas.clear(foot);
    }
    picture::draw_vignette(canvas, cut_top(foot, foot.width / columns_per_row), depth, sprite);
}

} // namespace

Fact score_fact(const Run& run) {
    return {.label = "Score", .value = std::to_string(run.score()), .pen = bold(Ink::Gold)};
}

Panel Panel::of(const Run& run, const picture::Scene& scene) {
    const Game& game = run.attempts().at(static_cast<std::size_t>(scene.depth - 1)).game();
    Panel panel{.shows_goal = game.has_stair()};
    if (run.kind().has_doors()) {
        panel.figures = expedition_figures(game, pack_on_entering(run, scene.depth));
    } else {
        panel.figures = classic_figures(run, game);
    }
    constexpr int figures_in_review = 2;
    panel.figure_rows = std::max(figures_in_review, static_cast<int>(panel.figures.size()));
    return panel;
}

void Panel::draw(Frame& frame, Rect area, const picture::Scene& scene,
                 const picture::Board& board) const {
    Canvas& canvas = frame.canvas;
    const Knowledge& known = scene.known;

    // 1. Gather what the parts say, and give each its place.
    const Lines rule = wrapped({{rule_sentence(known.rules), faint}}, area.width);
    std::vector<Fact> facts;
    if (shows_goal) {
        facts.push_back(goal_fact(known));
    }
    if (!known.rules.gems.empty()) {
        facts.push_back(gems_fact(known));
    }
    const auto signs = picture::short_legend(known, board, canvas.look());
    const auto veins = std::ranges::count_if(
        known.tallies, [](const Tally& tally) { return tally.vein.has_value(); });
    PanelAreas areas = stack_parts(area, {.rule = height_of(rule),
                                          .hazards = 1 + static_cast<int>(veins),
                                          .facts = static_cast<int>(facts.size()) + figure_rows,
                                          .foot = rows_for_foot(known.rules, signs, area.width)});
    const Lines legend = legend_lines(signs, areas.foot.size());
    Rect legend_area = cut_bottom(area, height_of(legend));

    // 2. Draw the sentence and the figures. A classic cave's sentence is the aim of the game, and
    // does not apply once the cave is revealed.
    if (known.rules.twisted() || !scene.reveal) {
        write_lines(canvas, areas.rule, rule);
    }
    draw_hazards(frame, areas.hazards, scene, *this);
    facts.insert(facts.end(), figures.begin(), figures.end());
    draw_facts(canvas, areas.facts, facts);

    // 3. Draw those that come and go, and then the legend if its rows are still free.
    if (banner) {
        canvas.fill(areas.banner, U' ', banner->pen);
        canvas.write_centred(areas.banner, banner->text, banner->pen);
    }
    if (portrait) {
        draw_portrait(canvas, areas, *portrait, scene.depth);
    }
    if (!tag_lines.empty()) {
        write_lines(canvas, areas.foot, tag_lines);
        cut_top(areas.foot, 1);
    }
    if (areas.foot.y <= legend_area.y) {
        write_lines(canvas, legend_area, legend);
    }
}

picture::Sprite sprite_for(Fate fate) {
    using picture::Sprite;
    switch (fate) {
    case Fate::FoundGold: return Sprite::Gold;
    case Fate::SlewWumpus: return Sprite::SlainWumpus;
    case Fate::EatenByMonster: return Sprite::Monster;
    case Fate::EatenByWumpus:
    case Fate::Missed: return Sprite::Wumpus;
    case Fate::FellInPit: return Sprite::Pit;
    case Fate::GaveUp: break;
    }
    return Sprite::Explorer;
}

std::string gem_row(int taken, int left) {
    constexpr int most_drawn = 8;
    const int all = taken + left;
    if (all > most_drawn) {
        return fmt::format("{} of {}", taken, all);
    }
    std::string row;
    for (int gem = 0; gem < all; ++gem) {
        row += gem < taken ? "◆" : "◇";
    }
    return row;
}

} // namespace lair::ui
