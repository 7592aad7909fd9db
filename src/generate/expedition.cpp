// Hands each rank to its generator.
#include "lair/generate/expedition.hpp"

#include "generate/deep_expedition.hpp"
#include "generate/knotted_expedition.hpp"
#include "generate/novice_expedition.hpp"

#include <stdexcept>

namespace lair {

std::vector<Depth> generate_expedition(Seed seed, Rank rank, const Checkpoint& checkpoint) {
    const RankTraits& traits = traits_of(rank);
    switch (traits.generator) {
    case ExpeditionGenerator::Novice: return novice_expedition(seed, checkpoint);
    case ExpeditionGenerator::Knotted: return knotted_expedition(seed, traits, checkpoint);
    case ExpeditionGenerator::Deep: return deep_expedition(seed, traits, checkpoint);
    }
    throw std::logic_error("this rank has no generator");
}

} // namespace lair
