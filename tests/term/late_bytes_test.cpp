// What the key decoder makes of pauses: sequences whose rest comes late, or never.
#include "lair/core/strings.hpp"
#include "lair/generate/random.hpp"
#include "lair/term/key_decoder.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <vector>

namespace lair::test {
namespace {

using Keys = std::vector<ui::Key>;
using Pieces = std::vector<std::string>;
using term::EscapePrefix;
using ui::Special;

constexpr std::array both_prefixes{EscapePrefix::Alt, EscapePrefix::Escape};

/// One or more of each kind of thing that a terminal sends in several bytes.
Pieces known_sequences() {
    return {// arrows: plain, xterm's with a modifier, rxvt's, and the number pad's
            "\033[A", "\033[D", "\033OB", "\033[1;5C", "\033O2D", "\033[a", "\033Od", "\033Ox",
            // other keys, with Shift+F3 in two forms and F1 on the Linux console
            "\033[5~", "\033[H", "\033OM", "\033OP", "\033[15~", "\033[1;2R", "\033O2R", "\033[[A",
            "\033[7$", "\033[11^", "\033[Z", "\033[97;5u", "\r\n",
            // the mouse
            "\033[<0;12;5M\033[<0;12;5m", "\033[<64;2;4M", "\033[M ws\033[M#ws", "\033[M`\xc8q",
            // replies and reports
            "\033[24;80R", "\033[?62;4c", "\033[?2004;2$y", "\033[I", "\033[O",
            "\033]11;rgb:dd/aa/dd\033\\", "\033]52;c;d2FzZA==\a", "\033]lwas é\033\\",
            "\033P1$r0m\033\\", "\033P>|XTerm(379)\033\\", "\033P!|00000000\033\\",
            "\033_Gi=1;OK\033\\",
            // pastes, and letters outside ASCII
            "\033[200~was d\r\tq é\033[201~", "\033[200~\033[201~", "é", "あ", "🙂"};
}

/// The keys that come of `pieces`, with a pause after each that outlasts the decoder's patience.
Keys with_pauses(const Pieces& pieces, EscapePrefix prefix = EscapePrefix::Alt) {
    term::KeyDecoder decoder(prefix);
    Keys keys;
    for (const std::string& piece : pieces) {
        std::ranges::copy(decoder.feed(piece), std::back_inserter(keys));
        while (decoder.patience()) {
            std::ranges::copy(decoder.time_out(), std::back_inserter(keys));
        }
    }
    return keys;
}

/// Some ways to cut the bytes up: in two at each byte, into single bytes, and at random.
std::vector<Pieces> cuts_of(const std::string& bytes, Random& random) {
    std::vector<Pieces> cuts;
    Pieces single_bytes;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        cuts.push_back({bytes.substr(0, at), bytes.substr(at)});
        single_bytes.push_back(bytes.substr(at, 1));
    }
    cuts.push_back(single_bytes);
    for (int round = 0; round < 20; ++round) {
        Pieces pieces(1);
        for (const char byte : bytes) {
            pieces.back() += byte;
            if (random.below(3) == 0) {
                pieces.emplace_back();
            }
        }
        cuts.push_back(pieces);
    }
    return cuts;
}

} // namespace

TEST_CASE("no part of a sequence is a key of its own, wherever the pauses fall") {
    Random random(23);
    for (const EscapePrefix prefix : both_prefixes) {
        for (const std::string& sequence : known_sequences()) {
            CAPTURE(printable(sequence));
            const Keys whole = with_pauses({sequence, "x"}, prefix);
            for (Pieces pieces : cuts_of(sequence, random)) {
                const auto lone_escapes = std::ranges::count_if(
                    pieces, [](const std::string& piece) { return piece.ends_with('\033'); });
                pieces.emplace_back("x");
                Keys keys = with_pauses(pieces, prefix);

                // ESC before a pause cannot be told from the Esc key.
                CHECK(std::ranges::count(keys, ui::Key{Special::Escape}) <= lone_escapes);
                std::erase(keys, ui::Key{Special::Escape});
                CHECK((keys == whole || keys == Keys{'x'}));
            }
        }
    }
}

TEST_CASE("a key, a click or a paste whose rest comes late still counts") {
    CHECK(with_pauses({"\033[", "D"}) == Keys{Direction::Left});
    CHECK(with_pauses({"\033O", "D"}, EscapePrefix::Escape) == Keys{Direction::Left});
    CHECK(with_pauses({"\033[1", ";", "5A"}) == Keys{Direction::Up});
    CHECK(with_pauses({"\033[<0;2", ";3M\033[<0;2;3", "m"}) == Keys{ui::Click{{1, 2}, {1, 2}}});
    CHECK(with_pauses({"\033[200~1", "2", "\033[201~"}) == Keys{ui::Paste{"12"}});
    CHECK(with_pauses({"\033[200~12\033", "[201~"}) == Keys{ui::Paste{"12"}});
}

TEST_CASE("after the Esc key, the rest of a sequence is dropped and any other key counts") {
    CHECK(with_pauses({"\033", "[D", "d"}) == Keys{Special::Escape, 'd'});
    CHECK(with_pauses({"\033", "o", "p"}) == Keys{Special::Escape, 'o', 'p'});
    CHECK(with_pauses({"\033", "\033[D"}) == Keys{Special::Escape, Direction::Left});
    CHECK(with_pauses({"\033", "\033", "Q"}) == Keys{Special::Escape, Special::Escape, 'q'});
    CHECK(with_pauses({"\033\033", "[D"}) == Keys{Special::Escape, Special::Escape});
}

TEST_CASE("Alt with a key that starts a sequence makes no step, and the next letters count") {
    CHECK(with_pauses({"\033[", "a", "w"}) == Keys{'w'});
    CHECK(with_pauses({"\033O", "d", "w"}) == Keys{'w'});
    for (const char* alt_key : {"\033]", "\033P", "\033^", "\033_"}) {
        CHECK(with_pauses({alt_key, "w", "q"}) == Keys{'w', 'q'});
    }
}

TEST_CASE("Esc or an arrow gets the player out of any sequence that never ends") {
    for (const EscapePrefix prefix : both_prefixes) {
        for (const std::string& sequence : known_sequences()) {
            for (std::size_t size = 1; size < sequence.size(); ++size) {
                const std::string start = sequence.substr(0, size);
                CAPTURE(printable(start));
                const auto last_two_after = [&](const char* way_out) {
                    const Keys keys = with_pauses({start, way_out, "q"}, prefix);
                    REQUIRE(keys.size() >= 2);
                    return Keys(keys.end() - 2, keys.end());
                };
                CHECK(last_two_after("\033") == Keys{Special::Escape, 'q'});
                CHECK(last_two_after("\033[B") == Keys{Direction::Down, 'q'});
            }
        }
    }
}

TEST_CASE("so does Enter, except out of a paste") {
    for (const char* start : {"\033[", "\033[1;", "\033O", "\033]", "\033]11;rgb", "\033P1$r"}) {
        CHECK(with_pauses({start, "\r", "q"}) == Keys{Special::Enter, 'q'});
    }
    CHECK(with_pauses({"\033[200~", "\r", "q"}).empty());
}

} // namespace lair::test
