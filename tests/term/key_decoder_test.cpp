#include "lair/generate/random.hpp"
#include "lair/term/key_decoder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace lair::test {
namespace {

using Keys = std::vector<ui::Key>;
using term::EscapePrefix;
using ui::Special;

/// The keys that come of `pieces`, read one after another and followed by silence.
Keys decoded_pieces(const std::vector<std::string_view>& pieces, EscapePrefix prefix) {
    term::KeyDecoder decoder(prefix);
    Keys keys;
    for (const std::string_view piece : pieces) {
        std::ranges::copy(decoder.feed(piece), std::back_inserter(keys));
    }
    std::ranges::copy(decoder.time_out(), std::back_inserter(keys));
    return keys;
}

Keys decoded(std::string_view bytes, EscapePrefix prefix = EscapePrefix::Alt) {
    return decoded_pieces({bytes}, prefix);
}

} // namespace

TEST_CASE("arrows come in two forms, and letters in either case") {
    const Keys arrows{Direction::Up, Direction::Down, Direction::Right, Direction::Left};
    CHECK(decoded("\033[A\033[B\033[C\033[D") == arrows);
    CHECK(decoded("\033OA\033OB\033OC\033OD") == arrows);
    CHECK(decoded("aA?") == Keys{'a', 'a', '?'});
}

TEST_CASE("an arrow with Shift, Ctrl or Alt is that arrow") {
    const Keys arrows{Direction::Up, Direction::Down, Direction::Right, Direction::Left};
    for (const char* start : {"\033[1;2", "\033[1;3", "\033[1;5", "\033[1;8", "\033O5", "\033O1;2",
                              "\033\033[", "\033\033O"}) {
        CHECK(decoded(fmt::format("{0}A{0}B{0}C{0}D", start)) == arrows);
    }
    for (const char* rxvt_start : {"\033[", "\033O", "\033\033["}) {
        CHECK(decoded(fmt::format("{0}a{0}b{0}c{0}d", rxvt_start)) == arrows);
    }
}

TEST_CASE("Enter is CR, LF, both, or the keypad's") {
    for (const char* enter : {"\r", "\n", "\r\n", "\033OM"}) {
        CHECK(decoded(enter) == Keys{Special::Enter});
    }
}

TEST_CASE("every other sequence is swallowed whole") {
    for (const std::string sequence : {"\033[1;2R",
                                       "\033[12;40R",
                                       "\033O2R",
                                       "\033Oq",
                                       "\033[E",
                                       "\033OP",
                                       "\033[15~",
                                       "\033[[A",
                                       "\033[2$",
                                       "\033[11^",
                                       "\033w",
                                       "\033\033[5~",
                                       "\033[?1;2A",
                                       "\033[0c",
                                       "\033[I",
                                       "\033[O",
                                       "\033]11;rgb:dd/aa/dd\033\\",
                                       "\033]0;a\a",
                                       "\033P1$r0m\033\\",
                                       "\033[?1;2c",
                                       "\033[?1;2$y",
                                       "\033[<64;1;1M",
                                       "\033[<0;1;1m",
                                       "\033[M#aa",
                                       "\033[97;5u",
                                       "\033é"}) {
        CAPTURE(sequence.substr(1));
        CHECK(decoded(sequence + 'x') == Keys{'x'});
    }
}

TEST_CASE("the number pad moves, and Tab and the paging keys have names") {
    CHECK(decoded("\033Ox\033Or\033Ot\033Ov") ==
          Keys{Direction::Up, Direction::Down, Direction::Left, Direction::Right});
    CHECK(decoded("8246") == Keys{'8', '2', '4', '6'});
    CHECK(decoded("\t\033[5~\033[6~\033[H\033[4~\x7f") == Keys{Special::Tab, Special::PageUp,
                                                               Special::PageDown, Special::Home,
                                                               Special::End, Special::Backspace});
}

TEST_CASE("a foreign letter is one key, however many bytes it takes") {
    for (const std::string letter : {"é", "ц", "あ", "🙂"}) {
        CHECK(decoded(letter + 'x') == Keys{Special::ForeignLetter, 'x'});
    }
}

TEST_CASE("a paste is text and never keys, and a long one is cut") {
    CHECK(decoded("\033[200~Wasd\033[A\rq\033[201~x") == Keys{ui::Paste{"Wasd\033[A\rq"}, 'x'});
    for (const std::size_t size : {ui::Paste::longest, ui::Paste::longest + 1, 100'000UL}) {
        CHECK(decoded("\033[200~" + std::string(size, '7') + "\033[201~x") ==
              Keys{ui::Paste{std::string(ui::Paste::longest, '7')}, 'x'});
    }
    CHECK(decoded("\033[200~s").empty());
}

TEST_CASE("from tmux and screen, Esc and the next key are two keys") {
    const auto in_tmux = [](std::string_view bytes) {
        return decoded(bytes, EscapePrefix::Escape);
    };
    CHECK(in_tmux("\033q") == Keys{Special::Escape, 'q'});
    CHECK(in_tmux("\033\r") == Keys{Special::Escape, Special::Enter});
    CHECK(in_tmux("\033\033[A") == Keys{Special::Escape, Direction::Up});
    CHECK(in_tmux("\033\033") == Keys{Special::Escape, Special::Escape});
    CHECK(in_tmux("\033[A\033]11;rgb:dd/aa/dd\033\\") == Keys{Direction::Up});
    CHECK(decoded("\033q").empty());
    CHECK(decoded("\033\033") == Keys{Special::Escape, Special::Escape});
}

TEST_CASE("a lone Esc is given up on within 50 ms, and nothing waits after a pause") {
    term::KeyDecoder decoder;
    CHECK_FALSE(decoder.patience());
    CHECK(decoder.feed("\033").empty());
    CHECK(decoder.patience()->count() < 50);
    CHECK(decoder.time_out() == Keys{Special::Escape});
    CHECK_FALSE(decoder.patience());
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
        std::vector<std::string_view> one_by_one;
        for (const char& byte : bytes) {
            one_by_one.emplace_back(&byte, 1);
        }
        for (const EscapePrefix prefix : {EscapePrefix::Alt, EscapePrefix::Escape}) {
            CHECK(decoded_pieces(one_by_one, prefix) == decoded(bytes, prefix));
        }
    }
}

} // namespace lair::test
