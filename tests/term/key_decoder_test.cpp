#include "fuzz/targets.hpp"
#include "lair/generate/random.hpp"
#include "lair/term/key_decoder.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using Keys = std::vector<ui::Key>;
using ui::Special;

Keys decoded(std::string_view bytes) {
    return term::KeyDecoder().feed(bytes);
}

} // namespace

TEST_CASE("arrows come in two forms, and letters in either case") {
    const Keys arrows{Direction::Up, Direction::Down, Direction::Right, Direction::Left};
    CHECK(decoded("\033[A\033[B\033[C\033[D") == arrows);
    CHECK(decoded("\033OA\033OB\033OC\033OD") == arrows);
    CHECK(decoded("aA?") == Keys{'a', 'a', '?'});
}

TEST_CASE("Enter is CR, LF, both, or the keypad's") {
    for (const char* enter : {"\r", "\n", "\r\n", "\033OM"}) {
        CHECK(decoded(enter) == Keys{Special::Enter});
    }
}

TEST_CASE("every other sequence is swallowed whole") {
    for (const std::string sequence : {"\033[1;5A",
                                       "\033O5A",
                                       "\033Oa",
                                       "\033Oq",
                                       "\033[E",
                                       "\033OP",
                                       "\033[15~",
                                       "\033[[A",
                                       "\033[2$",
                                       "\033[11^",
                                       "\033w",
                                       "\033\033[A",
                                       "\033[I",
                                       "\033[O",
                                       "\033[200~wasd\033[A\rq\033[201~",
                                       "\033]11;rgb:dd/aa/dd\033\\",
                                       "\033]0;a\a",
                                       "\033P1$r0m\033\\",
                                       "\033[?1;2c",
                                       "\033[?1;2$y",
                                       "\033[<64;1;1M",
                                       "\033[<0;1;1m",
                                       "\033[M#aa",
                                       "\033[97;5u",
                                       "é",
                                       "\033é"}) {
        CAPTURE(sequence.substr(1));
        CHECK(decoded(sequence + 'x') == Keys{'x'});
    }
}

TEST_CASE("clicks come in two forms") {
    CHECK(decoded("\033[<0;300;2M\033[<2;1;1M") ==
          Keys{ui::Click{{299, 1}}, ui::Click{{0, 0}, true}});
    CHECK(decoded("\033[M \"#") == Keys{ui::Click{{1, 2}}});
}

TEST_CASE("a lone Esc is given up on within 50 ms, and nothing waits when no sequence is open") {
    term::KeyDecoder decoder;
    CHECK_FALSE(decoder.patience());
    CHECK(decoder.feed("\033").empty());
    CHECK(decoder.patience()->count() < 50);
    CHECK(decoder.time_out() == Keys{Special::Escape});
    decoder.feed("\033[1;");
    CHECK(decoder.time_out().empty());
    CHECK_FALSE(decoder.patience());
}

TEST_CASE("keys do not depend on how the bytes are split") {
    constexpr std::string_view alphabet = "\033\033\033[[O<;012~AM$]\\\a\r\nx\x80";
    Random random(9);
    for (int round = 0; round < 3000; ++round) {
        std::string bytes(20, ' ');
        for (char& byte : bytes) {
            byte =
                alphabet[static_cast<std::size_t>(random.below(static_cast<int>(alphabet.size())))];
        }
        CHECK_NOTHROW(fuzz::keys(bytes));
    }
}

} // namespace lair::test
