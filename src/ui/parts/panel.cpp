#include "ui/parts/panel.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"
#include "lair/ui/inputs.hpp"
#include "ui/parts/legend.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

constexpr int fact_label_width = 9;

/// Says which rooms a warning is about in this cave: "next door", and any that its twists add.
std::string reach_of_warnings(const Rules& rules) {
    std::string reach = "next door";
    for (const TwistTraits& twist : twist_traits) {
        if (rules.twists.contains(twist.twist) && twist.further != nullptr) {
            reach += fmt::format(" and {}", twist.where);
        }
    }
    return reach;
}

bool warnings_reach_further(const Rules& rules) {
    return std::ranges::any_of(twist_traits, [&rules](const TwistTraits& twist) {
        return rules.twists.contains(twist.twist) && twist.further != nullptr;
    });
}

/// Says how this cave's warnings differ from those of a classic cave. It is empty if they do not.
std::string warning_rule(const Rules& rules) {
    if (warnings_count(rules.twists)) {
        const std::string hazards = text::plural(text::words_of(rules.game).hazard);
        return fmt::format("Numbers count {} {}", hazards, reach_of_warnings(rules));
    }
    if (warnings_reach_further(rules)) {
        return fmt::format("Warnings reach {}", reach_of_warnings(rules));
    }
    return "";
}

/// How many hazards are located, out of how many. A hazard is located if the map shows it or the
/// player has marked it. A cave without twists gives only the total until one is located.
Line hazards_fact(const Rules& rules, const RoomSet& located) {
    const std::string label = text::capitalised(text::plural(text::words_of(rules.game).hazard));
    if (located.empty() && !rules.twisted()) {
        return fact(label, std::to_string(rules.hazards));
    }
    return fact(label, fmt::format("{} of {}", located.size(), rules.hazards));
}

/// How many of a vein's hazards are located, after the sign that names the vein. A vein is a group
/// of rooms with a floor of its own, whose number of hazards is known.
Line vein_fact(const Tally& tally, const RoomSet& located) {
    const Span sign = picture::vein_sign(tally.vein.value());
    const int located_here = (located & tally.rooms).size();
    const Span count{fmt::format("{} of {}", located_here, tally.hazards),
                     picture::tally_pen(located_here, tally.hazards)};
    return {sign, spaces(fact_label_width - text::width_of(sign.text)), count};
}

/// Says whether the goal is reached. This is for caves in which the player may stay after winning.
Line goal_fact(const Knowledge& known) {
    if (known.rules.has_wumpus()) {
        return known.won ? fact("Wumpus", "slain", Ink::Gold) : fact("Wumpus", "alive");
    }
    return known.won ? fact("Gold", "found", Ink::Gold) : fact("Gold", "hidden");
}

/// The facts about what is left to find in the cave. There are none once the cave is over.
Lines cave_facts(const Run& run) {
    if (run.game().ending()) {
        return {};
    }
    const Knowledge& known = run.known();
    const RoomSet located = placed_hazards(run.attempt().marks(), known);
    Lines facts{hazards_fact(known.rules, located)};
    for (const Tally& tally : known.tallies) {
        if (tally.vein) {
            facts.push_back(vein_fact(tally, located));
        }
    }
    if (run.game().has_stair()) {
        facts.push_back(goal_fact(known));
    } else if (known.wumpus_lives()) {
        facts.push_back(fact("Arrow", known.rules.arrow == Arrow::Line ? "1" : "1, short"));
    }
    return facts;
}

/// The number of stones, with the key that throws one, since the key bar seldom has room for it.
Line stones_fact(const Run& run) {
    Line line = fact("Stones", std::to_string(run.pack().stones));
    if (!run.game().ending()) {
        line.push_back({fmt::format(" ({})", key_name(input::throw_stone)), faint});
    }
    return line;
}

/// The facts about the player: steps taken, things carried, and the score of a run.
Lines player_facts(const Run& run) {
    const Knowledge& known = run.known();
    const bool is_expedition = run.kind().has_doors();
    Lines facts;
    if (!is_expedition) { // An Expedition's steps cost nothing.
        facts.push_back(fact("Steps", std::to_string(run.game().steps())));
    }
    if (!known.rules.gems.empty()) {
        const std::string gems = gem_row(run.attempt().gems(), known.gems_left().size());
        facts.push_back(fact("Gems", gems, Ink::Gem));
    }
    if (run.pack().stones > 0) {
        facts.push_back(stones_fact(run));
    }
    if (run.pack().charms > 0) {
        facts.push_back(fact("Charms", std::to_string(run.pack().charms)));
    }
    // A single cave's score is shown only at its end, by the ending's screen.
    const bool is_scored_descent = run.kind().is_deep() && known.rules.traits().scored;
    if (is_expedition || is_scored_descent) {
        facts.push_back(fact("Score", std::to_string(run.score()), Ink::Gold));
    }
    return facts;
}

/// Draws a picture of the trophy at the top of `area`, and cuts its rows off.
void draw_trophy(Canvas& canvas, Rect& area, picture::Sprite trophy, const picture::Scene& scene,
                 const picture::Board& board) {
    // A map with space for sprites already shows the Wumpus that was shot, so the picture shows the
    // explorer instead.
    const bool is_on_map = scene.last_shot && board.detail() >= picture::Detail::Signs;
    const picture::Sprite sprite = is_on_map ? picture::Sprite::Explorer : trophy;
    const int rows = std::min(area.width, area.height) / 2;
    picture::draw_vignette(canvas, cut_top(area, rows), scene.depth, sprite);
}

/// Draws a band across the top of `area`, and cuts it off with a blank row under it.
void draw_banner(Canvas& canvas, Rect& area, const Span& banner) {
    const Rect row = cut_top(area, 2).row(0);
    canvas.fill(row, U' ', banner.pen);
    canvas.write_centred(row, banner.text, banner.pen);
}

/// Writes a group of facts. One that is too wide has its label on one row and its value on the
/// next.
void write_facts(Canvas& canvas, Rect& area, const Lines& facts) {
    // A fact may run on into the blank column at the window's right edge.
    constexpr int window_margin = 1;
    for (const Line& line : facts) {
        if (width_of(line) <= area.width + window_margin) {
            write_lines(canvas, area, {line});
        } else {
            write_lines(canvas, area, {Line{line.front()}, Line{line.back()}});
        }
    }
}

/// Writes the groups of facts. Each is followed by a blank row, as long as `rows_to_keep` rows
/// would still be free under the last group.
void write_groups(Canvas& canvas, Rect& area, const std::vector<Lines>& groups, int rows_to_keep) {
    int spare_rows = area.height - rows_to_keep;
    for (const Lines& group : groups) {
        spare_rows -= height_of(group);
    }
    for (const Lines& group : groups) {
        write_facts(canvas, area, group);
        if (!group.empty() && spare_rows > 0) {
            cut_top(area, 1);
            --spare_rows;
        }
    }
}

} // namespace

Line fact(std::string_view label, std::string value, Ink ink) {
    return {{padded(label, fact_label_width), faint}, {std::move(value), bold(ink)}};
}

Panel Panel::of(const Run& run) {
    return {.facts = {cave_facts(run), player_facts(run)}};
}

void Panel::draw(Canvas& canvas, Rect area, const picture::Scene& scene,
                 const picture::Board& board) const {
    if (trophy) {
        draw_trophy(canvas, area, *trophy, scene, board);
    }
    if (banner) {
        draw_banner(canvas, area, *banner);
    }
    std::vector<Lines> groups = facts;
    if (!scene.reveal) {
        const Span rule{warning_rule(scene.known.rules), plain()};
        groups.insert(groups.begin(), wrapped({rule}, area.width));
    }
    write_groups(canvas, area, groups, 0);
    if (!scene.reveal) {
        const auto signs = picture::short_legend(scene.known, board, canvas.look());
        write_lines(canvas, area, legend_lines(signs, area.size()));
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
