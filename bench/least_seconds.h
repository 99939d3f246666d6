#pragma once

#include "model/curve/geometry.h"

#include <ctime>

namespace batten::bench {

/// Processor time of the quickest round.
template <typename Work>
double leastSeconds(int rounds, const Work& work) {
    double least = infinity;
    for (int round = 0; round < rounds; ++round) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

} // namespace batten::bench
