// Tells whether a record's caves are the ones that its seed gives, by making them again.
#pragma once

#include "lair/play/plan.hpp"

#include <vector>

namespace lair {

/// A search for caves can take seconds, and a class hands in many records of one seed. So this
/// remembers what each search gave.
class SeedCheck {
public:
    /// Whether the plan has just the caves and doors that its order gives. The caller first makes
    /// sure that it has a seed, and comes from this version of the generator. Nothing else in it is
    /// trusted: even a forged plan takes no longer to check than a game takes to start.
    bool passes(const Plan& plan);

private:
    struct Search {
        Order order;
        std::vector<Depth> depths; ///< There are none if the search failed.
    };

    const std::vector<Depth>& depths_of(const Order& order);

    std::vector<Search> searches_;
};

} // namespace lair
