#include "lair/text/rule_text.hpp"
#include "ui/player.hpp"

#include "lair/turn/lesson.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Player, "Enter, Enter begins a Fair cave, with the original game beside it") {
    interface.show_menu({});
    CHECK_FALSE(sees("Continue"));
    press("enter enter");
    CHECK(std::get<Order>(*request) == Order::from_menu(GameId::Monsters, Mode::Fair));
    choose("Classic");
    CHECK(std::get<Order>(*request) == Order::standard(GameId::Monsters, Mode::Classic));
    press("esc");
    choose("Hunt the Wumpus");
    CHECK_FALSE(sees("Descent"));
    CHECK_FALSE(sees("Daily"));
    press("enter");
    CHECK(std::get<Order>(*request) == Order{Mode::Fair, classic_wumpus, 1});
}

TEST_CASE_FIXTURE(Player, "Enter, Enter plays the last game again, in its mode and at its rank") {
    settings.game = GameId::Wumpus;
    for (const Order& last :
         {Order::standard(GameId::Wumpus, Mode::Classic),
          Order::expedition(AnySeed{}, Rank::Hunter), Order::expedition(Today{}, Rank::Sage)}) {
        settings.mode = last.mode;
        interface.show_menu({});
        press("enter enter");
        CHECK(std::get<Order>(request.value()) == last);
    }
}

TEST_CASE_FIXTURE(Player, "the menu offers the user's own cave only if there is one") {
    Lobby lobby = busy_lobby();
    interface.show_menu(lobby);
    CHECK_FALSE(sees("monstersworld.txt"));
    lobby.has_own_world = true;
    for (const Size window : {ui::usual_window, ui::least_window}) {
        interface.resize(window);
        interface.show_menu(lobby);
        CHECK(sees("▸ Monsters' World"));
        CHECK(sees("Play this folder's monstersworld.txt."));
        CHECK(sees("Seven caves in a row, from both games."));
        choose("Your own cave");
        CHECK(asked_for<PlayOwnWorld>());
    }
}

TEST_CASE_FIXTURE(Player, "Help from the menu shows the keys of both games") {
    interface.show_menu({});
    choose("Help");
    click("Keys");
    CHECK(sees("right in Monsters' World"));
    CHECK(sees("right in Hunt the Wumpus"));
    CHECK(sees("shoot: pick a direction"));
    CHECK(sees("right-click to mark or pin"));
}

TEST_CASE_FIXTURE(Player, "a Daily is asked for as today's, whenever the menu was opened") {
    interface.show_menu({.saved = {}, .scores = {}, .today = parse_date("2026-12-24").value()});
    choose("Expedition");
    click("Delver");
    press("right enter");
    CHECK(std::get<Order>(*request) == Order::expedition(Today{}, Rank::Delver));
}

TEST_CASE_FIXTURE(Player, "the ranks show their best scores, and start on the first not won") {
    Lobby lobby;
    lobby.scores.of({}, Mode::Expedition) = {.played = 2, .won = 1, .best_score = 45};
    lobby.scores.of({}, Mode::DailyDelver) = {.played = 1, .won = 1, .best_score = 31};
    lobby.scores.of({}, Mode::Hunter) = {.played = 1, .best_score = 9};
    interface.show_menu(lobby);
    click("Expedition");
    for (const char* best : {"✓ Best 45", "✓ Best 31", "  Best 9", "No score"}) {
        CHECK(sees(best));
    }
    press("enter");
    CHECK(std::get<Order>(*request) == Order::expedition(AnySeed{}, Rank::Hunter));
    CHECK(has(interface.draw_digging().text(), "Esc stops"));
}

TEST_CASE_FIXTURE(Player,
                  "every rank is listed, and the chosen one's card is whole in any window") {
    for (const Size window : {ui::usual_window, ui::least_window}) {
        interface.resize(window);
        interface.show_menu(Lobby{});
        click("Expedition");
        for (const Rank rank : all_ranks) {
            const std::string_view thought = text::thought_asked_by(rank);
            const std::string_view last_word = thought.substr(thought.rfind(' ') + 1);
            CHECK(sees("▸ " + std::string(traits_of(rank).name)));
            CHECK(sees(last_word));
            CHECK(sees("New run"));
            press("down");
        }
        press("up");
        CHECK(sees("At least 11 deep knots"));
        click("Daily");
        CHECK(std::get<Order>(*request) == Order::expedition(Today{}, Rank::Sage));
    }
}

TEST_CASE_FIXTURE(Player, "each of the latest runs opens its review") {
    interface.show_menu(busy_lobby());
    click("Scores");
    click("Latest");
    CHECK(place_of("25 Dec").y == place_of("lost").y);
    press("enter");
    CHECK(sees("Step 4, into B3: poor gamble"));
    press("esc");
    click("left at depth 2");
    click("left at depth 2");
    press("end");
    CHECK(sees("The end"));
    CHECK(sees("Lair Expedition 2026-12-24 [#------]"));
}

TEST_CASE_FIXTURE(Player, "the calendar puts each Daily on its day, and shows its share line") {
    interface.show_menu(busy_lobby());
    click("Scores");
    click("Dailies");
    CHECK(place_of("23 Nov").x == place_of("Mon").x);
    CHECK(place_of("▸24").x >= place_of("Thu").x);
    CHECK(place_of("↑ 1").x < place_of("Fri").x);
    CHECK(sees("Lair Expedition 2026-12-24"));
    CHECK_FALSE(sees("↑ 0"));
    click("30  ");
    CHECK(sees("Lair Expedition 2026-11-30"));
    press("enter");
    CHECK(sees("No cave was entered"));
    CHECK(sees("Lair Expedition 2026-11-30"));
}

TEST_CASE_FIXTURE(Player, "menus take the movement letters") {
    interface.show_menu({});
    press("s s u");
    CHECK(sees("▸ Hunt the Wumpus"));
    settings.style.keys = KeyScheme::Vi;
    press("j");
    CHECK(sees("▸ Expedition"));
}

TEST_CASE_FIXTURE(Player, "Custom sets the size, the twists and the seed") {
    interface.show_menu({});
    click("Hunt the Wumpus");
    click("Custom");
    select("Width");
    press("right right");
    select("Height");
    press("right");
    click("Echo");
    press("right");
    click("Seed");
    press("184467440737095516159 enter");
    const Order order = std::get<Order>(*request);
    CHECK(order.rules.size() == Size{8, 5});
    CHECK(order.rules.twists == Twists{Twist::Echo});
    CHECK(order.seed() == UINT64_MAX);
    CHECK_FALSE(settings.custom[1].seed());
    click("◂");
    CHECK(settings.custom[1].rules.size() == Size{7, 5});
}

TEST_CASE_FIXTURE(Player, "the seed takes a paste, and says what is wrong with a bad one") {
    interface.show_menu({});
    choose("Monsters' World");
    choose("Custom");
    click("Seed");
    send(ui::Paste{" 4821\n"});
    send(ui::Paste{"twelve"});
    CHECK(sees("A seed is a whole number"));
    press("backspace enter");
    CHECK(std::get<Order>(*request).seed() == 482);
}

TEST_CASE_FIXTURE(Player, "Continue offers the saved games, and asks before it gives one up") {
    const Order order = plan_for_world(sample("wumpusworld.txt")).order;
    interface.show_menu({{{"late", order, 1, 8}, {"early", order, 1, 1}}, {}});
    choose("Continue");
    CHECK(sees("Hunt the Wumpus, Custom, 8 steps"));
    press("enter");
    CHECK(std::get<Resume>(*request).id == "late");
    select("Hunt the Wumpus, Custom, 1 step");
    press("g enter");
    CHECK_FALSE(request);
    press("g y");
    CHECK(std::get<Abandon>(*request).id == "early");
}

TEST_CASE_FIXTURE(Player,
                  "the Daily Expedition shows its state, and asks before a second attempt") {
    Lobby lobby;
    lobby.today = parse_date("2026-12-25").value();
    const auto select_daily = [&] {
        interface.show_menu(lobby);
        click("Expedition");
        press("right");
    };
    select_daily();
    CHECK(sees("Not yet played"));
    click("Daily");
    CHECK(std::get<Order>(*request) == Order::expedition(Today{}));

    lobby.saved = {{"today's", Order::expedition(lobby.today), 3, 0}};
    select_daily();
    CHECK(sees("Under way: depth 3"));

    lobby.scores.of({}, Mode::DailyExpedition).last_daily = {lobby.today, 12, 3};
    select_daily();
    CHECK(sees("Scored 12"));
    press("enter");
    CHECK_FALSE(request);
    press("y");
    CHECK(asked_for<Order>());
}

TEST_CASE_FIXTURE(Player, "the scores have no rows of zeros") {
    Lobby lobby;
    lobby.scores.of(GameId::Monsters, Mode::Classic) = {12, 7, 3, 1, 2, 4, 50, 0, 0};
    interface.show_menu(lobby);
    choose("Monsters' World");
    select("Classic");
    CHECK(sees("Won 7 of 12. Streak 2, longest 4. Best score 50."));
    press("esc");
    click("Scores");
    CHECK(sees("Classic"));
    CHECK_FALSE(sees("Fair"));
    CHECK_FALSE(sees("Hunt the Wumpus"));
}

TEST_CASE_FIXTURE(Player, "settings act at once, and colour that is off can be turned on") {
    settings.style.color = false;
    interface.show_menu({});
    click("Settings");
    CHECK(sees("Monochrome   ◂ on"));
    choose("Monochrome");
    CHECK(canvas().look().full);
    click("Background");
    CHECK(canvas().look() == picture::Look{.full = false, .true_color = false});
    choose("Symbols");
    select("Keys");
    press("left");
    CHECK(is_ascii(screen()));
    for (const char* entry : {"Colours", "Animation", "Mouse", "Speech"}) {
        click(entry);
    }
    CHECK(settings.style == Style{.keys = KeyScheme::Vi,
                                  .color_depth = ColorDepth::Direct,
                                  .ascii = true,
                                  .color = true,
                                  .animation = false,
                                  .mouse = false,
                                  .own_background = true,
                                  .speech = true});
}

TEST_CASE_FIXTURE(Player, "in a lesson, a step that was not sure is explained and taken back") {
    interface.show_lessons({});
    click("Marks");
    press("enter down");
    const std::string before = screen();
    press("down");
    CHECK(screen() != before);
    CHECK(sees("Steps             1"));
    press("esc");
    CHECK(sees("Lesson 3 of"));
}

TEST_CASE_FIXTURE(Player, "the lessons teach keys that work in an Expedition") {
    interface.show_lessons({});
    click("Two stenches");
    press("enter up down right m up m m esc");
    CHECK(sees("press f,"));
    interface.show_lessons({});
    click("Clearing");
    press("enter tab m down m down left left left m esc");
    CHECK(sees("press c."));
    press("c");
    CHECK(settings.lessons_and_tips_done.contains("chording"));
}

TEST_CASE_FIXTURE(Player, "the lesson on a deep knot goes on as each of its clues is pinned") {
    interface.show_lessons({});
    click("A deep knot");
    press("enter right right right down left left");
    CHECK(sees("deep knot"));
    press("i x right right up m");
    CHECK(sees("D1 you hear one"));
    press("down m");
    CHECK(sees("D2 you hear two"));
    press("left m");
    CHECK(sees("C2 you hear just one"));
    press("left down enter");
    CHECK(settings.lessons_and_tips_done.contains("deep-knot"));
}

TEST_CASE_FIXTURE(Player, "the last lesson leads into an Expedition, which introduces its things") {
    settings.lessons_and_tips_done.clear();
    for (const turn::Lesson& lesson : turn::lessons().first(turn::lessons().size() - 1)) {
        settings.lessons_and_tips_done.insert(lesson.name);
    }
    interface.show_lessons({});
    press("enter right right right down left left down");
    CHECK(sees("the last lesson"));
    press("n");
    CHECK(std::get<Order>(request.value()) == Order::expedition());

    start(tiny_expedition());
    CHECK(sees("Door 1 is easier"));
    press("1 right");
    CHECK(sees("Rock is a wall"));
    start(tiny_expedition());
    CHECK_FALSE(sees("Door 1 is easier"));
}

TEST_CASE_FIXTURE(Player, "a lesson that is done is ticked, and leads to the next") {
    interface.show_lessons({});
    press("enter");
    CHECK(sees("Lesson 1 of"));
    press("down right tab");
    CHECK(settings.lessons_and_tips_done.contains(turn::lessons().front().name));
    CHECK_FALSE(sees("Score"));
    press("n");
    CHECK(sees("Lesson 2 of"));
    press("esc");
    CHECK(occurrences(screen(), "✓") == 1);
    press("esc");
    CHECK(sees("lessons done"));
}

} // namespace lair::test
