#include "picture/faces.hpp"

#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
#include "picture/light.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::picture {
namespace {

class FaceMaker {
public:
    FaceMaker(const View& view, Room room)
        : view_(view), scene_(view.scene), known_(view.scene.known), moment_(view.moment),
          room_(room) {}

    Face make() {
        const std::optional<Symbol> last = last_sight();
        const std::optional<Symbol> thing = last ? last : thing_here();
        const bool explored = moment_.explored.contains(room_) && !last;
        if (explored) {
            add_warnings();
        }
        if (thing && explored && room_ != moment_.player) {
            say(*thing); // the goal, under its room's warnings
        } else if (thing && !explored) {
            show(*thing);
        } else if (!explored && !moment_.shown.contains(room_) && room_ != moment_.player) {
            add_notes();
        }
        if (!explored && (scene_.reveal ? moment_.dawned : scene_.mistaken).contains(room_)) {
            judge_mark();
        }
        if (room_ == moment_.player) {
            add_player(explored);
        }
        add_tints();
        add_filler(explored);
        return face_;
    }

private:
    Span& say(Symbol symbol) {
        face_.symbols.push_back(symbol);
        return face_.signs.emplace_back(sign_of(symbol, view_.board.sign_width()));
    }

    /// As a sprite, if it has one and there is space. A mark is the pale ghost of what it means.
    void show(Symbol symbol, std::optional<Ink> ink = {}) {
        if (const auto sprite = sprite_of(symbol, view_.board, view_.look)) {
            face_.pictured = symbol;
            face_.thing = {*sprite, ink};
        } else {
            say(symbol);
        }
    }

    bool has_figures() const {
        return view_.look.full && Size{9, 4}.fits_in(view_.board.room_size());
    }

    /// What can be seen to lie in the room.
    std::optional<Symbol> thing_here() const {
        const Rules& rules = known_.rules;
        const bool explored = moment_.explored.contains(room_);
        if (!rules.map.contains(room_)) {
            return Symbol::Rock;
        }
        if (rules.gems.contains(room_) || (explored && known_.flooded.contains(room_))) {
            return explored ? std::nullopt : std::optional(Symbol::Gem);
        }
        if (!moment_.shown.contains(room_)) {
            return std::nullopt;
        }
        const Tile found =
            moment_.hazards.contains(room_) ? rules.traits().hazard : rules.traits().goal;
        const Tile tile = scene_.reveal ? scene_.reveal->cave.at(room_) : found;
        if (tile == Tile::Gold && explored) {
            return Symbol::TakenGold;
        }
        if (tile != Tile::Wumpus) {
            return symbol_of(tile);
        }
        if (moment_.slain == room_) {
            return moment_.fate < Moment::last_breath ? Symbol::Wumpus : Symbol::SlainWumpus;
        }
        if (known_.won) {
            return Symbol::SlainWumpus;
        }
        return ends_by(Fate::Missed) && moment_.arrow == 1 ? Symbol::Lair : Symbol::Wumpus;
    }

    bool ends_by(Fate fate) const { return scene_.reveal && scene_.reveal->ending.fate == fate; }

    /// What the ending leaves in the player's room, in place of its warnings.
    std::optional<Symbol> last_sight() const {
        if (room_ != moment_.player || moment_.fate < 1 || !moment_.shown.contains(room_)) {
            return std::nullopt;
        }
        if (ends_by(Fate::FoundGold) && scene_.reveal->ending.room == room_) {
            return Symbol::Gold;
        }
        return ends_by(Fate::Missed) ? std::optional(Symbol::Wumpus) : std::nullopt;
    }

    void add_warnings() {
        const Warnings warnings = known_.warnings_in(room_);
        if (warnings.hazard > 0 && warnings_count(known_.rules.twists)) {
            add_count(warnings.hazard);
        } else if (warnings.hazard > 0) {
            say(warning_symbol(known_.rules));
        }
        if (warnings.stench) {
            say(Symbol::Stench);
        }
        if (warnings.flooded) {
            show(Symbol::Water);
        } else if (warnings.hazard == 0 && !warnings.stench) {
            say(Symbol::Safe);
        }
    }

    void add_count(int count) {
        const int placed = (known_.rules.reach(room_) & moment_.placed).size();
        const bool settled = placed == count;
        const Symbol open = placed > count ? Symbol::Overfull : Symbol::Count;
        Span& sign = say(settled ? Symbol::Settled : open);
        sign.text.replace(sign.text.find('2'), 1, std::to_string(count));
        if (has_figures() && !settled && count < 10) {
            face_.figures.push_back({Sprite::Digits, sign.pen.ink, count});
            face_.signs.pop_back();
        }
    }

    /// What is said of a room in the dark.
    void add_notes() {
        const text::Spotlight& lit = scene_.lit;
        const auto mark = symbol_of(scene_.marks[room_], known_.rules);
        if (scene_.odds && moment_.near.contains(room_)) {
            const Chance risk = scene_.odds->risk(room_);
            Span& sign = say(Symbol::Risk);
            sign.text = text::percent(risk);
            if (view_.board.detail() == Detail::Tiny) {
                sign.text.pop_back();
            }
            const Ink certain = risk == 0 ? Ink::Safe : Ink::Danger;
            sign.pen.ink = risk == 0 || risk == 1 ? certain : Ink::Plain;
        } else if (lit.safe.contains(room_) || known_.cleared.contains(room_)) {
            say(Symbol::KnownSafe);
        } else if (lit.chosen.contains(room_)) {
            say(Symbol::Chosen);
        } else if (lit.deadly.contains(room_)) {
            say(Symbol::Deadly);
        } else if (lit.danger.contains(room_) && lit.groups.empty()) {
            say(Symbol::Suspect);
        } else if (!mark && known_.wumpus_lives() && known_.missed.contains(room_)) {
            say(Symbol::NoWumpus);
        }
        if (mark && face_.signs.empty() && !scene_.mistaken.contains(room_)) {
            show(*mark, Ink::Plain);
        } else if (mark) {
            say(*mark);
        }
    }

    /// Once the truth is out.
    void judge_mark() {
        const auto mark = symbol_of(scene_.marks[room_], known_.rules);
        if (!mark) {
            return;
        }
        if (!face_.thing && face_.signs.empty()) {
            say(*mark);
        }
        if (mark != Symbol::MarkedUnsure) {
            say(scene_.mistaken.contains(room_) ? Symbol::Wrong : Symbol::Right);
        }
    }

    void add_player(bool alive) {
        if (alive && has_figures()) {
            face_.figures.push_back({Sprite::Explorer});
            return;
        }
        // Left of a short sign, or under a word.
        const bool worded = !face_.signs.empty() && text::width_of(face_.signs[0].text) > 3;
        say(Symbol::Player);
        std::rotate(face_.signs.begin() + (worded ? 1 : 0), face_.signs.end() - 1,
                    face_.signs.end());
    }

    void add_tints() {
        const text::Spotlight& lit = scene_.lit;
        std::vector<Ink>& tints = face_.tints;
        for (int index = 0; const text::Group& group : lit.groups) {
            if (group.warning == room_ || group.rooms.contains(room_)) {
                const bool hash = tints.empty() && view_.board.sign_width() > 3;
                say(Symbol::Group) = {fmt::format("{}{}", hash ? "#" : "", index + 1),
                                      group_pen(index)};
                tints.push_back(group_pen(index).ink);
            }
            ++index;
        }
        const Rules& rules = known_.rules;
        const bool remarked = !(lit.safe | lit.chosen | lit.danger | lit.evidence).empty();
        if (lit.safe.contains(room_)) {
            tints = {Ink::Safe};
        } else if (lit.deadly.contains(room_)) {
            tints = {Ink::Danger};
        } else if (tints.empty() && (lit.chosen | lit.evidence).contains(room_)) {
            tints = {Ink::Advice};
        } else if (tints.empty() && lit.danger.contains(room_)) {
            tints = {Ink::Gem};
        } else if (!remarked && scene_.cursor && rules.map.contains(*scene_.cursor) &&
                   (rules.reach(*scene_.cursor) - known_.visited).contains(room_)) {
            tints = {Ink::Breeze};
        }
    }

    /// So that a room with nothing to say does not look empty, or absent.
    void add_filler(bool explored) {
        if (face_.thing || !face_.figures.empty()) {
            return;
        }
        if (explored && view_.look.full && view_.board.detail() == Detail::Large) {
            const Warnings warnings = known_.warnings_in(room_);
            const double chance = noise({room_.column, room_.row});
            if (warnings.stench) {
                face_.figures.push_back({Sprite::Stench});
            } else if (warnings.hazard > 0 && !warnings_count(known_.rules.twists)) {
                face_.figures.push_back(
                    {known_.rules.has_wumpus() ? Sprite::Breeze : Sprite::Howl});
            } else if (chance < 0.5) {
                face_.figures.push_back({chance < 0.3 ? Sprite::Stalagmites : Sprite::Mushrooms});
            }
        } else if (face_.signs.empty() && !moment_.shown.contains(room_) &&
                   moment_.near.contains(room_)) {
            say(Symbol::Unexplored);
        } else if (face_.signs.empty() &&
                   (!view_.look.full || view_.board.room_size().height == 1)) {
            say(Symbol::Fog);
        }
    }

    const View& view_;
    const Scene& scene_;
    const Knowledge& known_;
    const Moment& moment_;
    Room room_;
    Face face_;
};

} // namespace

Face face_of(const View& view, Room room) {
    return FaceMaker(view, room).make();
}

} // namespace lair::picture
