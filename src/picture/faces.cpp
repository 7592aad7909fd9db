#include "picture/faces.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"
#include "picture/contents.hpp"
#include "picture/light.hpp"

#include <algorithm>
#include <string>

namespace lair::picture {
namespace {

/// The ink of a room's odds. A certainty either way stands out from a mere chance.
Ink ink_for_risk(Chance risk) {
    if (risk == 0) {
        return Ink::Safe;
    }
    if (risk == 1) {
        return Ink::Danger;
    }
    return Ink::Plain;
}

Sign as_spare(Sign sign) {
    sign.spare = true;
    return sign;
}

/// Builds up the face of one room.
class FaceMaker {
public:
    FaceMaker(const View& view, Room room)
        : view_(view), scene_(view.scene), known_(view.scene.known), moment_(view.moment),
          holds_(view.board.holds()), room_(room) {}

    /// A room that the game's ending has filled is drawn like an unexplored one, since it shows
    /// what is in it and not its warnings.
    Face make() {
        const std::optional<Symbol> ending = ending_in(view_, room_);
        if (moment_.explored.contains(room_) && !ending) {
            make_explored();
        } else {
            make_unexplored(ending ? ending : contents_of(view_, room_));
        }
        return std::move(face_);
    }

private:
    /// An explored room shows its warnings, and under them any note.
    void make_explored() {
        SignRow notes;
        if (const auto goal = contents_of(view_, room_); goal && !has_player()) {
            notes.push_back(as_spare(sign_for(*goal))); // the taken gold, or the slain Wumpus
        }
        if (is_called_safe() || is_chosen()) {
            notes.push_back(as_spare(sign_for(Symbol::Chosen)));
        }
        add_warnings(notes);
        add_clue_tags();
        std::ranges::copy(notes, std::back_inserter(row_below()));
        if (has_player()) {
            add_living_player();
        } else if (view_.look.full && holds_.scenery && !face_.thing && face_.figures.empty()) {
            add_scenery();
        } else if (!face_.figures.empty()) {
            face_.arrangement = rows_over_figures();
        }
    }

    /// Any other room shows what is `seen` to be in it, or else the player's mark and the advice.
    /// The player is in such a room only at the end of a game.
    void make_unexplored(std::optional<Symbol> seen) {
        if (has_player()) {
            face_.middle.push_back(player_sign());
        }
        add_open_tags();
        if (seen) {
            add_sprite_or_sign(*seen);
        } else if (mark() && !has_player()) {
            face_.middle.push_back(sign_for(*mark()));
        }
        add_advice(seen);
        add_verdict_on_mark();
        add_vein();
        if (face_.thing) {
            face_.arrangement = Arrangement::AtFootOfThing;
        } else if (face_.middle.empty()) {
            add_placeholder();
        }
    }

    // Questions about the room

    bool has_player() const { return room_ == moment_.player; }
    bool is_called_safe() const { return scene_.lit.safe.contains(room_); }
    bool is_chosen() const { return scene_.lit.chosen.contains(room_); }
    std::optional<Symbol> mark() const { return symbol_of(scene_.marks[room_], known_.rules); }

    // Rows and signs. A room that lacks a row puts that row's signs in the middle one.

    SignRow& row_above() { return holds_.sign_rows > 1 ? face_.above : face_.middle; }
    SignRow& row_below() { return holds_.sign_rows > 2 ? face_.below : face_.middle; }

    Sign sign_for(Symbol symbol, int count = example_count) const {
        return forms_of(symbol, holds_.sign_width, count);
    }

    /// In the plain look the terminal's cursor rests on the player, unless the map has a cursor.
    /// A coloured badge cannot be read under it, so the sign is then bare.
    Sign player_sign() const {
        Sign sign = sign_for(Symbol::Player);
        if (!view_.look.full && !scene_.cursor) {
            sign.pen = bold(sign.pen.ink);
        }
        return sign;
    }

    /// Adds the symbol as a sprite that fills the room, or as a sign if it has no sprite that fits.
    void add_sprite_or_sign(Symbol symbol) {
        if (const auto sprite = sprite_of(symbol, view_.board, view_.look)) {
            face_.thing = Figure{.sprite = *sprite};
        } else {
            face_.middle.push_back(sign_for(symbol));
        }
    }

    /// Puts a sign on the left of the room's own. If that would crowd out a word, the sign goes to
    /// a row that is free.
    void add_on_the_left(const Sign& sign) {
        const int width = usual_width(face_.middle) + text::width_of(sign.usual);
        const bool has_rows_to_spare = holds_.sign_rows > 2;
        if (width <= holds_.sign_width || !has_rows_to_spare) {
            face_.middle.insert(face_.middle.begin(), sign);
        } else if (face_.above.empty()) {
            face_.above.push_back(sign);
        } else {
            face_.below.insert(face_.below.begin(), sign);
        }
    }

    // The parts of an explored room

    /// A count is a large digit only if no `notes` need the space under the signs.
    void add_warnings(const SignRow& notes) {
        const Warnings warnings = known_.warnings_in(room_);
        if (warnings.hazard > 0 && warnings_count(known_.rules.twists)) {
            add_count(warnings.hazard, notes);
        } else if (warnings.hazard > 0) {
            face_.middle.push_back(sign_for(warning_symbol(known_.rules)));
        } else if (warnings.flooded) {
            add_sprite_or_sign(Symbol::Water);
        } else if (!warnings.stench) {
            face_.middle.push_back(sign_for(Symbol::Safe));
        }
        if (warnings.stench) {
            SignRow& row = face_.middle.empty() ? face_.middle : row_above();
            row.push_back(sign_for(Symbol::Stench));
        }
    }

    /// A count's symbol tells whether the hazards that the player has found or marked in its reach
    /// are too few, just enough, or too many.
    Symbol symbol_for_count(int count) const {
        const int found_or_marked = (known_.rules.reach(room_) & moment_.found_or_marked).size();
        if (found_or_marked < count) {
            return Symbol::Count;
        }
        return found_or_marked == count ? Symbol::Settled : Symbol::Overfull;
    }

    /// Adds a warning that has a number. An unsolved one is a large digit where that fits.
    void add_count(int count, const SignRow& notes) {
        const Symbol symbol = symbol_for_count(count);
        const Sign sign = sign_for(symbol, count);
        const bool is_one_digit = count < 10;
        const bool has_space = view_.look.full && holds_.large_digits && notes.empty();
        if (symbol == Symbol::Count && is_one_digit && has_space) {
            face_.figures.push_back(
                {.sprite = Sprite::Digits, .ink = sign.pen.ink, .frame = count});
        } else {
            face_.middle.push_back(sign);
        }
    }

    void add_clue_tags() {
        for (const Tag& tag : scene_.tags) {
            if (tag.clue.source == Source::Warning && tag.clue.place == room_) {
                add_clue_tag(tag);
            }
        }
    }

    /// A warning that is a tagged clue takes its tag's colour, and has the tag's shape in front. A
    /// large digit has its tag over it, and so has any warning whose tag is a number.
    void add_clue_tag(const Tag& tag) {
        const Sign label = as_spare(Sign::of(label_of(tag, scene_.tags, view_.look)));
        const Warnings warnings = known_.warnings_in(room_);
        const bool is_of_stench = tag.about == text::About::Wumpus && warnings.stench;
        const bool is_of_large_digit = !is_of_stench && !face_.figures.empty();
        if (is_of_large_digit || are_numbered(scene_.tags)) {
            row_above().insert(row_above().begin(), label);
        } else if (is_of_stench) {
            // The stench is the last sign of its row.
            const bool shares_room = warnings.hazard > 0 && face_.figures.empty();
            SignRow& row = shares_room ? row_above() : face_.middle;
            row.back().pen = label.pen;
            row.insert(row.end() - 1, label);
        } else {
            const auto warning = std::ranges::find(face_.middle, false, &Sign::spare);
            // The lack of a stench has no sign of its own, and does not colour a number or a
            // breeze.
            const bool is_its_sign = tag.about == text::About::Hazards || warnings.hazard == 0;
            if (is_its_sign && warning != face_.middle.end()) {
                // The shape takes the place of the space in front of a padded number.
                warning->usual.erase(0, warning->usual.find_first_not_of(' '));
                warning->pen = label.pen;
            }
            add_on_the_left(label);
        }
    }

    Arrangement rows_over_figures() const {
        return face_.above.empty() ? Arrangement::OneRowOverFigures
                                   : Arrangement::TwoRowsOverFigures;
    }

    /// How the explorer can stand whole in the room, clear of all its signs, if there is a way.
    std::optional<Arrangement> arrangement_with_explorer() const {
        if (!view_.look.full || !holds_.figure) {
            return std::nullopt;
        }
        const int widest = std::max(
            {usual_width(face_.above), usual_width(face_.middle), usual_width(face_.below)});
        const Places beside = places_in(view_.board, room_, Arrangement::BesideFigure);
        if (face_.figures.empty() && widest <= beside.middle.width) {
            return Arrangement::BesideFigure;
        }
        const Places under = places_in(view_.board, room_, rows_over_figures());
        if (face_.below.empty() && holds_explorer(under)) {
            return rows_over_figures();
        }
        return std::nullopt;
    }

    void add_living_player() {
        if (const auto arrangement = arrangement_with_explorer()) {
            face_.arrangement = *arrangement;
            face_.figures.push_back({Sprite::Explorer});
        } else {
            add_on_the_left(player_sign());
        }
    }

    /// Decorates a large room with a picture of its warning, or now and then with mushrooms. The
    /// same room always gets the same decoration.
    void add_scenery() {
        constexpr double share_with_mushrooms = 0.25;
        const Warnings warnings = known_.warnings_in(room_);
        if (!face_.below.empty() || warnings_count(known_.rules.twists)) {
            return;
        }
        if (warnings.stench) {
            face_.figures.push_back({Sprite::Stench});
        } else if (warnings.hazard > 0) {
            face_.figures.push_back({known_.rules.has_wumpus() ? Sprite::Breeze : Sprite::Howl});
        } else if (noise({room_.column, room_.row}) < share_with_mushrooms) {
            face_.figures.push_back({Sprite::Mushrooms});
        } else {
            return;
        }
        face_.arrangement = rows_over_figures();
    }

    // The parts of an unexplored room

    /// Gives the room the sign of each tagged clue that it is open to, in the order of the shapes.
    void add_open_tags() {
        std::vector<Tag> worn;
        std::ranges::copy_if(scene_.tags, std::back_inserter(worn),
                             [&](const Tag& tag) { return tag.clue.rooms.contains(room_); });
        std::ranges::sort(worn, {}, &Tag::shape);
        for (const Tag& tag : worn) {
            Span sign = room_sign_of(tag, scene_.tags, view_.look);
            if (scene_.lit.shot) {
                sign.pen = badge(sign.pen.ink); // It keeps its colour where the arrow passes.
            }
            if (holds_.tag_row && !are_numbered(scene_.tags)) {
                face_.tags.at(static_cast<std::size_t>(tag.shape)) = sign;
            } else {
                row_above().push_back(as_spare(Sign::of(sign)));
            }
        }
    }

    /// The most useful thing that the odds, a remark or an earlier move say about the room. Of a
    /// room whose contents are `seen`, only a remark has more to say.
    std::optional<Sign> advice(std::optional<Symbol> seen) const {
        const bool is_unknown = !seen && !moment_.shown.contains(room_) && !has_player();
        if (is_unknown && scene_.odds && moment_.near.contains(room_)) {
            return risk_sign(scene_.odds->risk(room_));
        }
        if (is_called_safe() || (is_unknown && known_.cleared.contains(room_))) {
            return sign_for(Symbol::KnownSafe);
        }
        if (is_chosen()) {
            return sign_for(Symbol::Chosen);
        }
        if (is_unknown && scene_.lit.deadly.contains(room_)) {
            return sign_for(Symbol::Deadly);
        }
        if (is_unknown && moment_.safe.contains(room_)) {
            Sign sign = sign_for(Symbol::KnownSafe);
            sign.pen = plain(Ink::Safe); // There may be many of these, so they are not badges.
            return sign;
        }
        if (is_unknown && moment_.clear.contains(room_)) {
            return sign_for(Symbol::NoPit);
        }
        if (is_unknown && !mark() && known_.wumpus_lives() && known_.missed.contains(room_)) {
            return sign_for(Symbol::NoWumpus);
        }
        return std::nullopt;
    }

    /// The advice is the room's own sign, unless a mark or the room's contents have that place.
    void add_advice(std::optional<Symbol> seen) {
        const std::optional<Sign> sign = advice(seen);
        if (!sign) {
            return;
        }
        const bool has_own_sign = seen || mark();
        if (has_own_sign && !face_.thing) {
            row_below().push_back(as_spare(*sign));
        } else {
            face_.middle.push_back(*sign);
        }
    }

    /// The room's odds. Those of a room that a remark speaks of are a badge.
    Sign risk_sign(Chance risk) const {
        const std::string percent = text::percent(risk);
        const std::string number = percent.substr(0, percent.find('%'));
        const Ink ink = ink_for_risk(risk);
        const bool is_spoken_of =
            is_called_safe() || is_chosen() || scene_.lit.deadly.contains(room_);
        return {.usual = text::width_of(percent) <= holds_.sign_width ? percent : number,
                .narrow = number,
                .bare = number,
                .pen = is_spoken_of ? badge(ink) : bold(ink)};
    }

    /// At the end of a game, every mark is judged as the light reaches it. A review of an earlier
    /// position points out only the wrong ones. A mark of "unsure" is neither right nor wrong.
    void add_verdict_on_mark() {
        const bool is_wrong = scene_.mistaken.contains(room_);
        const bool is_judged = scene_.reveal ? moment_.dawned.contains(room_) : is_wrong;
        if (is_judged && mark() && mark() != Symbol::MarkedUnsure) {
            face_.verdict = short_sign_of(is_wrong ? Symbol::Wrong : Symbol::Right);
        }
    }

    /// A vein that is a tagged clue has its sign in the colour of its tag.
    void add_vein() {
        const std::optional<Vein> vein = known_.rules.map.vein_in(room_);
        if (!vein) {
            return;
        }
        face_.vein = vein_cue(*vein);
        for (const Tag& tag : scene_.tags) {
            if (tag.clue.source == Source::Tally &&
                known_.tallies.at(tag.clue.tally).vein == vein) {
                face_.vein->pen = bold(label_of(tag, scene_.tags, view_.look).pen.ink);
            }
        }
    }

    /// Gives a room with no other sign a question mark if it is near the explored rooms, or in a
    /// vein. Any other gets a dot, unless the full look already shows it clearly as a slab.
    void add_placeholder() {
        const bool has_clear_slab = view_.look.full && holds_.walls;
        const bool matters = moment_.near.contains(room_) || face_.vein;
        if (matters && !moment_.shown.contains(room_)) {
            face_.middle.push_back(sign_for(Symbol::Unexplored));
        } else if (!has_clear_slab || face_.vein) {
            face_.middle.push_back(sign_for(Symbol::Fog));
        }
    }

    const View& view_;
    const Scene& scene_;
    const Knowledge& known_;
    const Moment& moment_;
    const RoomHolds& holds_;
    Room room_;
    Face face_;
};

} // namespace

Face face_of(const View& view, Room room) {
    return FaceMaker(view, room).make();
}

} // namespace lair::picture
