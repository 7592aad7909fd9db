#include "lair/ui/play_screen.hpp"

#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/cave_view.hpp"
#include "lair/ui/dialog.hpp"
#include "lair/ui/layout.hpp"
#include "lair/ui/pages.hpp"

#include <fmt/core.h>

namespace lair::ui {
namespace {

struct Walking {};
struct Looking {
    Room cursor;
};
struct Aiming {
    std::optional<Direction> direction;
};

class PlayScreen : public Screen {
public:
    PlayScreen(Run& run, KeyScheme scheme) : run_(run), scheme_(scheme), rules_(run.known().rules) {
        if (descends(run.setup().mode)) {
            log_.push_back({text::arrival(run), plain(Ink::Accent)});
        }
        note(text::standing(run.known()));
    }

    Size least_size() const override { return least_window_for(rules_.size); }

    void draw(Canvas& canvas) override {
        CaveView view(run_.setup(), run_.depth(), Scene(run_.attempt()));
        std::optional<Odds> odds;
        if (show_odds_) {
            view.scene.odds = &odds.emplace(run_.known());
        }
        view.log = log_;
        view.facts = counters();

        std::optional<text::Remark> remark = hint_;
        if (const auto* looking = std::get_if<Looking>(&state_)) {
            view.scene.cursor = looking->cursor;
        } else if (const auto* aiming = std::get_if<Aiming>(&state_)) {
            remark = describe(*aiming, odds);
        }
        view.heading = {"Room " + name(view.scene.cursor.value_or(run_.known().player)), bold()};
        if (remark) {
            view.scene.lit = remark->lit;
            view.remarks.push_back({remark->text, bold(Ink::Accent)});
        }
        draw_backdrop(view, canvas);
        view.draw_foreground(canvas);
    }

    Reply press(const Key& key) override {
        if (is(key, '?')) {
            return game_help(rules_, run_.setup().mode, scheme_);
        }
        if (is(key, 'o')) {
            run_.apply(Helped{});
            show_odds_ = !show_odds_;
            return Stay{};
        }
        if (auto* aiming = std::get_if<Aiming>(&state_)) {
            return aim(*aiming, key);
        }
        if (const auto* click = std::get_if<RoomClick>(&key)) {
            return click->right ? cycle_mark(click->room) : walk_to(click->room);
        }
        if (is(key, 'i')) {
            run_.apply(Helped{});
            hint_ = hinter_.next(run_.known());
            return Stay{};
        }
        if (auto* looking = std::get_if<Looking>(&state_)) {
            return look(*looking, key);
        }
        return walk(key);
    }

private:
    /// Most keys are steps, so the backdrop for walking is drawn once and then copied.
    void draw_backdrop(CaveView& view, Canvas& canvas) {
        const bool walking = std::holds_alternative<Walking>(state_);
        if (walking && walking_backdrop_ && walking_backdrop_->size() == canvas.size()) {
            canvas = *walking_backdrop_;
            return;
        }
        view.keys = keys();
        view.draw_backdrop(canvas);
        if (walking) {
            walking_backdrop_ = canvas;
        }
    }

    bool is_shoot_key(const Key& key) const {
        return rules_.traits().hunt && (is(key, 'f') || is(key, shoot_key(scheme_)));
    }

    Reply walk(const Key& key) {
        const char* letter = std::get_if<char>(&key);
        if (const auto direction = direction_of(key, scheme_, rules_.game)) {
            return go({*direction}, next_to(run_.known().player, *direction));
        }
        if (is(key, Special::Escape)) {
            return pause();
        }
        if (is(key, 'x') || is(key, 'm')) {
            state_ = Looking{run_.known().player};
            if (is(key, 'm')) {
                say("Point at an unexplored room, and press m to mark it.");
            }
        } else if (is_shoot_key(key)) {
            state_ = Aiming{};
        } else if (letter != nullptr && *letter >= 'a' && *letter <= 'z' && run_.allows(Fumble{})) {
            note(run_.act(Fumble{}));
        }
        return Stay{};
    }

    Reply look(Looking& looking, const Key& key) {
        if (const auto direction = direction_of(key, scheme_, rules_.game)) {
            if (const Room next = next_to(looking.cursor, *direction); rules_.size.contains(next)) {
                looking.cursor = next;
            }
        } else if (is(key, Special::Enter)) {
            return walk_to(looking.cursor);
        } else if (is(key, 'm')) {
            return cycle_mark(looking.cursor);
        } else if (is_shoot_key(key)) {
            state_ = Aiming{};
        } else if (is(key, Special::Escape) || is(key, 'x')) {
            state_ = Walking{};
        }
        return Stay{};
    }

    /// The shot takes a direction and then Enter, so that no habit of the fingers wastes it.
    Reply aim(Aiming& aiming, const Key& key) {
        if (const auto direction = direction_of(key, scheme_, rules_.game)) {
            aiming.direction = direction;
        } else if (const auto* click = std::get_if<RoomClick>(&key)) {
            for (const Direction way : all_directions) {
                if (rules_.flight({run_.known().player, way}).contains(click->room)) {
                    aiming.direction = way;
                }
            }
        } else if (is(key, Special::Enter) && aiming.direction) {
            run_.act(Shoot{*aiming.direction});
            return ShowRun{};
        } else if (is(key, Special::Escape)) {
            state_ = Walking{};
        }
        return Stay{};
    }

    Reply walk_to(Room room) {
        if (const auto path = route(run_.known(), room)) {
            return go(*path, room);
        }
        say(fmt::format("No way to {} is known yet. Pick a room beside one that you have visited.",
                        name(room)));
        return Stay{};
    }

    Reply go(const std::vector<Direction>& path, Room destination) {
        const Attempt& attempt = run_.attempt();
        if (attempt.can_mark(destination) && is_deadly(attempt.marks()[destination])) {
            return confirm(fmt::format("You marked {} as deadly. Enter it?", name(destination)),
                           [this, path] { return take_steps(path); });
        }
        return take_steps(path);
    }

    Reply take_steps(const std::vector<Direction>& path) {
        const RoomSet visited = run_.known().visited;
        std::optional<Event> last;
        for (const Direction direction : path) {
            last = run_.act(Step{direction});
        }
        if (run_.game().ending()) {
            return ShowRun{};
        }
        if (last) {
            note(*last);
        }
        // A hint stays up during the walk to it, until something new is known.
        if (run_.known().visited != visited) {
            hint_.reset();
        }
        state_ = Walking{};
        return Stay{};
    }

    Reply cycle_mark(Room room) {
        if (run_.attempt().can_mark(room)) {
            run_.apply(Marked{room, next_mark(rules_, run_.attempt().marks()[room])});
        } else {
            say("Marks are for unexplored rooms.");
        }
        return Stay{};
    }

    Reply pause() {
        const auto give_up = [this] {
            return confirm("Give up? The cave is revealed, and it counts as a loss.", [this] {
                run_.give_up();
                return ShowRun{};
            });
        };
        return ask("Leave this cave?", {{'p', "Play on", [] { return Close{}; }},
                                        {'m', run_.location() ? "Menu (the game is kept)" : "Menu",
                                         [this] { return leave(run_, OpenMenu{}); }},
                                        {'g', "Give up", give_up}});
    }

    void say(const std::string& message) {
        age_log();
        log_.push_back({message, plain()});
    }

    void note(const Event& event) {
        const auto* entered = std::get_if<Entered>(&event);
        const std::string place = entered != nullptr ? name(entered->room) + "  " : "";
        const bool quiet = entered != nullptr && entered->warnings == Warnings{};
        age_log();
        for (const std::string& message : text::messages_for(rules_, event)) {
            log_.push_back({place + message, quiet ? plain() : bold()});
        }
    }

    void age_log() {
        constexpr std::size_t kept = 3;
        while (log_.size() > kept) {
            log_.erase(log_.begin());
        }
        for (Span& old : log_) {
            old.pen = run_.game().steps() > 0 ? faint : old.pen;
        }
    }

    text::Remark describe(const Aiming& aiming, const std::optional<Odds>& odds) const {
        if (!aiming.direction) {
            return {"Shoot which way? You have one arrow.", {}};
        }
        const Shot shot{run_.known().player, *aiming.direction};
        const RoomSet flight = rules_.flight(shot);
        return {fmt::format("Aiming {}, {}{}. Enter shoots.", spelling(shot.direction),
                            flight.empty() ? "straight into the wall"
                                           : "through " + text::counted(flight.size(), "room"),
                            odds ? ": " + text::a_risk_of(odds->risk(shot)) + " of missing" : ""),
                {{}, {}, {}, shot}};
    }

    std::vector<Fact> counters() const {
        int marked = 0;
        for (const Room room : rules_.rooms()) {
            marked += run_.attempt().marks()[room] == Mark::Hazard ? 1 : 0;
        }
        std::vector<Fact> facts{{"Steps", std::to_string(run_.game().steps())},
                                {text::capitalised(text::words_of(rules_.game).hazard) + 's',
                                 std::to_string(rules_.hazards) +
                                     (marked > 0 ? fmt::format(", {} marked", marked) : "")}};
        if (rules_.traits().hunt) {
            facts.push_back({"Arrow", rules_.arrow == Arrow::Line ? "1" : "1, short"});
        }
        if (!sets_records(run_)) {
            facts.push_back({"Records", "off"});
        }
        return facts;
    }

    std::vector<KeyHint> keys() const {
        std::vector<KeyHint> hints{{"arrows", "move", {}}};
        if (const auto* aiming = std::get_if<Aiming>(&state_)) {
            hints = {{"arrows", "aim", {}}, escape_hint("cancel")};
            if (aiming->direction) {
                hints.insert(hints.begin() + 1, enter_hint("shoot"));
            }
        } else if (std::holds_alternative<Looking>(state_)) {
            hints = {{"arrows", "point", {}},
                     enter_hint("walk"),
                     letter_hint('m', "mark"),
                     escape_hint("back"),
                     letter_hint('i', "hint")};
        } else {
            if (rules_.traits().hunt) {
                hints.push_back(letter_hint(shoot_key(scheme_), "shoot"));
            }
            hints.insert(hints.end(), {letter_hint('x', "look"), letter_hint('m', "mark"),
                                       letter_hint('i', "hint")});
        }
        hints.push_back(letter_hint('o', "odds"));
        if (std::holds_alternative<Walking>(state_)) {
            hints.push_back(escape_hint("menu"));
        }
        hints.insert(hints.end(), {letter_hint('?', "help"), letter_hint('q', "quit")});
        return hints;
    }

    Run& run_;
    KeyScheme scheme_;
    Rules rules_;
    std::variant<Walking, Looking, Aiming> state_;
    std::vector<Span> log_;
    text::Hinter hinter_{text::Lists::Shortened, "Press i again"};
    std::optional<text::Remark> hint_;
    bool show_odds_ = false;
    std::optional<Canvas> walking_backdrop_;
};

} // namespace

Open play_screen(Run& run, KeyScheme scheme) {
    return std::make_unique<PlayScreen>(run, scheme);
}

Reply leave(const Run& run, const Request& request) {
    const bool begun = run.depth() > 1 || run.game().steps() > 0;
    if (run.over() || run.location() || !begun) {
        return request;
    }
    return confirm("This game is not being saved. Leave, and lose it?",
                   [request] { return request; });
}

} // namespace lair::ui
