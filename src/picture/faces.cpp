#include "picture/faces.hpp"

#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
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

/// Builds up the face of one room.
class FaceMaker {
public:
    FaceMaker(const View& view, Room room)
        : view_(view), scene_(view.scene), known_(view.scene.known), moment_(view.moment),
          room_(room) {}

    /// A room that the game's ending has filled is drawn like an unexplored one, since it shows
    /// what is in it and not its warnings.
    Face make() {
        const std::optional<Symbol> ending = ending_here();
        if (moment_.explored.contains(room_) && !ending) {
            make_explored();
        } else {
            make_unexplored(ending ? ending : contents());
        }
        return face_;
    }

private:
    /// An explored room shows its warnings.
    void make_explored() {
        add_warnings();
        if (has_player()) {
            add_living_player();
        } else if (const auto goal = contents()) {
            add_sign(*goal); // The gold or the slain Wumpus is named under the room's warnings.
        }
        add_tints();
        if (has_sprite()) {
            return;
        }
        if (view_.look.full && view_.board.detail() == Detail::Large) {
            add_scenery();
        } else {
            add_placeholder();
        }
    }

    /// Any other room shows what is `seen` to be in it, or else the advice and the player's mark.
    /// The player is in such a room only at the end of a game.
    void make_unexplored(std::optional<Symbol> seen) {
        if (seen) {
            add_sprite_or_sign(*seen);
        } else if (!moment_.shown.contains(room_) && !has_player()) {
            add_advice();
            add_mark();
        }
        if (is_mark_judged()) {
            add_verdict_on_mark();
        }
        if (has_player()) {
            add_player_sign();
        }
        add_tints();
        if (!has_sprite()) {
            add_placeholder();
        }
    }

    // Questions about the room

    bool has_player() const { return room_ == moment_.player; }

    bool has_sprite() const { return face_.thing || !face_.figures.empty(); }

    /// Whether the explorer and the counts are drawn in pixels, and not written as signs.
    bool has_space_for_figures() const {
        constexpr Size least_room{9, 4};
        return view_.look.full && least_room.fits_in(view_.board.room_size());
    }

    bool game_ended_by(Fate fate) const {
        return scene_.reveal && scene_.reveal->ending.fate == fate;
    }

    std::optional<Symbol> mark() const { return symbol_of(scene_.marks[room_], known_.rules); }

    /// Whether to say if the room's mark was right. At the end of a game, every mark is judged as
    /// the light reaches it. A review of an earlier position points out only the wrong ones.
    bool is_mark_judged() const {
        if (scene_.reveal) {
            return moment_.dawned.contains(room_);
        }
        return scene_.mistaken.contains(room_);
    }

    /// What the end of the game leaves in the player's room, in place of its warnings: the gold
    /// that was found, or the Wumpus that a missed shot has woken.
    std::optional<Symbol> ending_here() const {
        const bool ending_has_played = moment_.fate >= 1 && moment_.shown.contains(room_);
        if (!has_player() || !ending_has_played) {
            return std::nullopt;
        }
        if (game_ended_by(Fate::FoundGold) && scene_.reveal->ending.room == room_) {
            return Symbol::Gold;
        }
        if (game_ended_by(Fate::Missed)) {
            return Symbol::Wumpus;
        }
        return std::nullopt;
    }

    /// What the player can see to be in the room, if anything.
    std::optional<Symbol> contents() const {
        const Rules& rules = known_.rules;
        const bool explored = moment_.explored.contains(room_);
        if (!rules.map.contains(room_)) {
            return Symbol::Rock;
        }
        if (explored && (rules.gems.contains(room_) || known_.flooded.contains(room_))) {
            return std::nullopt; // The gem has been taken, and water is shown with the warnings.
        }
        if (rules.gems.contains(room_)) {
            return Symbol::Gem;
        }
        if (!moment_.shown.contains(room_)) {
            return std::nullopt;
        }
        const Tile tile = shown_tile();
        if (tile == Tile::Wumpus) {
            return wumpus_symbol();
        }
        if (tile == Tile::Gold && explored) {
            return Symbol::TakenGold;
        }
        return symbol_of(tile);
    }

    /// What a shown room holds. Before the game ends, only a hazard or the goal is ever shown.
    Tile shown_tile() const {
        if (scene_.reveal) {
            return scene_.reveal->cave.at(room_);
        }
        const Traits& traits = known_.rules.traits();
        return moment_.hazards.contains(room_) ? traits.hazard : traits.goal;
    }

    /// What the Wumpus's room shows: the Wumpus alive or slain, or the bed that it has left.
    Symbol wumpus_symbol() const {
        if (moment_.slain == room_) {
            const bool still_stands = moment_.fate < Moment::last_breath;
            return still_stands ? Symbol::Wumpus : Symbol::SlainWumpus;
        }
        if (known_.won) {
            return Symbol::SlainWumpus;
        }
        const bool arrow_has_landed = moment_.arrow == 1;
        const bool has_woken = game_ended_by(Fate::Missed) && arrow_has_landed;
        return has_woken ? Symbol::WumpusBed : Symbol::Wumpus;
    }

    // Adding one symbol

    /// Adds a symbol with a sign that was made for this room, such as its own odds.
    void add_sign(Symbol symbol, const Span& sign) {
        face_.symbols.push_back(symbol);
        face_.signs.push_back(sign);
    }

    void add_sign(Symbol symbol) { add_sign(symbol, sign_of(symbol, view_.board.sign_width())); }

    /// Adds the symbol as a sprite that fills the room, or as a sign if it has no sprite that fits.
    void add_sprite_or_sign(Symbol symbol, std::optional<Ink> sprite_ink = std::nullopt) {
        if (const auto sprite = sprite_of(symbol, view_.board, view_.look)) {
            face_.pictured = symbol;
            face_.thing = Figure{.sprite = *sprite, .ink = sprite_ink};
        } else {
            add_sign(symbol);
        }
    }

    // The parts of an explored room

    void add_warnings() {
        const Warnings warnings = known_.warnings_in(room_);
        if (warnings.hazard > 0 && warnings_count(known_.rules.twists)) {
            add_count(warnings.hazard);
        } else if (warnings.hazard > 0) {
            add_sign(warning_symbol(known_.rules));
        }
        if (warnings.stench) {
            add_sign(Symbol::Stench);
        }
        if (warnings.flooded) {
            add_sprite_or_sign(Symbol::Water);
        } else if (warnings.hazard == 0 && !warnings.stench) {
            add_sign(Symbol::Safe);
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

    /// Adds a warning that has a number. Unless its hazards are all accounted for, it is drawn as a
    /// large digit where that fits.
    void add_count(int count) {
        const Symbol symbol = symbol_for_count(count);
        const Span sign = sign_of(symbol, view_.board.sign_width(), count);
        const bool is_one_digit = count < 10;
        if (symbol != Symbol::Settled && is_one_digit && has_space_for_figures()) {
            face_.symbols.push_back(symbol);
            face_.figures.push_back(
                {.sprite = Sprite::Digits, .ink = sign.pen.ink, .frame = count});
        } else {
            add_sign(symbol, sign);
        }
    }

    /// Decorates a large room with a picture of its warning, or now and then with a rock formation
    /// or mushrooms. The same room always gets the same decoration.
    void add_scenery() {
        constexpr double share_with_stalagmites = 0.3;
        constexpr double share_decorated = 0.5;
        const Warnings warnings = known_.warnings_in(room_);
        const double roll = noise({room_.column, room_.row});
        if (warnings.stench) {
            face_.figures.push_back({Sprite::Stench});
        } else if (warnings.hazard > 0 && !warnings_count(known_.rules.twists)) {
            face_.figures.push_back({known_.rules.has_wumpus() ? Sprite::Breeze : Sprite::Howl});
        } else if (roll < share_with_stalagmites) {
            face_.figures.push_back({Sprite::Stalagmites});
        } else if (roll < share_decorated) {
            face_.figures.push_back({Sprite::Mushrooms});
        }
    }

    // The parts of an unexplored room

    /// Adds the most useful thing that the odds, a remark or an earlier move say about the room.
    void add_advice() {
        const text::Spotlight& lit = scene_.lit;
        if (scene_.odds && moment_.near.contains(room_)) {
            add_risk(scene_.odds->risk(room_));
        } else if (lit.safe.contains(room_) || known_.cleared.contains(room_)) {
            add_sign(Symbol::KnownSafe);
        } else if (lit.chosen.contains(room_)) {
            add_sign(Symbol::Chosen);
        } else if (lit.deadly.contains(room_)) {
            add_sign(Symbol::Deadly);
        } else if (lit.danger.contains(room_) && lit.groups.empty()) {
            add_sign(Symbol::Suspect);
        } else if (!mark() && known_.wumpus_lives() && known_.missed.contains(room_)) {
            add_sign(Symbol::NoWumpus);
        }
    }

    void add_risk(Chance risk) {
        std::string percent = text::percent(risk);
        if (view_.board.detail() == Detail::Tiny) {
            percent.pop_back(); // There is no space for the '%'.
        }
        add_sign(Symbol::Risk, {percent, bold(ink_for_risk(risk))});
    }

    /// Adds the player's mark. If it has the room to itself and is not known to be wrong, it is
    /// drawn as a pale sprite of what the player thinks is there.
    void add_mark() {
        const std::optional<Symbol> symbol = mark();
        if (!symbol) {
            return;
        }
        if (face_.signs.empty() && !scene_.mistaken.contains(room_)) {
            add_sprite_or_sign(*symbol, Ink::Plain);
        } else {
            add_sign(*symbol);
        }
    }

    /// Says whether the room's mark was right. A mark of "unsure" is neither right nor wrong.
    void add_verdict_on_mark() {
        const std::optional<Symbol> symbol = mark();
        if (!symbol) {
            return;
        }
        const bool shows_nothing_else = !face_.thing && face_.signs.empty();
        if (shows_nothing_else) {
            add_sign(*symbol);
        }
        if (symbol != Symbol::MarkedUnsure) {
            add_sign(scene_.mistaken.contains(room_) ? Symbol::Wrong : Symbol::Right);
        }
    }

    // The parts of any room

    void add_living_player() {
        if (has_space_for_figures()) {
            face_.figures.push_back({Sprite::Explorer});
        } else {
            add_player_sign();
        }
    }

    /// The player's sign comes first. If the first sign is a word, which takes a line of its own,
    /// the player's sign comes second, and so stands under the word.
    void add_player_sign() {
        auto position = face_.signs.begin();
        if (!face_.signs.empty() && is_word(face_.signs.front())) {
            ++position;
        }
        face_.signs.insert(position, sign_of(Symbol::Player, view_.board.sign_width()));
        face_.symbols.push_back(Symbol::Player);
    }

    /// Colours the room if a remark or the map's cursor picks it out. The tint for a safe or deadly
    /// room comes first, then the tints of a proof's groups, and then the rest. Ink::Gem and
    /// Ink::Breeze are borrowed for their colours alone.
    void add_tints() {
        add_groups();
        const text::Spotlight& lit = scene_.lit;
        if (lit.safe.contains(room_)) {
            face_.tints = {Ink::Safe};
        } else if (lit.deadly.contains(room_)) {
            face_.tints = {Ink::Danger};
        } else if (face_.tints.empty() && (lit.chosen | lit.evidence).contains(room_)) {
            face_.tints = {Ink::Advice};
        } else if (face_.tints.empty() && lit.danger.contains(room_)) {
            face_.tints = {Ink::Gem};
        } else if (is_in_reach_of_cursor()) {
            face_.tints = {Ink::Breeze};
        }
    }

    /// A proof by counting numbers the clues that it adds up, and calls each a group. This gives
    /// the room the number and the tint of each group that it belongs to.
    void add_groups() {
        int index = 0;
        for (const text::Group& group : scene_.lit.groups) {
            if (group.warning == room_ || group.rooms.contains(room_)) {
                add_group(index);
            }
            ++index;
        }
    }

    /// Adds one group. Only the room's first number has a '#' in front, and only if the room is
    /// wide enough. Groups are tinted before anything else, so a room with no tint has no number
    /// yet.
    void add_group(int index) {
        std::string number = std::to_string(index + 1);
        const bool is_first = face_.tints.empty();
        if (is_first && view_.board.sign_width() > widest_short_sign) {
            number.insert(number.begin(), '#');
        }
        const Pen pen = group_pen(index);
        add_sign(Symbol::Group, {number, pen});
        face_.tints.push_back(pen.ink);
    }

    /// The cursor picks out the unvisited rooms that a warning in its own room would be about, but
    /// only while no remark is picking out rooms.
    bool is_in_reach_of_cursor() const {
        const text::Spotlight& lit = scene_.lit;
        const RoomSet picked_by_remark = lit.safe | lit.chosen | lit.danger | lit.evidence;
        if (!scene_.cursor || !picked_by_remark.empty()) {
            return false;
        }
        const Rules& rules = known_.rules;
        return rules.map.contains(*scene_.cursor) && rules.reach(*scene_.cursor).contains(room_) &&
               !known_.visited.contains(room_);
    }

    /// Gives a room with no other sign a question mark if it is near the explored rooms. A room
    /// that is further off gets a dot, unless the full look already shows it clearly as a slab of
    /// slate.
    void add_placeholder() {
        if (!face_.signs.empty()) {
            return;
        }
        const bool has_clear_slab = view_.look.full && view_.board.room_size().height > 1;
        if (moment_.near.contains(room_) && !moment_.shown.contains(room_)) {
            add_sign(Symbol::Unexplored);
        } else if (!has_clear_slab) {
            add_sign(Symbol::Fog);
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
