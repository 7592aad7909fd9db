#include "lair/picture/tags.hpp"

#include <array>

namespace lair::picture {
namespace {

struct TagStyle {
    std::string_view unicode;
    std::string_view ascii;
    Ink ink;
};

/// No other sign of the map is one of these characters alone.
constexpr std::array<TagStyle, tag_shapes> tag_styles{{
    {.unicode = "●", .ascii = "&", .ink = Ink::Accent},
    {.unicode = "■", .ascii = "$", .ink = Ink::Gem},
    {.unicode = "▲", .ascii = "^", .ink = Ink::Breeze},
    {.unicode = "♣", .ascii = "%", .ink = Ink::Safe},
}};

} // namespace

Span tag_sign(int shape, Look look) {
    const TagStyle& style = tag_styles.at(static_cast<std::size_t>(shape));
    return {std::string(look.unicode ? style.unicode : style.ascii), bold(style.ink)};
}

} // namespace lair::picture
