// The text of the scores file. See docs/formats.md.
#pragma once

#include "lair/play/scores.hpp"

namespace lair::store {

struct Ledger {
    Scores scores;
    /// The record counted last. If Lair dies before that is filed away, it is not counted twice.
    std::string last_counted;

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

std::string format_scores(const Ledger& ledger);

/// Throws ParseError.
Ledger parse_scores(std::string_view bytes);

} // namespace lair::store
