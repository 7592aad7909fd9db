// Clicks, from the bytes of a terminal's reports.
#include "lair/term/key_decoder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <vector>

namespace lair::test {
namespace {

using Keys = std::vector<ui::Key>;
using ui::Button;

/// The numbers that a report adds up.
namespace code {
constexpr int left = 0;
constexpr int middle = 1;
constexpr int right = 2;
constexpr int shift = 4;
constexpr int alt = 8;
constexpr int ctrl = 16;
constexpr int wheel = 64;
} // namespace code

std::string down(int button) {
    return fmt::format("\033[<{};1;1M", button);
}

std::string up(int button) {
    return fmt::format("\033[<{};1;1m", button);
}

Keys clicks_of(const std::string& bytes) {
    return term::KeyDecoder().feed(bytes);
}

ui::Key click_of(Button button) {
    return ui::Click{.pressed = {0, 0}, .released = {0, 0}, .button = button};
}

} // namespace

TEST_CASE("a click is made on release, in either form, and tells both places") {
    CHECK(clicks_of("\033[<0;300;2M").empty());
    CHECK(clicks_of("\033[<0;300;2M\033[<0;5;6m") == Keys{ui::Click{{299, 1}, {4, 5}}});
    CHECK(clicks_of("\033[M \"#\033[M#\xc8#") == Keys{ui::Click{{1, 2}, {167, 2}}});
    CHECK(clicks_of(down(code::middle) + up(code::middle)) == Keys{click_of(Button::Middle)});
    CHECK(clicks_of(down(code::right) + up(code::right) + up(code::right)) ==
          Keys{click_of(Button::Right)});
}

TEST_CASE("a release counts only for the button that was pressed") {
    CHECK(clicks_of(down(code::left) + up(code::right)).empty());
    CHECK(clicks_of(down(code::left) + up(code::wheel)).empty());
    CHECK(clicks_of(down(code::right) + up(code::left) + up(code::right)) ==
          Keys{click_of(Button::Right)});
}

TEST_CASE("two buttons together make one middle click, in any order") {
    const std::string left_click = down(code::left) + up(code::left);
    for (const std::string& presses :
         {down(code::left) + down(code::right), down(code::right) + down(code::left)}) {
        CHECK(clicks_of(presses + up(code::right)) == Keys{click_of(Button::Middle)});
        for (const std::string& releases :
             {up(code::left) + up(code::right), up(code::right) + up(code::left),
              up(code::left) + left_click + up(code::right)}) {
            CHECK(clicks_of(fmt::format("{}{}{}", presses, releases, left_click)) ==
                  Keys{click_of(Button::Middle), click_of(Button::Left)});
        }
    }
    CHECK(clicks_of("\033[M\"!!\033[M !!\033[M#!!\033[M#!!") == Keys{click_of(Button::Middle)});
}

TEST_CASE("Ctrl-click is a right click, even if Ctrl is let go first") {
    const std::string press = down(code::left + code::ctrl);
    CHECK(clicks_of(press + up(code::left + code::ctrl)) == Keys{click_of(Button::Right)});
    CHECK(clicks_of(press + up(code::left)) == Keys{click_of(Button::Right)});
    CHECK(clicks_of("\033[M0!!\033[M3!!") == Keys{click_of(Button::Right)});
}

TEST_CASE("the wheel, Shift, Alt and a garbled report make no click") {
    for (const int other : {code::wheel, code::left + code::shift, code::left + code::alt}) {
        CHECK(clicks_of(down(other) + up(other)).empty());
    }
    CHECK(clicks_of("\033[<0;0;0M\033[<0;0;0m").empty());
    CHECK(clicks_of(down(code::left) + "\033[<0;;m" + up(code::left)).empty());
}

TEST_CASE("a release that was never reported does not spoil that button's next click") {
    CHECK(clicks_of("\033[<0;9;9M" + down(code::left) + up(code::left)) ==
          Keys{click_of(Button::Left)});
}

} // namespace lair::test
